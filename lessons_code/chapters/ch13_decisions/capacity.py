"""A threshold for ten chats a day, set on April's scores."""

import numpy as np

from lessons_code.solna import load_training, solna_pipeline, split_by_time

train, test = split_by_time(load_training(), "2025-05-01", "2025-07-01")
model = solna_pipeline().fit(train, train["converted"])

april = train[train["session_start"].dt.month == 4]
days = april["session_start"].dt.day.nunique()
highest_first = np.sort(model.predict_proba(april)[:, 1])[::-1]
# Ten sessions a day reach this score.
t = highest_first[10 * days - 1]

p = model.predict_proba(test)[:, 1]
flagged = p >= t
# resample("D") groups the sessions by day.
daily = test.assign(chats=flagged).resample("D", on="session_start")
chats = daily["chats"].sum().to_numpy()
fewest, most, mean = chats.min(), chats.max(), chats.mean()
mean_p, precision = p[flagged].mean(), test["converted"][flagged].mean()
lift = precision / test["converted"].mean()
print(f"threshold:   {t:.3f}")
print(f"chats a day: {mean:.1f} (from {fewest} to {most})")
print(f"mean p:      {mean_p:.3f}")
print(f"precision:   {precision:.3f}")
print(f"lift:        {lift:.1f}")
