"""With a right model and few rows, balancing adds error."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from lessons_code.logistic import sigmoid
from lessons_code.penalty import NO_PENALTY

rng = np.random.default_rng(0)
w, b = np.array([1.0, 1.0, 0.0, 0.0, 0.0]), -4.0
new = rng.normal(size=(2000, 5))
truth = sigmoid(new @ w + b)

errors = np.zeros((50, 2))
for repeat in range(50):
    X = rng.normal(size=(500, 5))
    y = rng.binomial(1, sigmoid(X @ w + b))
    n0, n1 = np.bincount(y)
    model = LogisticRegression(solver="newton-cholesky", **NO_PENALTY)
    plain = model.fit(X, y).predict_proba(new)[:, 1]
    model.set_params(class_weight="balanced").fit(X, y)
    shifted = sigmoid(model.decision_function(new) + np.log(n1 / n0))
    errors[repeat] = abs(plain - truth).mean(), abs(shifted - truth).mean()

error = errors.mean(axis=0)
worse = int(np.sum(errors[:, 1] > errors[:, 0]))
print(f"mean error: plain {error[0]:.3f}, shifted {error[1]:.3f}")
print(f"shifted is worse in {worse} of 50 samples")
