"""The same samples, with cluster-robust standard errors."""

import numpy as np

from lessons_code.logistic import hessian, newton, sigmoid, with_ones


def clustered_se(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, clusters: np.ndarray
) -> np.ndarray:
    """Cluster-robust standard errors of the fit w, b, intercept first."""
    # Number the clusters 0, 1, 2, ..., and find the number of each row's.
    names, numbers = np.unique(clusters, return_inverse=True)
    G = len(names)
    residuals = y - sigmoid(X @ w + b)
    # Each row times its residual.
    scores = with_ones(X) * residuals[:, None]
    totals = np.zeros((G, len(w) + 1))  # row c will be U_c
    # Add each row to its cluster's total.
    np.add.at(totals, numbers, scores)
    # Sum the products over the clusters.
    B = totals.T @ totals * G / (G - 1)
    bread = np.linalg.inv(len(y) * hessian(X, w, b))
    se: np.ndarray = np.sqrt(np.diag(bread @ B @ bread))
    return se


rng = np.random.default_rng(0)
customer = np.repeat(np.arange(100), 10)
covers = np.empty(1000, dtype=bool)
for sample in range(1000):
    X = rng.normal(size=(100, 1))[customer]
    keenness = rng.normal(scale=2, size=100)[customer]
    y = rng.random(1000) < sigmoid(keenness)  # X plays no part
    w, b, _ = newton(X, y)
    se = clustered_se(X, y, w, b, customer)
    covers[sample] = abs(w[0]) <= 1.96 * se[1]

share = covers.mean()
print(f"95% intervals that contain 0: {share:.1%}")
