"""Measure the curvature from how quickly the swings die down."""

import numpy as np

from lessons_code.data import titanic_arrays
from lessons_code.logistic import standardise
from lessons_code.logistic.paths import descent_path

X, y = titanic_arrays()
X = standardise(X[:, [1]])  # sex alone

w = descent_path(X, y, eta=9, steps=20)[:, 1]
moves = np.diff(w)  # each w minus the one before it
factor = moves[-1] / moves[-2]
c = (1 - factor) / 9  # because factor = 1 - eta * c
best, edge = 1 / c, 2 / c

print("last moves:", moves[-3:].round(4))
print(f"factor = {factor:.2f}, c = {c:.2f}")
print(f"1/c = {best:.0f}, 2/c = {edge:.0f}")
