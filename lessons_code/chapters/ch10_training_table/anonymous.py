"""Find the rows that belong to no known customer."""

from lessons_code.solna import load_solna, run_query, sql_text

query = sql_text("anonymous.sql")
tables = load_solna()
tables["obvious"] = run_query(sql_text("obvious.sql"), tables)
rows = run_query(query, tables)
n, share = len(rows), len(rows) / len(tables["obvious"])
rate_without = tables["obvious"]["converted"].sum() / (len(tables["obvious"]) - n)
print(rows.head(3).astype("string").fillna("NULL").to_string(index=False))
print("rows like these:", n)
print("labelled 1:", rows["converted"].sum())
