"""Count the passengers, and the gaps in their ages and fares."""

from lessons_code.data import load_titanic

passengers = load_titanic()
n, survivors = len(passengers), passengers["survived"].sum()
missing = passengers.isna().sum()
no_age = passengers[passengers["age"].isna()]
third = (no_age["pclass"] == 3).sum()

print(f"{n} passengers, {survivors} survived")
print(f"missing: age {missing['age']}, fare {missing['fare']}")
print(f"no age, and in third class: {third}")
