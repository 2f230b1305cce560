"""Newton's method finds the log-odds of the coin."""

import numpy as np

from lessons_code.logistic import sigmoid

b, error = 0.0, -np.log(4)
print("step b            error         ratio")
for step in range(1, 5):
    p = float(sigmoid(b))
    b = b - (p - 0.8) / (p * (1 - p))
    last, error = error, b - np.log(4)
    ratio = error / last**2
    print(f"{step:4} {b:.10f} {error:.10f} {ratio:.2f}")
