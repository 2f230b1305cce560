"""Three features: the normal equations beside two library routines."""

import numpy as np
from sklearn.linear_model import LinearRegression

from lessons_code.logistic import with_ones

rng = np.random.default_rng(0)  # 0 fixes the random numbers
X = rng.normal(size=(200, 3))  # random features
truth = np.array([4.0, 2.0, -1.0, 0.5])  # b, then the three weights
X1 = with_ones(X)
y = X1 @ truth + rng.normal(size=200)  # add Gaussian noise, s = 1

theta = np.linalg.solve(X1.T @ X1, X1.T @ y)
by_lstsq = np.linalg.lstsq(X1, y)[0]  # [0] is the parameters
model = LinearRegression().fit(X, y)
by_sklearn = np.append(model.intercept_, model.coef_)

print("truth:   ", truth)
print("estimate:", theta.round(3))
print("lstsq agrees:       ", abs(theta - by_lstsq).max() < 1e-9)
print("scikit-learn agrees:", abs(theta - by_sklearn).max() < 1e-9)
