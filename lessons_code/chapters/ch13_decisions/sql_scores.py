"""Score May to December twice: in SQL on DuckDB, and in Python."""

from lessons_code.scoring import scoring_sql
from lessons_code.scoring.pipelines import describe_pipeline
from lessons_code.solna import (
    load_training,
    run_query,
    solna_pipeline,
    split_by_time,
)

train, later = split_by_time(load_training(), "2025-05-01", "2026-01-01")
model = solna_pipeline().fit(train, train["converted"])

sql = scoring_sql(describe_pipeline(model), "bigquery")
query = f"SELECT *, {sql} AS sql_p FROM later ORDER BY session_id"
scored = run_query(query, {"later": later})
scored["python_p"] = model.predict_proba(later)[:, 1]

sample = scored.drop_duplicates("landing_page")
shown = sample[["landing_page", "days_away", "sql_p", "python_p"]]
print(shown.round(4).to_string(index=False, na_rep="NULL"))
n = len(scored)
close = (scored["sql_p"] - scored["python_p"]).abs() < 1e-12
print(f"all {n:,} rows agree to 1e-12: {close.all()}")
