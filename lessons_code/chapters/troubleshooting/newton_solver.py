"""Spambase: L-BFGS on scaled columns, and Newton on raw ones."""

from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import scale

from lessons_code.data import load_spambase
from lessons_code.logistic import log_loss_from_z
from lessons_code.penalty import NO_PENALTY

X, y = load_spambase()
scaled = scale(X)
lbfgs = LogisticRegression(max_iter=1000, **NO_PENALTY).fit(scaled, y)
model = LogisticRegression(solver="newton-cholesky", tol=1e-8, **NO_PENALTY)
model.fit(X, y)

# The log-likelihood is -n times the loss.
early = -len(y) * log_loss_from_z(y, lbfgs.decision_function(scaled))
best = -len(y) * log_loss_from_z(y, model.decision_function(X))
print(f"log-likelihood, Newton: {best:.1f}")
print(f"log-likelihood, L-BFGS: {early:.1f}")
