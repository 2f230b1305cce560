"""Give the recipe every column, and read its warnings."""
# Wrong on purpose

from textwrap import fill

from lessons_code.data import load_titanic
from lessons_code.workflow import fit_table, prepare_table

validated = fit_table(prepare_table(load_titanic(), "survived"))

assert validated.held_out is not None, "too few rows to validate"
auc = validated.held_out.auc
print(f"held-out AUC: {auc:.3f}")
for finding in validated.findings:
    print(f"\n{fill(finding.message, width=40)}")
