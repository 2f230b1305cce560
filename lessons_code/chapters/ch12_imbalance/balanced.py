"""The usual advice: give the two classes the same total weight."""
# Wrong on purpose

from lessons_code.metrics import confusion_counts, log_loss, roc_auc
from lessons_code.solna import load_training, solna_pipeline, split_by_time

train, test = split_by_time(load_training(), "2025-05-01", "2025-07-01")
y = test["converted"].to_numpy()

print("           AUC   loss  sum of p  recall")
for name, weights in ("plain", None), ("balanced", "balanced"):
    model = solna_pipeline(class_weight=weights)
    p = model.fit(train, train["converted"]).predict_proba(test)[:, 1]
    auc, loss, expected = roc_auc(y, p), log_loss(y, p), p.sum()
    recall = confusion_counts(y, p, 0.5).tp / y.sum()
    print(f"{name:8}{auc:6.3f}{loss:7.3f}{expected:10.0f}{recall:8.3f}")
print("buyers:", y.sum())
