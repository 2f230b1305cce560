"""Firth's correction gives the separated group a finite weight."""

from lessons_code.data import load_titanic, titanic_features
from lessons_code.logistic import fit

X, y = titanic_features()
X["big_family"] = load_titanic()["sibsp"] >= 5

alone = fit(X[["big_family"]], y, firth=True)
p = alone.predict_proba(X.loc[X["big_family"], ["big_family"]])[0]
print(f"big_family alone: p = {p:.5f}\n")

print(fit(X, y, firth=True))
