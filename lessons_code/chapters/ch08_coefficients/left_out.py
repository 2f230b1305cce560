"""Leave out a feature that is independent of the one we keep."""

import numpy as np

from lessons_code.logistic import newton, sigmoid

rng = np.random.default_rng(0)
X = rng.normal(size=(200_000, 2))  # two independent columns
y = rng.random(len(X)) < sigmoid(X @ [1, 2])

weights, points = [], []
for name, kept in ("both", X), ("x1 alone", X[:, :1]):
    w, b, _ = newton(kept, y)
    p = sigmoid(kept @ w + b)
    weights.append(w[0])
    points.append(100 * w[0] * (p * (1 - p)).mean())
    print(f"{name:8} w1 = {w[0]:.2f}, AME = {points[-1]:.1f} points")
