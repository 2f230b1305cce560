"""The four counts, precision and recall at three thresholds."""

from lessons_code.metrics import confusion_counts
from lessons_code.solna import load_training, solna_pipeline, split_by_time

train, test = split_by_time(load_training(), "2025-05-01", "2025-07-01")
model = solna_pipeline().fit(train, train["converted"])
y, p = test["converted"].to_numpy(), model.predict_proba(test)[:, 1]

counts = {t: confusion_counts(y, p, t) for t in (0.5, 0.1, 0.02)}
print("   t     TP     FP     FN     TN")
for t, (tp, fp, fn, tn) in counts.items():
    print(f"{t:4.2f}{tp:7}{fp:7}{fn:7}{tn:7}")

precision = [c.tp / (c.tp + c.fp) for c in counts.values()]
recall = [c.tp / (c.tp + c.fn) for c in counts.values()]
accuracy = [(c.tp + c.tn) / len(y) for c in counts.values()]
print("\n   t  precision  recall  accuracy")
for k, t in enumerate(counts):
    print(f"{t:4.2f}{precision[k]:11.3f}{recall[k]:8.3f}{accuracy[k]:10.3f}")
