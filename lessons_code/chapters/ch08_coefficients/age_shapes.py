"""Shapes for age: a line, a logarithm and two linear splines."""

import numpy as np

from lessons_code.data import load_titanic
from lessons_code.logistic import log_loss_from_z, newton

males = load_titanic().query("sex == 'male'").dropna(subset="age")
age, y = males[["age"]].to_numpy(), males["survived"]
# A column of ages minus a row of knots gives one column for each knot.
past_knots = np.maximum(age - [15, 30, 45], 0)
shapes = {
    "line": age,
    "log": np.log(age),
    "spline": np.hstack([age, past_knots]),
    "one knot": np.hstack([age, past_knots[:, :1]]),
}

weights, aic = {}, {}
for name, X in shapes.items():
    w, b, _ = newton(X, y)
    ell = -len(y) * log_loss_from_z(y, X @ w + b)
    weights[name], aic[name] = w, -2 * ell + 2 * (len(w) + 1)
    print(f"{name:8}  AIC {aic[name]:.1f}  w = {w.round(3)}")

doubling = 2 ** weights["log"][0]
slopes = np.cumsum(weights["spline"])  # running totals
print(f"log: doubling the age, OR {doubling:.2f}")
print("spline: slope of each piece")
print(slopes.round(3))
