"""The smaller the sum of squares, the higher the log-likelihood."""

import numpy as np

x = np.array([1, 2, 3, 4, 5])  # fertiliser, in grams
y = np.array([12, 15, 15, 19, 19])  # height, in centimetres
s = 1.0  # the spread of the noise

print("   b    w      S   log L  + S/(2s^2)")
for b, w in [(14.5, 0.5), (13.0, 1.0), (10.6, 1.8)]:
    r = y - (b + w * x)
    density = np.exp(-(r**2) / (2 * s**2)) / (s * np.sqrt(2 * np.pi))
    S, log_L = np.sum(r**2), np.sum(np.log(density))
    constant = log_L + S / (2 * s**2)
    print(f"{b:4} {w:4} {S:6.2f} {log_L:7.2f} {constant:11.2f}")
