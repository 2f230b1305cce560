"""Likelihood-ratio tests and AIC for smaller Titanic models."""

from scipy.stats import chi2

from lessons_code.data import titanic_features
from lessons_code.logistic import log_loss_from_z, newton

X, y = titanic_features()
ell, D, p_values, aic = [], [], [], []
print("dropped       ell     D p-value    AIC")
for dropped in [], ["fare"], ["age"], ["age", "fare"]:
    kept = X.drop(columns=dropped).to_numpy()
    w, b, _ = newton(kept, y)
    ell.append(-len(y) * log_loss_from_z(y, kept @ w + b))
    D.append(2 * (ell[0] - ell[-1]))
    p_values.append(chi2.sf(D[-1], df=len(dropped)) if dropped else 1)
    aic.append(-2 * ell[-1] + 2 * (len(w) + 1))

    name = ", ".join(dropped) or "nothing"
    test = f"{D[-1]:5.2f} {p_values[-1]:7.2g}"
    print(f"{name:9} {ell[-1]:7.2f} {test} {aic[-1]:6.1f}")
