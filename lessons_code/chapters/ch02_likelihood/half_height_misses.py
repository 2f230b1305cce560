"""Count how often the half-height range misses the true p."""

import numpy as np
from scipy.special import xlogy

rng = np.random.default_rng(0)
p = 0.7  # the truth, which only a simulation knows
missed = {}
for n in (10, 100, 1000):
    k = rng.binomial(n, p, size=100_000)  # heads in each experiment
    # xlogy(k, p) is k * log(p), but gives 0 when both are 0
    log_L_best = xlogy(k, k / n) + xlogy(n - k, 1 - k / n)
    log_L_true = xlogy(k, p) + xlogy(n - k, 1 - p)
    missed[n] = np.mean(log_L_best - log_L_true > np.log(2))
    print(f"{n:4d} tosses: missed in {missed[n]:.0%}")
