"""Chapter 13's values against independent answers, and its claims in five years."""

import functools
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.special import expit, logit
from scipy.stats import entropy
from sklearn.metrics import confusion_matrix, log_loss, roc_auc_score

from lessons_code.metrics import psi
from lessons_code.scoring import scoring_sql
from lessons_code.scoring.pipelines import describe_pipeline
from lessons_code.solna import (
    run_query,
    solna_pipeline,
    split_by_time,
)
from tests.solna.years import SEEDS, training_of


def fit(rows, **options):
    return solna_pipeline(**options).fit(rows, rows["converted"])


def cost(y, flagged):
    (_, fp), (fn, _) = confusion_matrix(y, flagged)
    return fp + 9 * fn


def saving(rows):
    return 9 * rows.converted.sum() - cost(rows.converted, rows.p >= 0.1)


def raised_threshold(train):
    return expit(logit(0.1) - logit(train.converted.mean()))


def auc(rows, score="p"):
    return roc_auc_score(rows["converted"], rows[score])


def ratio(rows):
    return rows["converted"].mean() / rows["p"].mean()


def both_divergences(u, v):
    return entropy(u, v) + entropy(v, u)


@functools.cache
def simulated(seed):
    table = training_of(seed).copy()
    train, _ = split_by_time(table, "2025-05-01", "2025-07-01")
    model = fit(train)
    table["p"] = model.predict_proba(table)[:, 1]
    train, test = split_by_time(table, "2025-05-01", "2025-07-01")
    return SimpleNamespace(
        table=table,
        model=model,
        train=train,
        test=test,
        month=dict(list(table.groupby(table["session_start"].dt.month))),
        balanced=fit(train, class_weight="balanced").predict_proba(test)[:, 1],
    )


def ten_calls(year):
    april = year.train[year.train["session_start"] >= "2025-04-01"]
    called = year.test[year.test.p >= april.p.nlargest(290).min()]  # 29 whole days
    return called, called["session_start"].dt.date.value_counts()


def repairs(year, month):
    rows, before = year.month[month], year.month[month - 1]
    start = pd.Timestamp(2025, month, 1, tz="UTC")
    recent = before[before["session_start"] < start - pd.Timedelta(days=1)]
    line = sm.Logit(recent.converted, sm.add_constant(logit(recent.p))).fit(disp=0)
    intercept, slope = line.params
    scores = {
        "unchanged": rows.p,
        "recalibrated": expit(intercept + slope * logit(rows.p)),
        "retrained": fit(recent).predict_proba(rows)[:, 1],
        "truth": rows.true_probability,
    }
    y = rows.converted
    return SimpleNamespace(
        intercept=intercept,
        slope=slope,
        errors=line.bse.to_numpy(),
        scores=scores,
        loss={name: log_loss(y, p) for name, p in scores.items()},
        auc={name: roc_auc_score(y, p) for name, p in scores.items()},
        ratio={name: y.mean() / p.mean() for name, p in scores.items()},
    )


@pytest.fixture(params=SEEDS)
def year(request):
    return simulated(request.param)


@pytest.fixture
def shown():
    return simulated(0)


@pytest.fixture
def run(example):
    return lambda name: example(f"ch13_decisions/{name}")


def test_the_lines_cross_at_the_threshold(run):
    lines = run("cost_lines")
    assert lines.p[np.argmin(abs(lines.flag - lines.leave))] == approx(lines.t)
    assert lines.t == approx(0.1)


def test_the_quoted_costs(run, shown):
    y, p = shown.test.converted, shown.test.p
    costs = [cost(y, p >= t) for t in (0, 0.1, 0.5, 1)]
    assert run("cost_table").costs == costs
    assert run("cost_table").saving == approx(1 - costs[1] / (9 * y.sum()))
    wrong, q = run("wrong_scale"), shown.balanced
    t = raised_threshold(shown.train)
    odds = np.exp(logit(t))
    assert (wrong.raised, wrong.odds, wrong.factor) == approx((t, odds, 9 * odds))
    assert wrong.costs == [cost(y, q >= 0.1), cost(y, q >= t)]
    assert wrong.shares[0] == approx((q >= 0.1).mean())


def test_the_threshold_slider_counts_as_scikit_learn_does(run):
    slider = run("threshold_slider")
    for t in 0.03, 0.1, 0.5:
        (tn, fp), (fn, tp) = confusion_matrix(slider.y, slider.p >= t)
        slider.draw(t)
        table = slider.below.tables[-1]
        cells = [table[i, j].get_text().get_text() for i in (1, 2) for j in (1, 2)]
        assert cells == [f"TN {tn:,}", f"FP {fp:,}", f"FN {fn:,}", f"TP {tp:,}"]
        assert slider.ax.lines[-1].get_xydata().tolist() == [[t, fp + 9 * fn]]
    assert slider.costs[0.1] < 1.02 * min(slider.costs.values())
    quoted = [cost(slider.y, slider.p >= t) for t in (0.05, 0.07, 0.15)]
    assert [slider.totals[k] for k in (2, 4, 12)] == quoted


def test_the_derived_threshold_is_near_the_cheapest(year):
    y, p = year.test.converted, year.test.p
    costs = {k: cost(y, p >= k / 100) for k in [*range(4, 21), 30, 50]}
    nothing = 9 * y.sum()
    assert costs[10] < 0.9 * nothing
    assert costs[50] > 0.97 * nothing
    assert costs[10] < 1.05 * min(costs.values())
    assert max(costs[8], costs[13]) < 1.1 * min(costs.values())
    kept = {k: (nothing - costs[k]) / (nothing - costs[10]) for k in costs}
    assert kept[5] < 0.5 < min(kept[7], kept[15])
    assert (p[y == 1] < 0.5).mean() > 0.9
    assert ((p >= 0.1) != y).sum() > 1.5 * ((p >= 0.5) != y).sum()


def test_the_quoted_workload(run, shown):
    capacity, (called, daily) = run("capacity"), ten_calls(shown)
    assert (capacity.fewest, capacity.most) == (daily.min(), daily.max())
    assert capacity.mean == approx(len(called) / 61)
    assert capacity.precision == approx(called.converted.mean())
    assert capacity.mean_p == approx(called.p.mean())
    error = np.sqrt((called.p * (1 - called.p)).sum()) / len(called)
    assert capacity.mean_p - capacity.precision > 2 * error
    assert capacity.lift == approx(capacity.precision / shown.test.converted.mean())


def test_a_fixed_threshold_gives_lift_and_an_uneven_workload(year):
    called, daily = ten_calls(year)
    assert called.converted.mean() > 4 * year.test.converted.mean()
    assert len(year.test) / 61 < len(year.month[4]) / 30
    assert len(called) / 61 < 10 < daily.max()
    assert daily.min() < 6


def test_a_threshold_mends_the_decisions_but_not_the_probabilities(year):
    y, p, q = year.test.converted, year.test.p, year.balanced
    assert cost(y, q >= 0.1) > 2 * 9 * y.sum()
    t = raised_threshold(year.train)
    assert cost(y, q >= t) == approx(cost(y, p >= 0.1), rel=0.05)
    assert q.sum() > 5 * y.sum()
    top_p, top_q = np.argsort(p.to_numpy())[-610:], np.argsort(q)[-610:]
    assert len(np.intersect1d(top_p, top_q)) > 0.9 * 610


def test_the_experiment_finds_the_true_gains(run):
    exact = {"browsing": 20, "hesitating": 160, "decided": -175}
    assert run("persuadable").gain == approx(exact, abs=15)


def test_the_small_query_is_the_sum_described(run):
    rows = pd.DataFrame({"days_away": [2, None], "channel": ["email", "new"]})
    p = run_query(f"SELECT {run('small_sql').sql} AS p FROM t", {"t": rows})["p"]
    assert p.tolist() == approx(expit([-3 - 0.1 + 0.6, -3 - 1]))


def test_the_sql_scores_shown_include_the_awkward_rows(run, shown):
    scores = run("sql_scores")
    later = shown.table[shown.table["session_start"] >= "2025-05-01"]
    assert scores.n == len(later)
    assert np.abs(scores.scored.sql_p.to_numpy() - later.p).max() < 1e-9
    assert scores.close.all()
    assert scores.shown.days_away.isna().any()
    assert "campaign" in set(scores.shown.landing_page) - set(shown.train.landing_page)


def test_sql_scores_as_python_does(year):
    sql = scoring_sql(describe_pipeline(year.model))
    scored = run_query(f"SELECT p, {sql} AS sql_p FROM t", {"t": year.month[7]})
    assert ((scored.p - scored.sql_p).abs() < 1e-12).all()


def test_the_quoted_monthly_checks(run, shown):
    decay, monitor = run("decay"), run("monitor")
    edges = [0, *shown.train.p.quantile(np.arange(1, 10) / 10), 1]

    def counts(rows):
        return pd.cut(rows.p, edges).value_counts(sort=False)

    for k, m in enumerate(range(5, 13)):
        rows = shown.month[m]
        assert [decay.full_auc[k], monitor.auc[m]] == approx([auc(rows)] * 2, abs=1e-4)
        assert decay.simple_auc[k] == approx(auc(rows, "product_views"))
        assert monitor.ratio[m] == approx(ratio(rows))
        assert monitor.saving[m] == saving(rows)
        expected = both_divergences(counts(shown.train), counts(rows))
        assert monitor.drift[m] == approx(expected, abs=1e-4)
    assert abs(monitor.ratio[11] - 1) < 2 * monitor.error[11]
    assert abs(monitor.ratio[12] - 1) > 2 * monitor.error[12]


def test_the_standard_error_is_the_spread_of_simulated_months(run, shown):
    p = shown.month[6].p.to_numpy()
    orders = (np.random.default_rng(0).random((1000, len(p))) < p).sum(axis=1)
    assert run("monitor").error[6] == approx(orders.std() / p.sum(), rel=0.07)


def test_the_channels_psi_is_two_divergences(run, shown):
    channel = run("channel_psi")
    expected = both_divergences(channel.u, channel.v)
    assert [channel.total, channel.terms.sum()] == approx([expected] * 2)
    assert channel.u["social"] == approx((shown.train.channel == "social").mean())
    assert channel.v["social"] == approx((shown.month[7].channel == "social").mean())


def test_a_new_level_counts_by_the_half_row(shown):
    u, v = 0.5 / len(shown.train), (shown.month[7].landing_page == "campaign").mean()
    total = psi(shown.train.landing_page, shown.month[7].landing_page)
    assert 0.9 * total < (v - u) * np.log(v / u) < total


def test_the_psi_exercise():
    before, after = ["mobile", "desktop"] * 5, ["mobile"] * 8 + ["desktop"] * 2
    assert psi(before, after) == approx(0.3 * np.log(4))
    assert round(psi(before, after), 2) == 0.42


def test_drift_takes_the_saving_and_then_costs_money(year):
    assert saving(year.month[10]) < saving(year.month[6]) / 3
    assert saving(year.month[11]) < 0


def test_a_months_auc_wobbles_by_a_few_hundredths(shown):
    june = shown.month[6][["converted", "p"]]
    areas = [auc(june.sample(frac=1, replace=True, random_state=k)) for k in range(50)]
    assert 0.02 < 2 * np.std(areas) < 0.05


def test_the_truths_auc_falls_among_visitors_who_are_alike(year):
    rows = pd.concat([year.month[m] for m in range(5, 9)])
    alike = rows[(rows.cart_views == 0) & (rows.product_views <= 1)]
    assert auc(alike, "true_probability") < auc(rows, "true_probability") - 0.05


def test_the_winner_loses_in_the_gift_months(year):
    for m in range(5, 13):
        rows = year.month[m]
        assert (auc(rows) > auc(rows, "product_views")) == (m <= 10)


def test_each_shift_sets_off_its_own_alarm(year):
    assert psi(year.train.channel, year.month[7].channel) > 0.25
    for m in range(5, 13):
        rows = year.month[m]
        drift = psi(year.train.p, rows.p)
        assert drift > 0.25 if m == 7 else drift < 0.1
        level = approx(0.5, abs=0.12) if m in (9, 10) else approx(1, abs=0.2)
        assert ratio(rows) == level
        assert auc(rows) < 0.6 if m > 10 else auc(rows) > 0.72


def test_novembers_errors_cancel_but_show_in_groups(year):
    rows = year.month[11]
    assert ratio(rows[rows.channel == "social"]) > 2
    assert ratio(rows[rows.channel == "email"]) < 0.6
    assert ratio(rows.nsmallest(len(rows) // 10, "p")) > 2
    assert ratio(rows.nlargest(len(rows) // 10, "p")) < 0.6


def test_the_quoted_repairs(run, shown):
    repair = run("repair")
    for month, number in ("Oct", 10), ("Dec", 12):
        exact = repairs(shown, number)
        assert repair.intercept[month] == approx(exact.intercept, abs=1e-5)
        assert repair.slope[month] == approx(exact.slope, abs=1e-5)
        for name in exact.scores:
            key = f"{month}_{name}"
            assert repair.loss[key] == approx(exact.loss[name], abs=1e-6)
            assert repair.auc[key] == approx(exact.auc[name], abs=1e-4)
            assert repair.ratio[key] == approx(exact.ratio[name], abs=1e-4)
    assert repair.intercept["Oct"] == approx(-np.log(2), abs=0.1)


def test_recalibration_is_enough_for_the_prior_shift(year):
    october = repairs(year, 10)
    loss = october.loss
    assert october.intercept == approx(-np.log(2), abs=3 * october.errors[0])
    assert october.slope == approx(1, abs=0.2)
    assert loss["recalibrated"] < 0.97 * loss["unchanged"]
    assert loss["retrained"] > 0.99 * loss["recalibrated"]
    t = year.month[4].p.nlargest(300).min()
    calls = {name: (p >= t).sum() for name, p in october.scores.items()}
    assert calls["recalibrated"] < calls["unchanged"] / 2


def test_only_retraining_mends_the_order(year):
    december = repairs(year, 12)
    loss, area = december.loss, december.auc
    assert 0 < december.slope < 0.4
    assert (december.scores["recalibrated"] >= 0.1).mean() < 0.001
    assert loss["retrained"] < loss["recalibrated"] < loss["unchanged"]
    assert area["recalibrated"] == approx(area["unchanged"], abs=1e-4)
    assert area["retrained"] > area["unchanged"] + 0.05
    assert area["retrained"] == approx(area["truth"], abs=0.02)
    assert area["truth"] < auc(year.month[6])


def test_a_null_drops_the_likeliest_buyer(run):
    p = expit([-3 - 0.15, -3 + 1.3 - 0.25, -1.4])
    assert run("vanishing_mended").flagged == (np.flatnonzero(p >= 0.1) + 1).tolist()
    assert run("vanishing_bug").flagged == [2]


def test_the_exercise_moves_the_log_odds(run):
    exercise, p = run("exercise_new_rate"), np.linspace(0.01, 0.99, 9)
    assert exercise.printed.count("ok    ") == 3
    expected = expit(logit(p) + logit(0.3) - logit(0.05))
    assert exercise.at_new_rate(p, 0.05, 0.3) == approx(expected)
