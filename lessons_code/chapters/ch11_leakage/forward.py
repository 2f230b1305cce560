"""Validate on each month in turn, training only on what came before it."""

from itertools import pairwise

import numpy as np

from lessons_code.solna import load_training, solna_pipeline, split_by_time

table = load_training()
firsts = ["2025-02-01", "2025-03-01", "2025-04-01", "2025-05-01"]
print("month    baseline  model   gain     se")
for start, end in pairwise(firsts):  # each date with the next
    train, month = split_by_time(table, start, end)
    model = solna_pipeline().fit(train, train["converted"])
    p, rate = model.predict_proba(month)[:, 1], train["converted"].mean()
    # Each row's own loss, under the model and under the baseline.
    loss = -np.log(np.where(month["converted"], p, 1 - p))
    baseline = -np.log(np.where(month["converted"], rate, 1 - rate))
    gains = baseline - loss
    gain, se = gains.mean(), gains.std(ddof=1) / np.sqrt(len(gains))
    print(f"{start[:7]}  {baseline.mean():8.3f}  {loss.mean():.3f}", end="")
    print(f"  {gain:.3f}  {se:.3f}")
