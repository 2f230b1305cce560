"""Chapter 10's SQL, against the same questions answered in pandas."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit

from lessons_code.solna import load_solna, load_training, run_query, sql_text

DAY, WAIT = pd.Timedelta(hours=24), pd.Timedelta(minutes=5)
END = pd.Timestamp("2026-01-01", tz="UTC")


@pytest.fixture(scope="module")
def run(example):
    return lambda name: example(f"ch10_training_table/{name}")


@pytest.fixture(scope="module")
def tables():
    return load_solna()


@pytest.fixture(scope="module")
def sessions(tables):
    """Each session, with its customer's first order and the wait for it."""
    first = tables["orders"].groupby("customer_id")["order_at"].min().reset_index()
    rows = tables["sessions"].merge(first, how="left")
    return rows.assign(wait=rows.order_at - rows.session_start)


@pytest.fixture(scope="module")
def obvious(tables, sessions):
    rows = sessions.merge(tables["customers"], how="left")
    rows = rows[~(rows.first_order_at <= rows.session_start)]
    return rows.assign(converted=rows.wait.between(pd.Timedelta(0), DAY))


@pytest.fixture(scope="module")
def repaired(sessions):
    rows = sessions.dropna(subset="customer_id")
    gap = rows.groupby("customer_id").session_start.diff()
    rows = rows[~(gap < DAY) & ~(rows.wait <= WAIT) & (rows.session_start + DAY < END)]
    return rows.assign(converted=rows.wait <= DAY)


@pytest.fixture(scope="module")
def events(tables, sessions):
    rows = tables["events"].merge(sessions[["session_id", "session_start"]])
    return rows.assign(after=rows.event_at - rows.session_start)


def test_the_records_and_the_year(run, sessions):
    assert run("raw_tables").sizes["sessions"] == sessions.session_id.nunique()
    assert sessions.engaged.equals(sessions.pageviews >= 3)
    year = run("year")
    assert year.per_day[2] == (sessions.session_start.dt.month == 2).sum() / 28
    assert year.per_day.idxmax() == year.social.idxmax() == 7
    assert year.per_day[[1, 12]].min() > year.per_day[6]
    assert year.social[12] > year.social[6] > year.social[1]


def test_the_first_page_is_logged_as_landing_whatever_it_shows(events, sessions):
    first = ~events.session_id.duplicated()
    assert first.equals(events.page == "landing")
    assert set(events.page[~first]) == {"product", "cart", "other"}
    left = sessions[(sessions.landing_page == "product") & (sessions.pageviews == 1)]
    assert set(left.product_views) == {0}


def test_grouping_is_as_in_pandas(run, sessions):
    mobile = sessions[sessions.device == "mobile"].groupby("channel").engaged
    rows = run("by_channel").rows
    assert rows.n_sessions.tolist() == mobile.size().tolist()
    assert rows.n_engaged.tolist() == mobile.sum().tolist()


def test_null_joins_to_nothing_in_sql_but_not_in_pandas(run):
    joins = run("joins")
    assert joins.rows.session_id.tolist() == [1, 1, 2, 3]
    assert joins.rows["item"].fillna("").tolist() == ["cup", "pot", "", ""]
    assert "jug" in joins.sessions.merge(joins.orders, how="left")["item"].tolist()


@pytest.mark.parametrize("name", ["obvious", "repaired"])
def test_each_table_has_the_rows_and_labels_of_its_definition(run, request, name):
    shown, expected = run(f"{name}_table"), request.getfixturevalue(name)
    columns = ["session_id", "converted"]
    assert np.array_equal(shown.table[columns], expected[columns].astype(int))
    assert shown.n == len(expected)
    assert shown.rate == pytest.approx(expected.converted.mean())


def test_the_obvious_table(run, obvious):
    assert run("obvious_table").n == len(obvious)
    assert run("obvious_table").rate == pytest.approx(obvious.converted.mean())


def test_1_earlier_buyers_stay_in_as_zeros(run, obvious):
    stale, expected = run("stale"), obvious[obvious.wait < pd.Timedelta(0)]
    assert stale.n == expected.session_id.nunique()
    assert expected.first_order_at.isna().all()
    assert not stale.rows.converted.any()
    assert (stale.rows.bought.head(3).dt.year == 2024).all()


def test_1_repeated_customers_double_their_sessions(run, obvious):
    assert run("doubled").n == obvious.session_id.duplicated().sum()
    assert (run("doubled").rows.copies == 2).all()


def test_2_anonymous_sessions_are_all_zeros(run, obvious):
    anonymous = run("anonymous")
    assert anonymous.share == pytest.approx(obvious.customer_id.isna().mean())
    assert not anonymous.rows.converted.any()
    known = obvious.dropna(subset="customer_id")
    assert anonymous.rate_without == pytest.approx(known.converted.mean())


def test_3_an_earlier_export_loses_exactly_the_rows_shown(run, tables, obvious):
    cut = pd.Timestamp("2025-03-01", tz="UTC")
    past = {
        "sessions": tables["sessions"][tables["sessions"].session_start < cut],
        "orders": tables["orders"][tables["orders"].order_at < cut],
    }
    then = run_query(sql_text("obvious.sql"), tables | past)
    ones = obvious.session_id[obvious.converted]
    lost = then.session_id[(then.converted == 0) & then.session_id.isin(ones)]
    assert run("unfinished").rows.session_id.tolist() == lost.tolist()
    assert run("unfinished").n == len(lost) > 1
    assert obvious.wait[obvious.converted].median() < pd.Timedelta(hours=1)


def test_4_orders_are_shared_only_before_the_repair(run, obvious, repaired):
    counts = obvious[obvious.converted].groupby("customer_id").session_id.nunique()
    assert run("shared").n == (counts > 1).sum()
    assert repaired.customer_id[repaired.converted].is_unique


def test_4_the_rule_drops_the_quick_returns(run, sessions, obvious, repaired):
    gaps, known = run("gaps"), sessions.dropna(subset="customer_id")
    quick = known.groupby("customer_id").session_start.diff() < DAY
    assert (gaps.n, gaps.share) == (quick.sum(), pytest.approx(quick.mean()))
    gone = obvious[~obvious.session_id.isin(repaired.session_id)]
    either = gone.customer_id.isna() | gone.session_id.isin(known.session_id[quick])
    assert either.mean() > 0.95


def test_4_the_customer_shown_orders_in_the_dropped_session(run, sessions, repaired):
    shown = run("gaps").shown
    visits = sessions[sessions.customer_id == 259]
    assert (
        shown.visited == visits.session_start.dt.strftime("%b %d %H:%M").values
    ).all()
    assert shown.verdict.tolist() == ["keep", "keep", "drop"]
    assert WAIT < visits.wait.iloc[2] < pd.Timedelta(minutes=30)
    assert repaired.converted[repaired.customer_id == 259].tolist() == [False, True]


def test_5_many_view_nothing_after_the_prediction_time(events, repaired):
    stayed = repaired.session_id.isin(events.session_id[events.after > WAIT])
    assert stayed.mean() < 0.7
    assert repaired.converted[~stayed].mean() < repaired.converted.mean() / 10


def test_5_totals_run_past_the_prediction_time(run, events):
    rows = run("future").rows.set_index("session_id")
    early = events[events.after <= WAIT].groupby("session_id").size()
    assert rows.at_5_min.tolist() == early[rows.index].tolist()
    assert (rows.at_start.head(3) == 1).all()
    assert (rows.pageviews > rows.at_5_min).head(3).all()


def test_5_most_of_the_gap_opens_late(run, repaired):
    so_far = np.array(run("browsing").so_far)
    early = run("repaired_table").table.groupby("converted").product_views.mean()
    whole = repaired.groupby("converted").product_views.mean()
    assert so_far[:, 5] == pytest.approx(early.to_numpy())
    assert so_far[:, 30] == pytest.approx(whole.to_numpy())
    gap = so_far[1] - so_far[0]
    assert 0 < gap[5] < gap[30] / 2


def test_5_some_have_ordered_by_the_prediction_time(run, obvious):
    soon = obvious[obvious.converted & (obvious.wait <= WAIT)]
    assert run("too_soon").n == soon.session_id.nunique()


def test_6_only_a_stale_row_keeps_an_order_at_the_start(run, sessions, obvious):
    boundary, now = run("boundary"), pd.Timedelta(0)
    assert boundary.kept == obvious.session_id[obvious.wait == now].nunique()
    assert boundary.kept + boundary.dropped == (sessions.wait == now).sum()
    assert (boundary.rows.converted.fillna(0) == boundary.rows.stale).all()


def test_7_a_blind_split_puts_the_year_and_customers_on_both_sides(run, obvious):
    rows = run("blind_split").rows
    assert (rows.first_day == "2025-01-01").tolist() == [True, True]
    assert (rows.last_day == "2025-12-31").tolist() == [True, True]
    known = obvious.dropna(subset="customer_id")
    odd = known.session_id % 2 == 1
    assert known.customer_id[odd].isin(known.customer_id[~odd]).mean() > 0.3


def test_january_has_the_most_rows_without_a_history(run, sessions, repaired):
    first = sessions.drop_duplicates("customer_id").session_id
    month = repaired.session_start.dt.month
    expected = repaired.session_id.isin(first).groupby(month).mean()
    assert run("repaired_table").no_history.tolist() == pytest.approx(expected.tolist())
    assert expected.idxmax() == 1


def test_every_count_of_the_audit_fails_before_and_passes_after(run, sessions, obvious):
    audit, known = run("audit"), obvious.dropna(subset="customer_id")
    quick = sessions.groupby("customer_id").session_start.diff() < DAY
    label = (obvious.wait > WAIT) & (obvious.wait <= DAY)
    assert audit.before.to_dict() == {
        "already_bought": (obvious.wait <= WAIT).sum(),
        "doubled": obvious.session_id.duplicated().sum(),
        "anonymous": obvious.customer_id.isna().sum(),
        "unfinished": (known.session_start + DAY >= END).sum(),
        "overlapping": known.session_id.isin(sessions.session_id[quick]).sum(),
        "wrong_label": (obvious.converted != label).sum(),
    }
    assert audit.before.all()
    assert not audit.after.any()
    copies = obvious.session_id[obvious.wait <= WAIT].duplicated().sum()
    assert audit.before.already_bought == run("stale").n + run("too_soon").n + copies


@pytest.mark.parametrize("label", [0, 1, np.nan])
def test_the_audit_finds_wrong_labels(tables, repaired, label):
    candidate = repaired[["session_id"]].assign(converted=label)
    counts = run_query(sql_text("audit.sql"), tables | {"candidate": candidate})
    assert counts.wrong_label[0] == (repaired.converted != label).sum()


def test_an_empty_table_passes_the_audit_but_leaves_orders_unexplained(tables):
    table = load_training()
    empty = tables | {"candidate": table.head(0)}
    assert not run_query(sql_text("audit.sql"), empty).to_numpy().any()
    fates = run_query(sql_text("order_fates.sql"), empty).set_index("fate").n_orders
    assert fates["unexplained"] > 0.99 * table.converted.sum()


def test_every_first_order_is_accounted_for(run, tables, sessions, repaired):
    first = tables["orders"].groupby("customer_id").order_at.min()
    first = first[first.dt.year == 2025]
    soon = sessions.wait.between(pd.Timedelta(0), WAIT)
    late = sessions.wait.between(WAIT, DAY, inclusive="right") & (
        sessions.session_start + DAY >= END
    )
    ones = repaired.customer_id[repaired.converted]
    rest = ~sessions.customer_id.isin(ones)
    fates = run("order_fates")
    assert fates.n == len(first)
    assert fates.counts.too_soon == run("too_soon").n + run("boundary").dropped
    assert fates.counts.to_dict() == {
        "labels_a_row": len(ones),
        "anonymous": (~first.index.isin(sessions.customer_id.dropna())).sum(),
        "too_soon": sessions.customer_id[soon & rest].nunique(),
        "unfinished": sessions.customer_id[late & rest].nunique(),
    }


def test_the_labels_follow_the_truth(run, repaired):
    truth, p = run("against_truth"), load_training().true_probability
    assert truth.true_rate == pytest.approx(np.sum(p) / len(repaired))
    assert abs(repaired.converted.sum() - p.sum()) < 2 * np.sqrt(p @ (1 - p))
    z = (truth.observed - truth.expected) / truth.spread
    assert -2.5 < z[1] < -2
    assert 2 < z[3] < 2.5
    assert (z.drop([1, 3]).abs() < 2).all()
    assert set(truth.expected.nsmallest(3).index) == {7, 9, 10}


def test_duckdb_behaves_as_the_table_of_differences_says():
    rows = run_query("SELECT 1 / 0, EXP(1000)", {})
    assert rows.to_numpy().tolist() == [[np.inf, np.inf]]
    empty = "SELECT COUNTIF(x > 0) AS n FROM (SELECT 1 AS x) WHERE x = 2"
    assert duckdb.sql(empty).fetchall() == [(None,)]
    assert run_query(empty, {}).n[0] == 0
    assert run_query("SELECT SAFE_DIVIDE(1, 0) AS x", {}).x.isna().all()


def test_the_log_odds_of_a_recorded_one():
    z, a = np.linspace(-8, 3, 12), 0.15
    derived = z + np.log(1 - a) - np.log(1 + a * np.exp(z))
    assert derived == pytest.approx(logit((1 - a) * expit(z)))


def test_the_bug_loses_the_sessions_without_a_cart_view(run, events, sessions):
    carts = events[(events.page == "cart") & (events.after <= WAIT)]
    views = carts.session_id.value_counts().reindex(sessions.session_id, fill_value=0)
    expected = np.bincount(views).tolist()
    assert run("join_mended").rows.n_sessions.tolist() == expected
    assert run("join_bug").rows.n_sessions.tolist() == expected[1:]


def test_the_reorder_labels_are_as_in_pandas(run, tables):
    times, month = tables["orders"].groupby("customer_id").order_at, 30 * DAY
    first = times.min()
    wait = tables["orders"].order_at - times.transform("min")
    again = tables["orders"].customer_id[(wait > pd.Timedelta(0)) & (wait <= month)]
    buyers = first.index[(first.dt.year == 2025) & (first + month < END)]
    expected = np.bincount(buyers.isin(again)).tolist()
    assert run("reorders").rows.n_customers.tolist() == expected


def test_the_exercise_agrees_with_the_repaired_table(run, sessions, repaired):
    exercise = run("exercise_label")
    assert "FAIL" not in exercise.printed
    rows = sessions.dropna(subset="customer_id").drop_duplicates("customer_id")
    order = (rows.wait.dt.total_seconds() / 60).fillna(np.inf)
    end = (END - rows.session_start).dt.total_seconds() / 60
    got = [exercise.label(0, *times) for times in zip(order, end, strict=True)]
    labels = repaired.set_index("session_id").converted.astype(int)
    assert got == labels.reindex(rows.session_id, fill_value=-1).tolist()
