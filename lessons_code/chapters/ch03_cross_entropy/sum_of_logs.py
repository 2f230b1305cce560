"""Add the logarithms, and the three models can be told apart."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from lessons_code.data import load_spambase
from lessons_code.logistic import sigmoid
from lessons_code.penalty import NO_PENALTY

X, y = load_spambase()
model = LogisticRegression(solver="newton-cholesky", tol=1e-10, **NO_PENALTY)
z = model.fit(X, y).decision_function(X)

models = {"fair": 0.5, "constant": y.mean(), "fitted": sigmoid(z)}
ell, power = {}, {}
print("model     log-likelihood  L")
for name, p in models.items():
    q = np.where(y == 1, p, 1 - p)
    # The logarithms first, then their sum.
    ell[name] = np.sum(np.log(q))
    power[name] = ell[name] / np.log(10)
    print(f"{name:8}  {ell[name]:14.4f}  10^{power[name]:.0f}")
