"""Simulated years, each made once for all the tests that hold a claim to them."""

import functools

from lessons_code.solna import simulate, training_table

SEEDS = range(5)


@functools.cache
def tables_of(seed):
    """Shared between tests, as is `training_of`: change a copy."""
    return simulate(seed=seed)


@functools.cache
def training_of(seed):
    return training_table(tables_of(seed))
