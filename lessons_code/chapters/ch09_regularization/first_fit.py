"""Fit Titanic, read the summary, and predict."""

import pandas as pd

from lessons_code.data import titanic_features
from lessons_code.logistic import fit

X, y = titanic_features()
result = fit(X, y)
print(result)

# Columns are matched by name, so their order does not matter.
new = pd.DataFrame({"age": [30], "fare": [20], "male": [0], "pclass": [2]})
p = result.predict_proba(new)[0]
print(f"\nwoman, 30, second class: {p:.1%}")
