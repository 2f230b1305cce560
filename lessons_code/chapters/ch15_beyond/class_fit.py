"""Fit the passengers' class from scratch, and with scikit-learn."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from lessons_code.beyond import softmax, softmax_newton
from lessons_code.data import titanic_arrays
from lessons_code.logistic import with_ones
from lessons_code.penalty import NO_PENALTY

features, _ = titanic_arrays()
X, y = features[:, [2]], features[:, 0] - 1  # age; first class is 0
Theta, steps = softmax_newton(X, y)
P = softmax(with_ones(X) @ Theta)

model = LogisticRegression(**NO_PENALTY, solver="newton-cholesky", tol=1e-12)
theirs = model.fit(X, y).coef_[:, 0]
gap = np.abs(P - model.predict_proba(X)).max()
decade = np.exp(10 * Theta[1])

print(f"steps: {steps}, gap in p < 1e-9: {gap < 1e-9}")
print("               first  second   third")
for name, row in [
    ("our weights", Theta[1]),
    ("scikit-learn", theirs),
    ("minus first", theirs - theirs[0]),
    ("10-year OR", decade),
]:
    print(f"{name:12}", *(f"{value:7.4f}" for value in row))
print("sums of p: ", P.sum(axis=0).round(6))
print("passengers:", np.bincount(y.astype(int)))
