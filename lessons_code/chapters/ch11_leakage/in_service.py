"""Give the whole-day model what is really there after five minutes."""
# Wrong on purpose

from lessons_code.metrics import log_loss
from lessons_code.solna import load_training, solna_pipeline, split_by_time

train, test = split_by_time(load_training(), "2025-05-01", "2025-07-01")
leaky = train.assign(product_views=train["leaky_product_views"])
model = solna_pipeline().fit(leaky, leaky["converted"])

# In service, the day's count holds only the views so far.
p = model.predict_proba(test)[:, 1]
loss = log_loss(test["converted"], p)
expected, orders = p.sum(), test["converted"].sum()
print(f"log loss in service  {loss:.3f}")
print(f"orders predicted     {expected:.0f}")
print(f"orders placed        {orders}")
