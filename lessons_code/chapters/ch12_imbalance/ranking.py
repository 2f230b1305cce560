"""AUC and average precision, and what rarer positives do to them."""

import numpy as np

from lessons_code.metrics import average_precision, roc_auc
from lessons_code.solna import load_training, solna_pipeline, split_by_time

train, test = split_by_time(load_training(), "2025-05-01", "2025-07-01")
model = solna_pipeline().fit(train, train["converted"])
y, p = test["converted"].to_numpy(), model.predict_proba(test)[:, 1]
copies = np.where(y == 1, 1, 10)  # each non-buyer ten times over
cases = {
    "baseline": (y, np.full(len(y), train["converted"].mean())),
    "model": (y, p),
    "truth": (y, test["true_probability"].to_numpy()),
    "rarer": (np.repeat(y, copies), np.repeat(p, copies)),
}

auc, ap = {}, {}
print("           rate    AUC     AP")
for name, (labels, score) in cases.items():
    auc[name] = roc_auc(labels, score)
    ap[name] = average_precision(labels, score)
    print(f"{name:9} {labels.mean():.3f}  {auc[name]:.3f}  {ap[name]:.3f}")
