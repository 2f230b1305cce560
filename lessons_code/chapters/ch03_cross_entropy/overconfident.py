"""Multiply every z by 10: the same verdicts, with more confidence."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from lessons_code.data import load_spambase
from lessons_code.logistic import sigmoid
from lessons_code.penalty import NO_PENALTY

X, y = load_spambase()
model = LogisticRegression(solver="newton-cholesky", tol=1e-10, **NO_PENALTY)
z = model.fit(X, y).decision_function(X)

# The loss, split between the right answers and the mistakes.
accuracy, loss, right, wrong = {}, {}, {}, {}
print("factor  accuracy   loss  right  wrong")
for c in [1, 10]:
    correct = (c * z >= 0) == y
    parts = np.logaddexp(0, (1 - 2.0 * y) * c * z) / len(y)
    accuracy[c], loss[c] = correct.mean(), parts.sum()
    right[c], wrong[c] = parts[correct].sum(), parts[~correct].sum()
    print(f"{c:6}  {accuracy[c]:8.3f}  {loss[c]:.3f}", end="")
    print(f"  {right[c]:.3f}  {wrong[c]:.3f}")

from_p = log_loss(y, sigmoid(10 * z))
print(f"log_loss at factor 10: {from_p:.3f}")
