"""Compute a learning rate from the data, and compare it with a guess."""

import numpy as np

from lessons_code.data import titanic_arrays
from lessons_code.logistic import gradient_descent, standardise, with_ones

X, y = titanic_arrays()
X = standardise(X)  # all four features

X1 = with_ones(X)
M = X1.T @ X1 / (4 * len(X))
lam = np.linalg.eigvalsh(M).max()
safe, limit = 1 / lam, 2 / lam
print(f"lambda = {lam:.3f}")
print(f"1/lambda = {safe:.2f}, 2/lambda = {limit:.2f}")

w, b, guess_steps = gradient_descent(X, y, eta=0.1)
print(f"eta = 0.10: {guess_steps:4} steps, b = {b:.6f}")
w, b, safe_steps = gradient_descent(X, y, eta=safe)
print(f"eta = {safe:.2f}: {safe_steps:4} steps, b = {b:.6f}")
