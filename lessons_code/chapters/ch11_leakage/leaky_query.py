"""Compare buyers with the others, by each count of product views."""
# Wrong on purpose

from lessons_code.solna import load_solna, load_training, run_query, sql_text

honest = load_training()
leaky = run_query(sql_text("leaky.sql"), load_solna() | {"training": honest})

early = honest.groupby("converted")["product_views"].mean()
day = leaky.groupby("converted")["product_views"].mean()
print("mean views    others  buyers")
print(f"five minutes  {early[0]:6.1f}  {early[1]:6.1f}")
print(f"whole day     {day[0]:6.1f}  {day[1]:6.1f}")
