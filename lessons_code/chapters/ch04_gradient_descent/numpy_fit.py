"""The same fit in NumPy alone, stopping when the loss is flat."""

from lessons_code.data import titanic_arrays
from lessons_code.logistic import gradient_descent, standardise

raw, y = titanic_arrays()
X = standardise(raw)
w, b, steps = gradient_descent(X, y, eta=0.1, max_steps=5000)

print("w:", w.round(6), sep="\n")
print(f"b: {b:.6f}")
print("steps:", steps)
