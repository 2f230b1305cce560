"""Follow the first orders placed exactly as a session starts."""

from lessons_code.solna import load_solna, run_query, sql_text

query = sql_text("boundary.sql")
tables = load_solna()
tables["obvious"] = run_query(sql_text("obvious.sql"), tables)
rows = run_query(query, tables)
kept = int(rows["converted"].count())
dropped = len(rows) - kept
shown = rows.groupby("stale").head(2).astype("string")
print(shown.fillna("NULL").to_string(index=False))
print(f"dropped: {dropped}, kept: {kept}")
