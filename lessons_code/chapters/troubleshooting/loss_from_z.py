"""The loss of two very confident predictions, computed from z."""

import numpy as np

z = np.array([40.0, 40.0])
y = np.array([1, 0])
losses = np.logaddexp(0, (1 - 2.0 * y) * z)
print("p rounds to 1:  ", 1 / (1 + np.exp(-z[0])) == 1)
print(f"loss when right: {losses[0]:.1e}")
print(f"loss when wrong: {losses[1]:.1f}")
