"""Predict for two passengers who are not in the data."""

import numpy as np

from lessons_code.data import titanic_arrays
from lessons_code.logistic import gradient_descent, sigmoid, standardise

raw, y = titanic_arrays()
w, b, steps = gradient_descent(standardise(raw), y)
mean, sd = raw.mean(axis=0), raw.std(axis=0)

# class, male, age, fare
new = np.array([[1, 0, 30, 80], [3, 1, 25, 8]])
X_new = (new - mean) / sd
p = sigmoid(X_new @ w + b)
print(f"woman, 1st class, age 30: {p[0]:.3f}")
print(f"man,   3rd class, age 25: {p[1]:.3f}")
