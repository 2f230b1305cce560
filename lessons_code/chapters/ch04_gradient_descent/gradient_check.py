"""Check the gradient against slopes measured from the loss."""

import numpy as np

from lessons_code.logistic import gradient, log_loss_from_z

rng = np.random.default_rng(0)
X = rng.normal(size=(20, 3))
y = rng.integers(0, 2, size=20)
w, b = np.array([0.5, -1.0, 2.0]), 0.3


def loss(w: np.ndarray, b: float) -> float:
    return log_loss_from_z(y, X @ w + b)


h = 1e-5
# np.eye(3) has the rows [1, 0, 0], [0, 1, 0] and [0, 0, 1].
nudges = h * np.eye(3)
rises = [loss(w + nudge, b) - loss(w - nudge, b) for nudge in nudges]
rises.append(loss(w, b + h) - loss(w, b - h))
measured = np.array(rises) / (2 * h)

dw, db = gradient(X, y, w, b)
derived = np.append(dw, db)
print("   derived   measured")
print(np.column_stack([derived, measured]).round(6))
print("gap < 1e-8:", np.abs(derived - measured).max() < 1e-8)
