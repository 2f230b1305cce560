"""Fit the Titanic data from scratch, and with scikit-learn."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from lessons_code.data import titanic_arrays
from lessons_code.logistic import sigmoid, standardise
from lessons_code.penalty import NO_PENALTY

raw, y = titanic_arrays()  # class, sex, age, fare; survived
X = standardise(raw)

w, b = np.zeros(4), 0.0
for _ in range(5000):
    p = sigmoid(X @ w + b)
    w = w - 0.1 * X.T @ (p - y) / len(y)
    b = b - 0.1 * np.mean(p - y)

library = LogisticRegression(tol=1e-10, **NO_PENALTY).fit(X, y)
print("feature  from scratch  scikit-learn")
for j, name in enumerate(["class", "sex", "age", "fare"]):
    print(f"{name:7} {w[j]:13.4f} {library.coef_[0, j]:13.4f}")
