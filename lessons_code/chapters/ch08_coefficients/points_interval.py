"""An interval for an average marginal effect, by simulation."""

import numpy as np

from lessons_code.data import titanic_arrays
from lessons_code.logistic import hessian, newton, sigmoid, with_ones

X, y = titanic_arrays()
w, b, _ = newton(X, y)
V = np.linalg.inv(len(y) * hessian(X, w, b))
as_female, as_male = with_ones(X), with_ones(X)
as_female[:, 2], as_male[:, 2] = 0, 1  # columns: 1, pclass, male, ...


def ame(theta: np.ndarray) -> float:
    gaps = sigmoid(as_female @ theta) - sigmoid(as_male @ theta)
    return float(100 * gaps.mean())


rng = np.random.default_rng(0)
theta_hat = np.append(b, w)
draws = rng.multivariate_normal(theta_hat, V, 2000, method="cholesky")
gap = ame(theta_hat)
low, high = np.percentile([ame(theta) for theta in draws], [2.5, 97.5])
print(f"male against female: {gap:.0f} points lower")
print(f"95% interval: {low:.0f} to {high:.0f}")
