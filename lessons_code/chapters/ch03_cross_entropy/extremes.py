"""Computed from z, the loss is right at both extremes."""

import numpy as np

print("y      z     by hand   logaddexp")
for y, z in [(1, 0), (1, 40), (0, 40), (0, 400), (1, -1000)]:
    # 2.0, not 2: with unsigned integer labels, 1 - 2 would wrap round
    t = (1 - 2.0 * y) * z
    by_hand = max(t, 0) + np.log1p(np.exp(-abs(t)))
    print(f"{y}  {z:5}  {by_hand:10.4g}  {np.logaddexp(0, t):10.4g}")
