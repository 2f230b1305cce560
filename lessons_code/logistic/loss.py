"""The loss, its slope and its curvature.

The first three functions check their input. The rest are their arithmetic, which
`fit` also runs, on one block of rows at a time.
"""

import numpy as np
from numpy.typing import ArrayLike

from lessons_code.logistic.checks import as_labels, as_model, as_vector
from lessons_code.logistic.model import sigmoid


def log_loss_from_z(y: ArrayLike, z: ArrayLike) -> float:
    """The mean cross-entropy of labels y, given log-odds z (not probabilities)."""
    z = as_vector(z, "z", np.size(z))
    y = as_labels(y, len(z))
    return float(np.mean(log_1_plus_exp((1 - 2 * y) * z)))


def gradient(
    X: ArrayLike, y: ArrayLike, w: ArrayLike, b: float
) -> tuple[np.ndarray, float]:
    """The slopes of the loss: one for each weight in w, and one for b."""
    X, w = as_model(X, w, b)
    y = as_labels(y, len(X))
    p = sigmoid(X @ w + b)
    dw, db = row_sums(X, p - y)  # X.T @ (p - y), and the sum of p - y
    return dw / len(y), db / len(y)


def hessian(X: ArrayLike, w: ArrayLike, b: float) -> np.ndarray:
    """The second derivatives of the loss, in the order b, w[0], w[1], ..."""
    X, w = as_model(X, w, b)
    z = X @ w + b
    W = row_curvatures(z)  # p(1 - p)
    H: np.ndarray = outer_sums(X, W) / len(X)  # X1.T @ diag(W) @ X1 / n
    return H


def log_1_plus_exp(t: np.ndarray) -> np.ndarray:
    """The softplus log(1 + e^t), computed without overflow."""
    value: np.ndarray = np.maximum(t, 0) + np.log1p(np.exp(-np.abs(t)))
    return value


def row_sums(X: np.ndarray, r: np.ndarray) -> tuple[np.ndarray, float]:
    """The sum of the rows of X, each times its r, and the sum of r itself."""
    return X.T @ r, float(r.sum())


def row_curvatures(z: np.ndarray) -> np.ndarray:
    """p(1 - p) for p = sigmoid(z), still accurate where p rounds to 1."""
    e = np.exp(-np.abs(z))
    W: np.ndarray = e / (1 + e) ** 2
    return W


def outer_sums(X: np.ndarray, W: np.ndarray) -> np.ndarray:
    """X1.T @ diag(W) @ X1, where X1 is X with a first column of ones."""
    H = np.zeros((1 + X.shape[1], 1 + X.shape[1]))
    scaled = X * np.sqrt(W)[:, None]
    H[1:, 1:] += scaled.T @ scaled
    H[1:, 0], H[0, 0] = row_sums(X, W)  # the entries that the ones take part in
    H[0, 1:] = H[1:, 0]
    return H
