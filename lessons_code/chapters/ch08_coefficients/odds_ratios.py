"""Odds ratios for the Titanic fit, with 95% Wald intervals."""

import numpy as np

from lessons_code.data import titanic_arrays
from lessons_code.logistic import hessian, newton

X, y = titanic_arrays()
w, b, _ = newton(X, y)
se = np.sqrt(np.diag(np.linalg.inv(len(y) * hessian(X, w, b))))[1:]

# Ten years of age, and ten pounds of fare.
step = np.array([1, 1, 10, 10])
ratio = np.exp(step * w)
low = np.exp(step * (w - 1.96 * se))
high = np.exp(step * (w + 1.96 * se))

print("       step odds ratio    95% interval")
for j, name in enumerate(["pclass", "male", "age", "fare"]):
    interval = f"{low[j]:.3f} to {high[j]:.3f}"
    print(f"{name:6} {step[j]:4} {ratio[j]:10.3f}  {interval}")
