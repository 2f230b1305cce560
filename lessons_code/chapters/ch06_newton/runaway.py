"""On separated data the gradient vanishes, but the step does not."""

# Wrong on purpose
import numpy as np

from lessons_code.logistic import gradient, hessian, with_ones

X = np.array([[0], [1], [2], [3]])
y = np.array([0, 0, 1, 1])

w, b = np.zeros(1), 0.0
print("step      w    max |g|  max |dz|")
for step in range(25):
    dw, db = gradient(X, y, w, b)
    g = np.append(db, dw)
    delta = -np.linalg.solve(hessian(X, w, b), g)
    slope, move = np.abs(g).max(), np.abs(with_ones(X) @ delta).max()
    if step % 3 == 0:
        print(f"{step:4} {w[0]:6.1f} {slope:10.1e} {move:9.2f}")
    if slope < 1e-8:
        break
    w, b = w + delta[1:], b + delta[0]
