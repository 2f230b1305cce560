"""A threshold from costs, applied to inflated probabilities."""
# Wrong on purpose

import numpy as np

from lessons_code.metrics import confusion_counts
from lessons_code.solna import load_training, solna_pipeline, split_by_time

train, test = split_by_time(load_training(), "2025-05-01", "2025-07-01")
model = solna_pipeline(class_weight="balanced")
model.fit(train, train["converted"])
y, q = test["converted"], model.predict_proba(test)[:, 1]

# Balancing multiplies the odds by n0 / n1. Do the same to the threshold's.
factor = (train["converted"] == 0).sum() / train["converted"].sum()
odds = factor * 0.1 / 0.9
raised = odds / (1 + odds)

shares, costs = [], []
for t in 0.1, raised:
    tp, fp, fn, tn = confusion_counts(y, q, t)
    shares.append(np.mean(q >= t))
    costs.append(fp + 9 * fn)
    print(f"threshold {t:.2f}: flags {shares[-1]:.0%}, costs {costs[-1]}")
