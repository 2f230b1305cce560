"""Ask for an estimate that does not exist."""

# Wrong on purpose: ConvergenceError
from lessons_code.logistic import newton

newton(X=[[0], [1], [2], [3]], y=[0, 0, 1, 1])
