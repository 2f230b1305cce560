"""Spoil a randomised experiment by adjusting for what came after."""
# Wrong on purpose

import numpy as np

from lessons_code.logistic import newton, sigmoid

rng = np.random.default_rng(0)
n = 100_000
keen = rng.random(n) < 0.3
popup = rng.random(n) < 0.5
y = rng.random(n) < sigmoid(-3 + 3 * keen - 0.5 * popup)
# Keen visitors stay longer, and the pop-up drives people away.
stayed = rng.random(n) < sigmoid(-1 + 5 * keen - 3 * popup)

alone = newton(popup[:, None], y)[0][0]
adjusted = newton(np.column_stack([popup, stayed]), y)[0][0]
print(f"weight of the pop-up, alone: {alone:+.2f}")
print(f"adjusted for staying:        {adjusted:+.2f}")

seen, unseen = keen[stayed & popup].mean(), keen[stayed & ~popup].mean()
print("keen, of those who stayed")
print(f"  with the pop-up: {seen:.0%}")
print(f"  without it:      {unseen:.0%}")
