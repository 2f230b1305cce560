"""The eight rows, and a ninth whose missing x was typed as nines."""
# Wrong on purpose: ConvergenceError

import numpy as np

from lessons_code.logistic import newton

X = np.array([[0], [0], [0], [0], [1], [1], [1], [1], [999_999_999_999]])
y = np.array([1, 0, 0, 0, 1, 1, 1, 0, 1])
newton(X, y)
