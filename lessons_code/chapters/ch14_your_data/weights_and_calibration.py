"""Draw the weights and the held-out calibration."""

import matplotlib.pyplot as plt

from lessons_code.data import load_titanic
from lessons_code.workflow import fit_table, prepare_table
from lessons_code.workflow.plots import plot_validated

data = prepare_table(load_titanic(), "survived", exclude=["boat", "body"])
validated = fit_table(data)
fig = plot_validated(validated)

assert validated.held_out is not None
observed, predicted, rows = validated.held_out.calibration
se = (predicted * (1 - predicted) / rows) ** 0.5
low, high = predicted - 2 * se, predicted + 2 * se
fig.axes[1].fill_between(predicted, low, high, color="gray", alpha=0.25)
plt.show()
