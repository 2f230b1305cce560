"""Titanic's standard errors, with each ticket as a cluster."""

from lessons_code.data import load_titanic, titanic_features
from lessons_code.logistic import fit

X, y = titanic_features()
plain = fit(X, y)
robust = fit(X, y, groups=load_titanic()["ticket"])
# fit's se has one entry for each weight, and none for the intercept.
growth = robust.se / plain.se - 1

print("       plain se  robust se  p-value")
for j, name in enumerate(X.columns):
    errors = f"{plain.se[j]:8.4f} {robust.se[j]:10.4f}"
    print(f"{name:6} {errors} {robust.p_values[j]:8.2g}")
