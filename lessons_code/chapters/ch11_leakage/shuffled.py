"""Score the same rows after training with and without their own months."""

import numpy as np
from sklearn.model_selection import train_test_split

from lessons_code.metrics import log_loss
from lessons_code.solna import load_training, solna_pipeline, split_by_time

pool, held_out = train_test_split(load_training(), test_size=0.5, random_state=0)
periods = {
    "May_Jun": ("2025-05-01", "2025-07-01"),
    "Nov_Dec": ("2025-11-01", "2026-01-01"),
}
loss = {}
print("         baseline  shuffled      past")
for period, (start, end) in periods.items():
    _, test = split_by_time(held_out, start, end)
    past, _ = split_by_time(pool, start, end)  # stops before the test months
    shuffled = pool[pool["session_start"] < end]  # includes them
    p = {"baseline": np.full(len(test), past["converted"].mean())}
    for name, train in {"shuffled": shuffled, "past": past}.items():
        model = solna_pipeline().fit(train, train["converted"])
        p[name] = model.predict_proba(test)[:, 1]
    for name in p:
        loss[f"{period}_{name}"] = log_loss(test["converted"], p[name])
    print(period, *(f"{loss[f'{period}_{name}']:9.3f}" for name in p))
