"""Fit survival to fare, and step along the fare on three scales."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from lessons_code.data import titanic_arrays
from lessons_code.logistic import sigmoid
from lessons_code.penalty import NO_PENALTY

X, y = titanic_arrays()
# [3], not 3: fit needs a table, even of one column
table = X[:, [3]]
model = LogisticRegression(**NO_PENALTY).fit(table, y)
# item() takes the one number out of an array
b, w = model.intercept_.item(), model.coef_.item()
print(f"b = {b:.3f}, w = {w:.5f}")

step = 50 * w
factor = np.exp(step)
print(f"per 50 pounds: log-odds + {step:.3f}")
print(f"               odds     * {factor:.3f}\n")

print("fare  log-odds   odds      p   gain")
for fare in range(0, 301, 50):
    z = b + w * fare
    p = sigmoid(z)
    # what the next 50 pounds add to p
    gain = sigmoid(z + step) - p
    print(f"{fare:4d} {z:9.3f} {np.exp(z):6.2f} {p:6.3f} {gain:6.3f}")
