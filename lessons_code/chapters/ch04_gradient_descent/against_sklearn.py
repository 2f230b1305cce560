"""Our fit beside three of scikit-learn's."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from lessons_code.data import titanic_features
from lessons_code.logistic import gradient_descent, standardise
from lessons_code.penalty import NO_PENALTY

features, y = titanic_features()
X = standardise(features)
w, b, steps = gradient_descent(X, y)

models = {
    "default": LogisticRegression(),
    "C=inf": LogisticRegression(**NO_PENALTY),
    "C=inf,tol": LogisticRegression(tol=1e-10, **NO_PENALTY),
}
table = pd.DataFrame({"ours": [*w, b]}, index=[*features, "b"])
for name, model in models.items():
    model.fit(X, y)
    table[name] = np.append(model.coef_, model.intercept_)

gaps = [(table[name] - table["ours"]).abs().max() for name in models]
print(table[["ours", "C=inf,tol", "default"]].round(6), end="\n\n")
for name, gap in zip(models, gaps, strict=True):
    print(f"largest gap, {name:9}: {gap:.6f}")
