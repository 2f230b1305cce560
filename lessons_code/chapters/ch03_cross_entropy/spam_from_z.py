"""The loss and the log-likelihood of Spambase, straight from z."""

from sklearn.linear_model import LogisticRegression

from lessons_code.data import load_spambase
from lessons_code.logistic import log_loss_from_z
from lessons_code.penalty import NO_PENALTY

X, y = load_spambase()
model = LogisticRegression(solver="newton-cholesky", tol=1e-10, **NO_PENALTY)
z = model.fit(X, y).decision_function(X)

# z goes straight into the loss, and p is never computed.
loss = log_loss_from_z(y, z)
ell = -len(y) * loss
print(f"loss:           {loss:.6f}")
print(f"log-likelihood: {ell:.4f}")
