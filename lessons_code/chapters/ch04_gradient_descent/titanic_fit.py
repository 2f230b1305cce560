"""Fit the Titanic data with a bare loop."""

import numpy as np
import pandas as pd

from lessons_code.data import titanic_features
from lessons_code.logistic import (
    gradient,
    log_loss_from_z,
    sigmoid,
    standardise,
)

features, survived = titanic_features()
X, y = standardise(features), survived.to_numpy()

eta = 0.1
w, b = np.zeros(4), 0.0
for _ in range(5000):
    dw, db = gradient(X, y, w, b)
    w = w - eta * dw
    b = b - eta * db

sd = features.std(ddof=0)
per_unit = w / sd
table = pd.DataFrame({"w": w, "sd": sd, "w/sd": per_unit})
print(table.round({"w": 6, "sd": 2, "w/sd": 4}))

z = X @ w + b
loss = log_loss_from_z(y, z)
accuracy = np.mean((sigmoid(z) >= 0.5) == y)
p_at_mean = float(sigmoid(b))
print(f"\nb: {b:.6f}, sigmoid(b): {p_at_mean:.2f}")
print(f"loss: {loss:.6f}, accuracy: {accuracy:.1%}")
