"""Compare two models whose likelihoods may be too small for a float."""

import numpy as np

from lessons_code.checking import check
from lessons_code.logistic import log_loss_from_z


def likelihood_ratio(y: np.ndarray, z_a: np.ndarray, z_b: np.ndarray) -> float:
    """The likelihood of model A divided by that of model B."""
    ell_a = -len(y) * log_loss_from_z(y, z_a)
    ell_b = -len(y) * log_loss_from_z(y, z_b)
    return float(np.exp(ell_a - ell_b))


y = np.array([0, 1, 0, 1])
z = np.log([1 / 3, 1, 3, 9])
check(
    "four emails, against a fair coin",
    likelihood_ratio(y, z, np.zeros(4)),
    expected=1.35,
    hint="The log-likelihood is -n times the loss. A goes on top.",
)
check(
    "2,000 emails, of which the models differ on one",
    likelihood_ratio(np.ones(2000), np.log([3] + [1] * 1999), np.zeros(2000)),
    expected=1.5,
    hint="Both likelihoods underflow. Subtract the logs before np.exp.",
)
check(
    "two confident mistakes",
    likelihood_ratio(np.zeros(1), np.array([50]), np.array([51])),
    expected=np.e,
    hint="p rounds to 1 here. Work from z, and do not clip it.",
)
