"""Our cross-entropy on Spambase, beside scikit-learn's."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from lessons_code.data import load_spambase
from lessons_code.logistic import sigmoid
from lessons_code.penalty import NO_PENALTY

X, y = load_spambase()
model = LogisticRegression(solver="newton-cholesky", tol=1e-10, **NO_PENALTY)
z = model.fit(X, y).decision_function(X)

n = len(y)  # log_loss wants a p for each email, so np.full makes n copies
models = {
    "fair": np.full(n, 0.5),
    "constant": np.full(n, y.mean()),
    "fitted": sigmoid(z),
}
ours, theirs, typical_q = {}, {}, {}
print("model       ours  sklearn  exp(-loss)")
for name, p in models.items():
    q = np.where(y == 1, p, 1 - p)
    # The mean of -log q, by hand and by scikit-learn.
    ours[name] = -np.mean(np.log(q))
    theirs[name] = log_loss(y, p)
    typical_q[name] = np.exp(-ours[name])
    print(f"{name:8}  {ours[name]:.4f}  {theirs[name]:7.4f}", end="")
    print(f"  {typical_q[name]:10.2f}")
