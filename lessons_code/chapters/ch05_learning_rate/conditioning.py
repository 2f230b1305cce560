"""Measure the valley before and after standardising."""

import numpy as np

from lessons_code.data import titanic_arrays
from lessons_code.logistic import standardise, with_ones


def measure(X: np.ndarray) -> tuple[float, float]:
    """The condition number of M, and the safe step."""
    X1 = with_ones(X)
    eigenvalues = np.linalg.eigvalsh(X1.T @ X1 / (4 * len(X)))
    return eigenvalues.max() / eigenvalues.min(), 1 / eigenvalues.max()


raw, y = titanic_arrays()
X = standardise(raw)
raw_kappa, raw_safe = measure(raw)
kappa, safe = measure(X)
correlation = np.mean(X[:, 0] * X[:, 3])

print("                kappa  safe step")
print(f"raw          {raw_kappa:8,.0f} {raw_safe:10.5f}")
print(f"standardised {kappa:8.1f} {safe:10.2f}")
print(f"correlation of class and fare: {correlation:.2f}")
