"""Let the weight of sex differ from class to class."""

import numpy as np
from scipy.stats import chi2

from lessons_code.data import titanic_arrays
from lessons_code.logistic import log_loss_from_z, newton

features, y = titanic_arrays()
pclass, m = features[:, 0], features[:, 1]
c2, c3 = pclass == 2, pclass == 3
X = np.column_stack([c2, c3, m, c2 * m, c3 * m])

ell = []
for columns in X[:, :3], X:  # without the products, then with them
    w, b, _ = newton(columns, y)
    ell.append(-len(y) * log_loss_from_z(y, columns @ w + b))
D = 2 * (ell[1] - ell[0])
ratios = np.exp([w[2], w[2] + w[3], w[2] + w[4]])

for name, value in zip(["c2", "c3", "m", "c2*m", "c3*m"], w, strict=True):
    print(f"{name:5} {value:7.3f}")
print("odds ratio of male, by class:")
print(ratios.round(3))
print(f"D = {D:.1f}, p-value = {chi2.sf(D, df=2):.1g}")
