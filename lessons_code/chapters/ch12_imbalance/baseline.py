"""Log loss and Brier score, against the baseline and the truth."""

import numpy as np

from lessons_code.metrics import brier_score, log_loss
from lessons_code.solna import load_training, solna_pipeline, split_by_time

train, test = split_by_time(load_training(), "2025-05-01", "2025-07-01")
model = solna_pipeline().fit(train, train["converted"])
y, p = test["converted"].to_numpy(), model.predict_proba(test)[:, 1]
rate = train["converted"].mean()  # from the training rows alone
predictions = {
    "baseline": np.full(len(y), rate),
    "model": p,
    "truth": test["true_probability"].to_numpy(),
}

loss, brier = {}, {}
print("          log loss    Brier")
for name, guess in predictions.items():
    loss[name], brier[name] = log_loss(y, guess), brier_score(y, guess)
    print(f"{name:9} {loss[name]:8.4f} {brier[name]:8.4f}")
saved = 1 - loss["model"] / loss["baseline"]
print(f"the model saves {saved:.0%} of the log loss")
