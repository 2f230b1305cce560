"""Multiply the probabilities of all the labels in Spambase."""
# Wrong on purpose

import numpy as np
from sklearn.linear_model import LogisticRegression

from lessons_code.data import load_spambase
from lessons_code.logistic import sigmoid
from lessons_code.penalty import NO_PENALTY

X, y = load_spambase()
model = LogisticRegression(solver="newton-cholesky", tol=1e-10, **NO_PENALTY)
z = model.fit(X, y).decision_function(X)

models = {"fair": 0.5, "constant": y.mean(), "fitted": sigmoid(z)}
print("model     smallest q    L")
for name, p in models.items():
    q = np.where(y == 1, p, 1 - p)
    print(f"{name:8}  {q.min():10.1e}  {np.prod(q)}")
