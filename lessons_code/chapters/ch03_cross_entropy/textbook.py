"""The cross-entropy, typed exactly as the formula is written."""
# Wrong on purpose: RuntimeWarning

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from lessons_code.data import load_spambase
from lessons_code.logistic import sigmoid
from lessons_code.penalty import NO_PENALTY

X, labels = load_spambase()
y = labels.to_numpy()
model = LogisticRegression(solver="newton-cholesky", tol=1e-10, **NO_PENALTY)
z = model.fit(X, y).decision_function(X)
p = sigmoid(z)

# Both terms of the formula, for every email.
losses = -(y * np.log(p) + (1 - y) * np.log(1 - p))
print("loss:", np.mean(losses))
by_pandas = pd.Series(losses).mean()
print(f"loss, averaged by pandas: {by_pandas:.6f}")

broken = np.isnan(losses)
count, lowest, highest = broken.sum(), z[broken].min(), z[broken].max()
print("emails whose loss is NaN:", count)
print("their y:", y[broken])
print("their p:", p[broken])
print(f"their z: from {lowest:.0f} to {highest:.0f}")
