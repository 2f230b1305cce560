"""Repair the model on one month, and test it on the next."""

from sklearn.linear_model import LogisticRegression

from lessons_code.metrics import log_loss, roc_auc
from lessons_code.penalty import NO_PENALTY
from lessons_code.solna import load_training, solna_pipeline, split_by_time

table = load_training()
train, _ = split_by_time(table, "2025-05-01", "2025-07-01")
model = solna_pipeline().fit(train, train["converted"])
table["z"] = model.decision_function(table)

# Learn between the first two dates, and test between the last two.
periods = {
    "Oct": ("2025-09-01", "2025-10-01", "2025-11-01"),
    "Dec": ("2025-11-01", "2025-12-01", "2026-01-01"),
}
intercept, slope, loss, auc, ratio = {}, {}, {}, {}, {}
for month, (since, start, end) in periods.items():
    past, test = split_by_time(table, start, end)
    recent, y = past[past["session_start"] >= since], test["converted"]
    # Recalibrate on z alone, or retrain on every feature.
    line = LogisticRegression(solver="newton-cholesky", tol=1e-8, **NO_PENALTY)
    line.fit(recent[["z"]], recent["converted"])
    fresh = solna_pipeline().fit(recent, recent["converted"])
    intercept[month], slope[month] = line.intercept_[0], line.coef_[0, 0]
    print(f"{month}: intercept {intercept[month]:.2f}, slope {slope[month]:.2f}")
    print("                log loss    AUC   O/E")
    for name, p in {
        "unchanged": model.predict_proba(test)[:, 1],
        "recalibrated": line.predict_proba(test[["z"]])[:, 1],
        "retrained": fresh.predict_proba(test)[:, 1],
        "truth": test["true_probability"],
    }.items():
        key = f"{month}_{name}"
        loss[key], auc[key] = log_loss(y, p), roc_auc(y, p)
        ratio[key] = y.sum() / p.sum()
        print(f"  {name:14}{loss[key]:8.4f}{auc[key]:7.3f}{ratio[key]:6.2f}")
