"""Load SOLNA's tables and count their rows."""

from lessons_code.solna import load_solna

tables = load_solna()
sizes = {name: len(table) for name, table in tables.items()}
for name, size in sizes.items():
    print(f"{name:9} {size:7,} rows")
print("\nthe last order:")
print(tables["orders"].iloc[-1].to_string())
