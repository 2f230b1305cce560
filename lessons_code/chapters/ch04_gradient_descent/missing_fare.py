"""Fit with one fare missing, and no check on the input."""
# Wrong on purpose

import numpy as np

from lessons_code.data import load_titanic, titanic_features

features, survived = titanic_features()
features["fare"] = load_titanic()["fare"]  # put the gap back
scaled = (features - features.mean()) / features.std(ddof=0)
X, y = scaled.to_numpy(), survived.to_numpy()

w, b = np.zeros(4), 0.0
for _ in range(5000):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    w = w - 0.1 * X.T @ (p - y) / len(y)
    b = b - 0.1 * np.mean(p - y)

accuracy = np.mean((p >= 0.5) == y)
print("NaNs in X:", np.isnan(X).sum())
print("w:", w)
print(f"accuracy: {accuracy:.1%}")
