"""A profile-likelihood interval for the weight of column j."""

import numpy as np
from scipy.optimize import brentq
from scipy.stats import chi2

from lessons_code.logistic import (
    hessian,
    log_loss_from_z,
    newton,
    sigmoid,
    with_ones,
)
from lessons_code.logistic.newton import safe_fraction


def profile(X: np.ndarray, y: np.ndarray, j: int, value: float) -> float:
    """The highest log-likelihood with weight j held at this value."""
    others = with_ones(np.delete(X, j, axis=1))
    # No step changes the held weight's part of z. Centring it keeps the
    # first p away from 0 and 1, and the intercept makes up the difference.
    z = value * (X[:, j] - X[:, j].mean())
    for _ in range(50):  # Newton steps in the other parameters
        p = sigmoid(z)
        W = p * sigmoid(-z)  # p(1 - p)
        score = others.T @ (y - p)
        information = (others.T * W) @ others
        dz = others @ np.linalg.solve(information, score)
        if np.abs(dz).max() < 1e-6:
            return -len(y) * log_loss_from_z(y, z)
        z = z + safe_fraction(y, z, dz) * dz
    raise RuntimeError(f"no maximum found with weight {j} held at {value}")


# 50 of 100 buy without a coupon, and 99 of 100 with one.
X = np.repeat([[0], [1]], 100, axis=0)
y = np.append(np.arange(100) < 50, np.arange(100) < 99)
j = 0  # the column of the coupon
w, b, _ = newton(X, y)
V = np.linalg.inv(len(y) * hessian(X, w, b))
se = np.sqrt(np.diag(V))[1 + j]  # entry 0 is the intercept's

floor = profile(X, y, j, w[j]) - chi2.ppf(0.95, df=1) / 2  # peak - 1.92
# brentq finds a zero between two points. If it fails, widen the reach.
ends = [
    brentq(lambda v: profile(X, y, j, v) - floor, w[j], w[j] + reach)
    for reach in (-5 * se, 5 * se)
]
wald = w[j] - 1.96 * se, w[j] + 1.96 * se
print(f"estimate: {w[j]:.2f}")
print(f"Wald:     {wald[0]:.2f} to {wald[1]:.2f}")
print(f"profile:  {ends[0]:.2f} to {ends[1]:.2f}")
