"""Checks that turn a silently wrong number into an error that names its cause."""

import numpy as np
from numpy.typing import ArrayLike


class ConvergenceError(RuntimeError):
    """A solver stopped without reaching the maximum of the likelihood."""


def as_finite(values: ArrayLike, name: str) -> np.ndarray:
    """An array of floats, with no NaN and no infinity."""
    array = np.asarray(values, dtype=float)
    if not np.isfinite(array).all():
        at = np.argwhere(~np.isfinite(np.atleast_1d(array)))[0]
        axes = zip(["row", "column"], at, strict=False)
        where = ", ".join(f"{axis} {index}" for axis, index in axes)
        raise ValueError(f"{name} has a missing or infinite value in {where}")
    return array


def as_vector(values: ArrayLike, name: str, length: int) -> np.ndarray:
    """A flat array. A column is flattened, since it would broadcast to a square."""
    array = np.atleast_1d(as_finite(values, name))
    if array.shape not in [(length,), (length, 1)]:
        raise ValueError(f"{name} needs shape ({length},), but has {array.shape}")
    return array.ravel()


def as_labels(y: ArrayLike, n: int) -> np.ndarray:
    """A flat array of n labels, each 0 or 1."""
    y = as_vector(y, "y", n)
    if n == 0 or not ((y == 0) | (y == 1)).all():
        raise ValueError(f"y must hold 0s and 1s, but holds {np.unique(y)[:5]}")
    return y


def as_matrix(X: ArrayLike) -> np.ndarray:
    """An array with a row for each case and a column for each feature."""
    X = as_finite(X, "X")
    if X.ndim != 2 or len(X) == 0:
        raise ValueError(f"X needs shape (rows, features), but has {X.shape}")
    return X


def as_model(X: ArrayLike, w: ArrayLike, b: float) -> tuple[np.ndarray, np.ndarray]:
    """X and w, in shapes that make X @ w + b one number for each row."""
    X = as_matrix(X)
    as_vector(b, "b", 1)
    return X, as_vector(w, "w", X.shape[1])


def has_full_rank(X: np.ndarray) -> bool:
    """Whether no column is constant, or a weighted sum of others plus a constant."""
    if len(X) <= X.shape[1] or (np.ptp(X, axis=0) == 0).any():
        return False
    centred = X - X.mean(axis=0)
    unit = centred / np.linalg.norm(centred, axis=0)
    return X.shape[1] == 0 or bool(np.linalg.matrix_rank(unit, 1e-7) == X.shape[1])


def as_training_data(X: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """X and y, with both classes present and no redundant column."""
    X = as_matrix(X)
    y = as_labels(y, len(X))
    if y.min() == y.max():
        raise ValueError(f"y needs both classes, but every label is {y[0]:.0f}")
    if not has_full_rank(X):
        j = next(j for j in range(X.shape[1]) if not has_full_rank(X[:, : j + 1]))
        raise ValueError(
            f"column {j} of X is constant or follows from the columns before it, "
            "so its weight is not determined: drop it"
        )
    return X, y


def refuse_separation(X: np.ndarray, errors: np.ndarray) -> None:
    """Raise unless the errors p - y prove that the likelihood has a maximum."""
    # It has one if the errors can be adjusted to make every slope exactly 0
    # without any of them changing sign. Least squares finds such an adjustment.
    size, signs = np.abs(errors), np.sign(errors)
    X1 = np.column_stack([np.ones(len(X)), X - X[size.argmax()]])
    X1 /= np.maximum(np.sqrt(size @ X1**2), 1e-150)  # takes the units out
    root = np.sqrt(size)
    shift, _, rank, _ = np.linalg.lstsq(X1 * root[:, None], signs * root, rcond=1e-7)
    if rank < X1.shape[1] or (signs * (X1 @ shift)).max() > 0.5:
        raise ConvergenceError(
            "the features appear to separate the classes, so that the likelihood has "
            "no maximum and the weights would grow without end (or tol is too loose)"
        )
