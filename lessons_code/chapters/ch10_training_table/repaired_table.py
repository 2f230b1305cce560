"""Build the training table with all seven repairs."""

from lessons_code.solna import load_solna, run_query, sql_text

table = run_query(sql_text("repaired.sql"), load_solna())
n, rate = len(table), table["converted"].mean()
month = table["session_start"].dt.month
no_history = table["days_away"].isna().groupby(month).mean()
print(table.iloc[0].fillna("NULL").to_string())
print(f"{n:,} rows, {rate:.1%} converted")
