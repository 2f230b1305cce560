"""Plain Newton steps on Titanic, with the columns in their own units."""

import numpy as np

from lessons_code.data import titanic_arrays
from lessons_code.logistic import gradient, hessian, log_loss_from_z

X, y = titanic_arrays()
w, b = np.zeros(4), 0.0
for step in range(1, 6):
    dw, db = gradient(X, y, w, b)
    delta = -np.linalg.solve(hessian(X, w, b), np.append(db, dw))
    w, b = w + delta[1:], b + delta[0]
    loss = log_loss_from_z(y, X @ w + b)
    print(f"step {step}: loss = {loss:.10f}")

names = ["b", "class", "male", "age", "fare"]
for name, value in zip(names, [b, *w], strict=True):
    print(f"{name:5} {value:7.4f}")
