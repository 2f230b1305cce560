"""Give each pair of class and sex a level of its own."""

from lessons_code.data import load_titanic
from lessons_code.workflow import fit_table, prepare_table

table = load_titanic()
table["class_sex"] = table["pclass"].astype(str) + " " + table["sex"]
data = prepare_table(table, "survived", exclude=["boat", "body", "pclass", "sex"])

scores = fit_table(data).held_out
assert scores is not None
loss = scores.log_loss
print(f"log loss: {loss:.4f}")

observed, predicted, rows = scores.calibration
se = (predicted * (1 - predicted) / rows) ** 0.5
distances = abs(observed - predicted) / se
worst = distances.max()
print(f"second bin: {distances[1]:.1f} standard errors out")
print(f"worst bin:  {worst:.1f} standard errors out")
