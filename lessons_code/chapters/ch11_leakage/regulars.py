"""Split by row and by customer, when a feature tells customers apart."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from lessons_code.logistic import sigmoid
from lessons_code.metrics import log_loss

rng = np.random.default_rng(0)
customer = np.repeat(np.arange(200), 10)
habit = rng.normal(0, 2, size=200)
# The postcode is unrelated to the habit.
postcode = rng.integers(10_000, size=200)
X = postcode[customer].reshape(-1, 1)
y = rng.binomial(1, sigmoid(habit[customer]))

model = make_pipeline(
    OneHotEncoder(handle_unknown="ignore"),
    LogisticRegression(solver="newton-cholesky"),
)
splits = {
    "row": KFold(5, shuffle=True, random_state=0).split(X),
    "customer": GroupKFold(5, shuffle=True, random_state=0).split(X, groups=customer),
}
loss = {"baseline": log_loss(y, np.full(len(y), y.mean()))}
for name, folds in splits.items():
    scores = cross_val_score(model, X, y, cv=folds, scoring="neg_log_loss")
    loss[name] = -scores.mean()
for name, value in loss.items():
    print(f"{name:8}  {value:.3f}")
