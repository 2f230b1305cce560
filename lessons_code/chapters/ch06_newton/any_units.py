"""The same Newton steps, whatever the units of the columns."""

import numpy as np

from lessons_code.data import titanic_arrays
from lessons_code.logistic import (
    gradient,
    hessian,
    log_loss_from_z,
    standardise,
)

raw, y = titanic_arrays()
versions = {
    "raw": raw,
    "standardised": standardise(raw),
    "age in hours": raw * [1, 1, 365 * 24, 1],
}
for name, X in versions.items():
    w, b = np.zeros(4), 0.0
    losses = []
    for _ in range(3):
        dw, db = gradient(X, y, w, b)
        delta = -np.linalg.solve(hessian(X, w, b), np.append(db, dw))
        w, b = w + delta[1:], b + delta[0]
        losses.append(f"{log_loss_from_z(y, X @ w + b):.8f}")
    print(f"{name}:\n ", *losses)
