"""Wide tables that are mostly zeros, as dummy variables are, without their zeros."""

from typing import Any

import numpy as np
import scipy

PACKED_ROWS = 4096


def is_worth_packing(glimpse: np.ndarray, n: int) -> bool:
    """Whether sparse products would beat dense ones, on n rows like these."""
    d = glimpse.shape[1]
    is_large = d >= 100 and n * d >= 200_000
    return bool(is_large and np.count_nonzero(glimpse) < glimpse.size / 10)


def pack_block(X: np.ndarray) -> Any:
    """X as a sparse array. SciPy's own search for the non-zeros takes twice as long."""
    order: Any = "F" if X.flags.f_contiguous else "C"  # as X lies in memory
    i, j = np.unravel_index(np.flatnonzero(X.ravel(order) != 0), X.shape, order)
    return scipy.sparse.csr_array((X[i, j], (i, j)), X.shape)
