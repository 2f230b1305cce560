"""Two very different searches arrive at the same estimate."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from lessons_code.logistic import log_loss_from_z
from lessons_code.penalty import NO_PENALTY

x = np.array([0, 1, 2, 3])
y = np.array([0, 1, 0, 1])

ws = np.linspace(0, 2, 41)  # 41 values from 0 to 2, 0.05 apart
bs = np.linspace(-3, 0, 61)
tried = [(log_loss_from_z(y, w * x + b), w, b) for w in ws for b in bs]
pairs = len(tried)
print("pairs tried:", pairs)
found = {"grid": min(tried)}  # tuples compare by their first item, the loss

model = LogisticRegression(solver="newton-cholesky", tol=1e-10, **NO_PENALTY)
model.fit(x.reshape(-1, 1), y)  # x as a table with one column
w, b = model.coef_[0, 0], model.intercept_[0]
found["scikit-learn"] = (log_loss_from_z(y, w * x + b), w, b)

print("search            b     w    loss")
for name, (loss, w, b) in found.items():
    print(f"{name:12}  {b:.2f}  {w:.2f}  {loss:.4f}")
