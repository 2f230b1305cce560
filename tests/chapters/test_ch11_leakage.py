"""Chapter 11's leaks and repairs, with SOLNA's claims in five simulated years."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.special import expit, rel_entr
from scipy.stats import bernoulli, sem
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import TargetEncoder

from lessons_code.data import load_titanic
from lessons_code.solna import (
    CATEGORICAL_FEATURES,
    NUMERIC_FEATURES,
    SOLNA_FEATURES,
    load_training,
    run_query,
    solna_pipeline,
    split_by_time,
    sql_text,
)
from tests.solna.years import SEEDS, tables_of, training_of

DAY = pd.Timedelta(hours=24)
MAY, JULY = "2025-05-01", "2025-07-01"
CUTOFF = pd.Timestamp("2025-01-17 12:00", tz="UTC")


@pytest.fixture(scope="module")
def run(example):
    return lambda name: example(f"ch11_leakage/{name}")


@pytest.fixture(scope="module")
def book():
    table = load_training()
    train, test = split_by_time(table, MAY, JULY)
    return SimpleNamespace(table=table, train=train, test=test)


@pytest.fixture(scope="module", params=SEEDS)
def year(request):
    tables, table = tables_of(request.param), training_of(request.param)
    train, test = split_by_time(table, MAY, JULY)
    return SimpleNamespace(
        tables=tables, table=table, train=train, test=test, loss=score(train, test)
    )


def leaky(rows):
    return rows.assign(product_views=rows.leaky_product_views)


def predict(train, test):
    return solna_pipeline().fit(train, train.converted).predict_proba(test)[:, 1]


def score(train, test):
    return log_loss(test.converted, predict(train, test))


def baseline(train, test):
    return log_loss(test.converted, np.full(len(test), train.converted.mean()))


def by_statsmodels(train, test):
    """SOLNA's model with no pipeline and no penalty."""
    rows = pd.concat([train, test])[SOLNA_FEATURES]
    rows = rows.assign(first=rows.days_away.isna(), one=1).fillna(0)
    X = pd.get_dummies(rows, drop_first=True).to_numpy(float)
    X = X[:, X[: len(train)].any(axis=0)]
    fit = sm.Logit(train.converted.to_numpy(), X[: len(train)]).fit(disp=0)
    return fit.predict(X[len(train) :])


def near_statsmodels(train, test):
    loss = log_loss(test.converted, by_statsmodels(train, test))
    return pytest.approx(loss, abs=2e-4)


def known(tables, until):
    clocks = {"sessions": "session_start", "events": "event_at", "orders": "order_at"}
    return tables | {t: tables[t][tables[t][at] <= until] for t, at in clocks.items()}


def test_the_boat_and_the_body_give_the_label_away(run):
    blanks, shown = run("blanks"), run("lifeboat")
    assert (blanks.rows["body_filled"], blanks.survived["body_filled"]) == (121, 0)
    train, test = shown.train, shown.test
    agree = (test.boat.notna() == test.survived).mean()
    assert shown.accuracy["more"] == agree > 0.95
    for name, extra in {"plain": [], "more": ["has_boat", "has_body"]}.items():
        X, new = (
            sm.add_constant(t[["pclass", "male", *extra]].astype(float))
            for t in [train, test]
        )
        alpha = np.r_[0, np.ones(X.shape[1] - 1)] / len(X)
        glm = sm.GLM(train.survived, X, sm.families.Binomial())
        p = glm.fit_regularized(alpha=alpha, L1_wt=0).predict(new)
        assert shown.loss[name] == pytest.approx(log_loss(test.survived, p), abs=5e-4)
    sailing = test[shown.columns].assign(has_boat=False, has_body=False)
    assert shown.model.predict_proba(sailing)[:, 1].max() < 0.5


def test_the_scores_offline_and_in_service(run, book):
    train, test = book.train, book.test
    loss, service = run("great_score").loss, run("in_service")
    assert loss["baseline"] == pytest.approx(baseline(train, test))
    assert loss["five_minutes"] == near_statsmodels(train, test)
    assert loss["whole_day"] == near_statsmodels(leaky(train), leaky(test))
    assert service.loss == near_statsmodels(leaky(train), test)
    expected = by_statsmodels(leaky(train), test).sum()
    assert service.expected == pytest.approx(expected, abs=0.5)
    assert service.orders == np.count_nonzero(test.converted)


def test_the_two_counts(run, book):
    train, shown = book.train, run("two_meanings")
    assert shown.early[3] == train.converted[train.product_views == 3].mean()
    assert shown.day[3] == train.converted[train.leaky_product_views == 3].mean()
    assert (train.product_views > 4).mean() < 0.01
    buyers = book.table[book.table.converted == 1]
    assert run("leaky_query").day[1] == buyers.leaky_product_views.mean()


def test_the_leak_triples_the_gain_and_then_loses_to_the_baseline(year):
    train, test = year.train, year.test
    constant = baseline(train, test)
    offline, p = score(leaky(train), leaky(test)), predict(leaky(train), test)
    assert 2.5 < (constant - offline) / (constant - year.loss) < 3.5
    assert log_loss(test.converted, p) > constant
    assert 0.2 < p.sum() / test.converted.sum() < 0.3
    assert 0 < constant - year.loss < 0.025
    early = train.groupby("product_views").converted.mean().loc[:4]
    day = train.groupby("leaky_product_views").converted.mean().loc[:4]
    assert (early > 2 * day).all()


def test_the_leaky_query_fails_at_every_cut_off_and_the_repaired_one_at_none(run):
    shown = run("delete_future")
    verdicts = [line.split()[2:] for line in shown.printed.splitlines()[1:]]
    assert verdicts == [["same", "product_views"]] * 5
    views = shown.tables["events"].query("page == 'product'")
    views = views.merge(shown.tables["sessions"][["session_id", "customer_id"]])
    rows = shown.usual["repaired"].merge(views, on="customer_id")
    counted = rows[rows.event_at <= rows.session_start + DAY]
    for cutoff in shown.cutoffs:
        assert ((counted.predict_at <= cutoff) & (counted.event_at > cutoff)).any()


def test_a_one_minute_leak_is_caught_at_a_prediction_time_but_not_at_noon(run):
    shown = run("delete_future")
    sql = sql_text("repaired.sql").replace(
        "e.event_at <= s.predict_at",
        "e.event_at <= TIMESTAMP_ADD(s.predict_at, INTERVAL 1 MINUTE)",
    )

    def changes_at(cutoff):
        return shown.changes(usual, run_query(sql, known(shown.tables, cutoff)), cutoff)

    usual = run_query(sql, known(shown.tables, CUTOFF + DAY))
    right = shown.usual["repaired"]
    altered = right[right.product_views != usual.product_views[right.index]]
    assert "product_views" in changes_at(altered.predict_at.iloc[0])
    assert changes_at(CUTOFF) == []


def test_a_row_on_one_side_only_is_named_and_the_rest_are_compared(run):
    shown = run("delete_future")
    rows = shown.usual["repaired"].head(20)
    fewer = rows.iloc[1:].assign(cart_views=99, converted=1)
    expected = [f"row {rows.session_id[0]}", "cart_views"]
    assert shown.changes(rows, fewer, CUTOFF) == expected
    assert shown.changes(fewer, rows, CUTOFF) == expected


def test_deleting_the_future_catches_the_views_and_misses_the_totals(year):
    full = year.table[year.table.predict_at <= CUTOFF]
    past = known(year.tables, CUTOFF)
    cut = run_query(sql_text("repaired.sql"), past).query("predict_at <= @CUTOFF")
    assert cut[SOLNA_FEATURES].equals(full[SOLNA_FEATURES])
    views = run_query(sql_text("leaky.sql"), past | {"training": cut}).product_views
    changed = full[views != full.leaky_product_views]
    assert changed.session_start.min() > CUTOFF - DAY

    row = year.table[year.table.converted == 1].iloc[50]
    past = known(year.tables, row.predict_at)
    totals = run_query(sql_text("obvious.sql"), past).set_index("session_id")
    final = year.tables["sessions"].set_index("session_id").pageviews[totals.index]
    assert (totals.pageviews == final).all()
    seen = past["events"].groupby("session_id").size()[totals.index]
    assert (totals.pageviews > seen).any()


def test_noise_scores_well_only_when_encoded_outside(run):
    outside = run("lottery_outside")
    entropy = bernoulli(500 / 1309).entropy()
    assert outside.baseline == pytest.approx(entropy)
    assert run("lottery_inside").loss == pytest.approx(entropy, abs=0.002)
    y, x = outside.y, outside.X.iloc[:, 0]
    in_sample = -sm.Logit(y, sm.add_constant(x)).fit(disp=0).llf / len(y)
    assert outside.loss == pytest.approx(in_sample, abs=0.01)
    assert outside.loss < run("lifeboat").loss["plain"]


def test_the_inner_folds_are_what_make_the_encoding_harmless(run):
    shown = run("lottery_inside")
    X, y = shown.X, shown.y

    def loss(encoder, inner_folds):
        losses = []
        for train, test in shown.folds.split(X, y):
            encoded = encoder.fit_transform(X[train], y[train])
            if not inner_folds:
                encoded = encoder.transform(X[train])
            model = LogisticRegression(tol=1e-8).fit(encoded, y[train])
            p = model.predict_proba(encoder.transform(X[test]))
            losses.append(log_loss(y[test], p))
        return np.mean(losses)

    plain = TargetEncoder(smooth=0, cv=shown.inner_folds)
    by_hand = run("lottery_by_hand").loss
    assert by_hand == pytest.approx(loss(plain, inner_folds=False), abs=1e-3)
    assert by_hand > 1.5 * shown.loss
    assert loss(plain, inner_folds=True) == pytest.approx(shown.loss, abs=0.002)


def test_the_pipeline_reads_the_listed_features_and_no_others(book):
    assert NUMERIC_FEATURES == ["pageviews", "product_views", "cart_views", "days_away"]
    assert CATEGORICAL_FEATURES == ["channel", "landing_page", "device"]
    model = solna_pipeline().fit(book.train[SOLNA_FEATURES], book.train.converted)
    p = model.predict_proba(book.test[SOLNA_FEATURES])[:, 1]
    assert p == pytest.approx(predict(book.train, book.test))


@pytest.mark.parametrize("m", [1, 2, 5])
def test_a_label_moves_its_own_encoding_by_one_over_m(m):
    y = np.random.default_rng(0).random((100_000, m)) < 0.4
    x, own = y.mean(axis=1), y[:, 0]
    assert x[own].mean() == pytest.approx((1 + (m - 1) * 0.4) / m, abs=0.005)
    assert x[~own].mean() == pytest.approx((m - 1) * 0.4 / m, abs=0.005)


def test_filling_first_makes_no_visible_difference(run):
    loss = run("fill_inside").loss
    assert loss["inside"] != loss["outside"]
    assert round(loss["inside"], 4) == round(loss["outside"], 4)
    assert loss["inside"] == pytest.approx(0.469173, abs=0.005)
    assert load_titanic().age.count() == 1309 - 263


def test_an_unseen_level_raises_or_is_all_zeros(run, book):
    with pytest.raises(ValueError, match="campaign"):
        run("new_page")
    shown = run("new_page_ignored")
    july = book.table[book.table.session_start.dt.month == 7]
    assert shown.unseen == pytest.approx((july.landing_page == "campaign").mean())
    assert shown.codes.sum(axis=1).tolist() == [1, 1, 0]


def test_the_new_page_is_scored_as_the_average_page(year):
    train, july = split_by_time(year.table, JULY, "2025-08-01")
    assert set(july.landing_page) - set(train.landing_page) == {"campaign"}
    model = solna_pipeline().fit(train, train.converted)
    pages = ["campaign", *train.landing_page.unique()]
    z = model.decision_function(july.iloc[[0] * 5].assign(landing_page=pages))
    assert z[0] == pytest.approx(z[1:].mean(), abs=1e-4)


def shuffled_and_past(table, start, end):
    pool, held_out = train_test_split(table, test_size=0.5, random_state=0)
    test = split_by_time(held_out, start, end)[1]
    past = split_by_time(pool, start, end)[0]
    return (pool[pool.session_start < end], test), (past, test)


def test_the_shuffled_and_forward_scores(run, book):
    mixed, past = shuffled_and_past(book.table, "2025-11-01", "2026-01-01")
    loss = run("shuffled").loss
    assert loss["Nov_Dec_shuffled"] == near_statsmodels(*mixed)
    assert loss["Nov_Dec_past"] == near_statsmodels(*past)
    constant = baseline(*past)
    assert loss["Nov_Dec_baseline"] == pytest.approx(constant)
    assert 0 < score(*mixed) - constant < (score(*past) - constant) / 2

    train, april = split_by_time(book.table, "2025-04-01", MAY)
    gain = bernoulli.logpmf(april.converted, by_statsmodels(train, april))
    gain -= bernoulli.logpmf(april.converted, train.converted.mean())
    shown = run("forward")
    assert shown.gain == pytest.approx(gain.mean(), abs=2e-4)
    assert shown.se == pytest.approx(sem(gain), rel=0.01)
    assert gain.mean() > 2 * sem(gain)


def test_shuffling_flatters_only_when_the_shop_changes(year):
    mixed, past = shuffled_and_past(year.table, MAY, JULY)
    assert score(*mixed) == pytest.approx(score(*past), abs=5e-4)
    mixed, past = shuffled_and_past(year.table, "2025-11-01", "2026-01-01")
    assert score(*mixed) < score(*past) - 0.003


def test_the_model_beats_the_baseline_in_each_forward_month(year):
    for month in [2, 3, 4]:
        rows = split_by_time(year.table, f"2025-0{month}-01", f"2025-0{month + 1}-01")
        assert score(*rows) < baseline(*rows)


def test_the_gap_barely_moves_the_score(year):
    no_gap = year.table[year.table.session_start < MAY]
    assert len(no_gap) > len(year.train)
    assert score(no_gap, year.test) == pytest.approx(year.loss, abs=2e-4)


def test_only_non_buyers_return_and_the_model_works_on_new_customers(year):
    train, test = year.train, year.test
    assert set(train.converted[train.customer_id.isin(test.customer_id)]) == {0}
    new = test[~test.customer_id.isin(train.customer_id)]
    assert score(train, new) < baseline(train, new) - 0.01


def test_the_scores_of_new_and_known_customers(run, book):
    shown, train, test = run("strangers"), book.train, book.test
    new = test[~test.customer_id.isin(train.customer_id)]
    assert shown.loss["new"] == near_statsmodels(train, new)
    assert shown.baseline["new"] == pytest.approx(baseline(train, new))
    assert test.drop(new.index).converted.mean() > new.converted.mean()
    assert shown.loss["known"] > shown.loss["new"]
    assert shown.baseline["known"] > shown.baseline["new"]


def test_a_postcode_helps_only_with_known_customers(run):
    shown = run("regulars")
    loss = shown.loss
    assert loss["baseline"] == pytest.approx(bernoulli(shown.y.mean()).entropy())
    truth = log_loss(shown.y, expit(shown.habit).repeat(10))
    assert truth < loss["row"] < loss["baseline"] - 0.1
    assert loss["baseline"] <= loss["customer"] < loss["baseline"] + 0.02


def test_the_price_of_predicting_too_low(run):
    r, c = 0.04, 0.25
    exact = rel_entr([r, 1 - r], [c * r, 1 - c * r]).sum()
    assert r * (c - 1 - np.log(c)) == pytest.approx(exact, rel=0.02)
    assert round(r * (c - 1 - np.log(c)), 3) == 0.025
    loss, service = run("great_score").loss, run("in_service")
    assert service.expected / service.orders == pytest.approx(c, abs=0.03)
    assert 0.5 < exact / (service.loss - loss["five_minutes"]) < 1


def test_one_row_of_dummies_is_scored_as_direct(run, book):
    rates = book.train.groupby("channel").converted.mean()
    assert run("dummies_bug").p == pytest.approx(rates["direct"], abs=5e-4)
    assert run("dummies_mended").p == pytest.approx(rates["social"], abs=5e-4)


def test_the_exercise_passes_its_checks(run):
    lines = run("exercise_known_rate").printed.splitlines()
    assert [line.split()[0] for line in lines] == ["ok"] * 4
