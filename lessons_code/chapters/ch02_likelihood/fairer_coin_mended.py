"""Compare p = 0.5 with the best p for the same tosses."""

import numpy as np
from scipy.special import xlogy

names = ["A", "B", "C"]
n = np.array([10, 1000, 1000])  # tosses
k = np.array([8, 500, 550])  # heads
best = k / n

# xlogy(k, p) is k * log(p), but gives 0 when both are 0
log_L_best = xlogy(k, best) + xlogy(n - k, 1 - best)
log_L_fair = n * np.log(0.5)
relative = np.exp(log_L_fair - log_L_best)  # L(0.5) / L(best)

print("coin  best p  relative L(0.5)")
for i, name in enumerate(names):
    print(f"{name:4}  {best[i]:6.2f}  {relative[i]:15.3f}")
