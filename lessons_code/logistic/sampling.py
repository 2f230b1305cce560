"""A weighted sample whose likelihood is close to that of all the rows."""

import numpy as np

from lessons_code.logistic.features import FeatureTable
from lessons_code.logistic.loss import row_curvatures
from lessons_code.logistic.rows import TrainingRows, spread_of_rows
from lessons_code.logistic.surface import survey_at


def sample_of_rows(rows: TrainingRows, stride: int) -> TrainingRows:
    """About one row in `stride`, each counted for the rows that it stands for."""
    if stride == 1:
        return rows
    stands_for = rows_stood_for(rows, stride)
    chosen = np.flatnonzero(stands_for > 0)
    table = FeatureTable(rows.read(chosen), len(chosen), rows.table.names)
    counts = rows.counts[chosen] * stands_for[chosen]
    return TrainingRows(table, rows.signs[chosen], counts, np.zeros_like(rows.centre))


def rows_stood_for(rows: TrainingRows, stride: int) -> np.ndarray:
    """How many rows each one stands for in the sample: 0 if it is left out."""
    rng = np.random.default_rng(0)  # any fixed pattern could match the rows' order
    used = rows.counts > 0
    rare = used & rare_rows(rows, stride)
    stands_for: np.ndarray = rare.astype(np.uint8)
    for sign in (-1, 1):
        members = np.flatnonzero((rows.signs == sign) & used & ~rare)
        # A small class is sampled more densely, or taken whole.
        step = min(stride, 1 + 4 * stride * len(members) // rows.table.n)
        starts = np.arange(0, len(members) - step + 1, step)
        stands_for[members[starts + rng.integers(step, size=len(starts))]] = step
    return stands_for


def rare_rows(rows: TrainingRows, stride: int) -> np.ndarray:
    """The rows that no other can stand for: those with a large weight or rare value."""
    rare: np.ndarray = rows.counts > stride * rows.counts.mean()
    shares = (rows.read(spread_of_rows(rows.counts, 1000)) != 0).mean(axis=0)
    order = np.argsort(shares)
    sparse = np.zeros(len(shares))  # marks the emptiest columns, as many as will fit
    sparse[order[np.cumsum(shares[order]) < 1 / stride]] = 1
    if sparse.any():
        rare |= np.concatenate([X @ sparse != 0 for X, _, _ in rows.lean_blocks()])
    return rare


def sample_hessian(sample: TrainingRows, l2: float, theta: np.ndarray) -> np.ndarray:
    """The sample's H, without correlations between columns if they are only noise."""
    H = survey_at(sample, l2, theta).H
    W = sample.counts * row_curvatures(sample.read(slice(None)) @ theta[1:] + theta[0])
    of_means = np.outer(H[0], H[0] / H[0, 0])
    covariances = (H - of_means)[1:, 1:]
    variances = covariances.diagonal()
    # By chance alone, a squared correlation is about 1 / (the effective rows).
    surprise = covariances**2 / np.outer(variances, variances) * W.sum() ** 2 / (W @ W)
    np.fill_diagonal(surprise, 0)
    if surprise.mean() < 1.5 and surprise.max(initial=0) < 30:
        return np.asarray(of_means + np.diag(np.append(0, variances)))
    return H
