"""Let the weight of age differ between the sexes."""

import numpy as np

from lessons_code.data import titanic_arrays
from lessons_code.logistic import newton

X, y = titanic_arrays()
m, age = X[:, 1], X[:, 2]

for centre in 0, 30:
    w, b, _ = newton(np.column_stack([X, m * (age - centre)]), y)
    female, male = np.exp(10 * w[2]), np.exp(10 * (w[2] + w[4]))
    print(f"with m * (age - {centre}):")
    print(f"  weight of male {w[1]:.2f}")
    print(f"  ten years: female {female:.2f}, male {male:.2f}")
