"""A few rows of the table, and the mean of its labels."""

from lessons_code.data import load_titanic

passengers = load_titanic()  # a pandas table
columns = ["pclass", "sex", "age", "fare", "survived"]
# the first four rows
print(passengers[columns].head(4).round(2).to_string(index=False))

y = passengers["survived"]
n = len(y)
survivors = y.sum()
share = y.mean()
print(f"\nrows: {n}, labels equal to 1: {survivors}")
print(f"mean of the labels: {share:.3f}")
