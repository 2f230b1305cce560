"""Sex and age in percentage points, averaged over the passengers."""

from lessons_code.data import titanic_arrays
from lessons_code.logistic import newton, sigmoid

X, y = titanic_arrays()  # columns: pclass, male, age, fare
w, b, _ = newton(X, y)

as_male, as_female = X.copy(), X.copy()
as_male[:, 1], as_female[:, 1] = 1, 0
gaps = 100 * (sigmoid(as_male @ w + b) - sigmoid(as_female @ w + b))
print(f"male against female: {gaps.mean():+.1f} points")
print(f"  single rows: {gaps.min():+.1f} to {gaps.max():+.1f}")

p = sigmoid(X @ w + b)
per_year = 100 * w[2] * (p * (1 - p)).mean()
steepest = 100 * w[2] / 4
print(f"age: {per_year:+.2f} points a year on average")
print(f"  at the steepest, w/4: {steepest:+.2f}")
