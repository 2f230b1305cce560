"""Keep a tenth of the non-buyers, and correct for it in two ways."""

import numpy as np

from lessons_code.logistic import sigmoid
from lessons_code.metrics import log_loss
from lessons_code.solna import load_training, solna_pipeline, split_by_time

train, test = split_by_time(load_training(), "2025-05-01", "2025-07-01")
s = 0.1
lucky = np.random.default_rng(0).random(len(train)) < s
few = train[(train["converted"] == 1) | lucky]
kept = len(few) / len(train)
print(f"kept {len(few):,} of {len(train):,} rows ({kept:.0%})")

z = solna_pipeline().fit(few, few["converted"]).decision_function(test)
weighted = solna_pipeline({0: 1 / s, 1: 1}).fit(few, few["converted"])
predictions = {
    "uncorrected": sigmoid(z),
    "shifted": sigmoid(z + np.log(s)),
    "weighted": weighted.predict_proba(test)[:, 1],
}
loss = {}
print("             mean p  log loss")
for name, p in predictions.items():
    loss[name] = log_loss(test["converted"], p)
    print(f"{name:12}{p.mean():7.3f}{loss[name]:10.4f}")
