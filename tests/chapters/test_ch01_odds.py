"""Chapter 1's values and claims, against counts, SciPy and statsmodels."""

import math
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import special, stats
from scipy.special import expit

from lessons_code.data import load_titanic
from lessons_code.logistic import logit, sigmoid


@pytest.fixture
def run(example):
    return lambda name: example(f"ch01_odds/{name}")


@pytest.fixture(scope="module")
def passengers():
    table = load_titanic()
    return table.fillna({"fare": table["fare"].median()})


@pytest.fixture(scope="module")
def fare_fit(passengers):
    return fitted(passengers["fare"], passengers["survived"]).params


def fitted(X, y):
    return sm.Logit(np.asarray(y), sm.add_constant(np.asarray(X, float))).fit(disp=0)


def printed_numbers(text, columns):
    """The first columns of a printed table, without its header."""
    rows = [line.split()[:columns] for line in text.splitlines()[1:]]
    return np.array(rows, dtype=float)


def test_the_mean_label_is_the_share_who_survived(run):
    rows = run("first_rows")
    assert (rows.n, rows.survivors) == (1309, 500)
    assert rows.share == approx(500 / 1309)


def test_the_least_squares_line_passes_one(run, passengers):
    line = run("straight_line")
    fit = stats.linregress(passengers["fare"], passengers["survived"])
    crossing = (1 - fit.intercept) / fit.slope
    assert (line.w, line.b) == approx((fit.slope, fit.intercept))
    assert line.top_fare == passengers["fare"].max()
    assert line.top_p == approx(fit.intercept + fit.slope * line.top_fare)
    assert line.w > 0 and line.top_p > 1
    assert run("line_figure").crossing == approx(crossing)
    beyond = passengers["fare"][passengers["fare"] > crossing]
    assert beyond.tolist() == [line.top_fare] * line.above_one
    assert passengers.loc[beyond.index, "ticket"].nunique() == 1


def test_the_three_scales(run):
    _, odds, log_odds = run("three_scales").scales
    assert odds == approx([1 / 4, 1, 4])
    assert log_odds == approx(np.log([1 / 4, 1, 4]))


def test_swapping_yes_and_no_flips_the_sign_in_the_table(run):
    p, odds, log_odds = printed_numbers(run("logit_table").printed, 3).T
    assert odds == approx([1 / 99, 1 / 9, 1 / 4, 1, 4, 9, 99], abs=0.005)
    assert log_odds == approx(special.logit(p), abs=0.005)
    assert log_odds == approx(-log_odds[::-1])


def test_counting_gives_the_fit_that_statsmodels_finds(run, passengers):
    counted = run("by_hand")
    fit = fitted(passengers["sex"] == "male", passengers["survived"])
    assert [counted.b, counted.w] == approx(fit.params)
    assert (counted.p_female, counted.p_male) == approx((339 / 466, 161 / 843))


def test_the_odds_ratio_is_not_the_ratio_of_probabilities(run):
    ratios = run("odds_ratio")
    assert ratios.of_odds == approx((161 / 682) / (339 / 127))
    assert ratios.of_odds == approx(math.exp(run("by_hand").w))
    assert ratios.of_p == approx((161 / 843) / (339 / 466))


def test_the_sigmoid_is_steepest_at_its_centre():
    z = np.linspace(-7, 7, 1401)
    slopes = np.gradient(sigmoid(z), z)
    assert (z[slopes.argmax()], slopes.max()) == approx((0, 1 / 4), abs=1e-5)


def test_the_marked_points_of_the_sigmoid(run):
    p = run("sigmoid_curve").p
    assert p == approx(special.expit([-2, 0, 2]))
    assert p[0] + p[2] == approx(1)


def test_a_larger_intercept_moves_a_rising_curve_left(run):
    slider = run("sigmoid_slider")
    for b in 0, 2, -2:
        slider.draw(1, b)
        x, p = slider.ax.lines[-2].get_data()
        assert np.interp(0.5, p, x) == approx(-b, abs=1e-9)


def test_equal_steps_in_fare_move_p_most_near_one_half(run, fare_fit):
    model = run("fare_model")
    b, w = fare_fit
    assert (model.b, model.w) == approx((b, w), rel=1e-4)
    assert (model.step, model.factor) == approx((50 * w, math.exp(50 * w)), rel=1e-4)
    fares, z, odds, p, gains = printed_numbers(model.printed.split("\n\n")[1], 5).T
    assert z == approx(b + w * fares, abs=6e-4)
    assert odds == approx(np.exp(b + w * fares), abs=6e-3)
    assert p == approx(special.expit(b + w * fares), abs=6e-4)
    assert gains == approx(special.expit(b + w * (fares + 50)) - p, abs=1e-3)
    assert gains[0] < gains[1] and (np.diff(gains[1:]) < 0).all()
    assert p[1] < 0.5 < p[2]


def test_the_log_of_the_fare_follows_the_bands_better(run, passengers):
    views = run("two_views")
    fare, y = passengers["fare"], passengers["survived"]
    raw, logged = fitted(fare, y), fitted(np.log1p(fare), y)
    bands = passengers.assign(raw=raw.predict(), logged=logged.predict()).groupby(
        pd.cut(fare, [0, 10, 20, 40, 80, 160, 600], right=False), observed=True
    )
    means = bands[["fare", "survived", "raw", "logged"]].mean()
    assert views.counts.tolist() == bands.size().tolist()
    assert views.centres == approx(means["fare"].tolist())
    assert views.shares == approx(means["survived"].tolist())
    assert views.predicted == approx(means["raw"].tolist(), abs=1e-4)
    grid = views.grid[:, 0]
    assert views.z == approx(np.polyval(raw.params[::-1], grid), abs=1e-3)
    line = np.polyval(logged.params[::-1], np.log1p(grid))
    assert views.z_log == approx(line, abs=5e-3)

    misses = means[["raw", "logged"]].sub(means["survived"], axis=0)
    assert (misses["raw"].iloc[[0, -1]] > 0.08).all()
    assert misses["logged"].abs().mean() < misses["raw"].abs().mean()
    assert logged.llf > raw.llf


def test_the_weight_of_the_fare_all_but_vanishes_beside_the_others(run, fare_fit):
    data = run("fare_model")
    assert abs(fitted(data.X, data.y).params[-1]) < fare_fit[1] / 10
    assert (data.X[data.X[:, 3] >= 80, 0] == 1).mean() > 0.5


def test_predict_in_scikit_learn_rounds_the_probability(run):
    fare = run("fare_model")
    p = fare.model.predict_proba(fare.table)[:, 1]
    assert p == approx(special.expit(fare.b + fare.w * fare.table[:, 0]))
    assert (fare.model.predict(fare.table) == p.round()).all()


@pytest.mark.parametrize(
    ("wrong_yes", "wrong_no", "threshold"), [(9, 1, "0.9"), (5, 95, "0.05")]
)
def test_both_actions_cost_the_same_at_the_threshold(wrong_yes, wrong_no, threshold):
    p = Fraction(wrong_yes, wrong_yes + wrong_no)
    assert p == Fraction(threshold)
    assert wrong_yes * (1 - p) == wrong_no * p


def test_emails_that_round_alike_need_different_actions(run):
    printed = run("rounding").printed
    expected = [[0.7, 1, 2.7, 0.7], [0.99, 1, 0.09, 0.99]]
    assert printed_numbers(printed, 4) == approx(np.array(expected))
    actions = [line.split()[-1] for line in printed.splitlines()[1:]]
    assert actions == ["keep", "discard"]


def test_the_first_form_gives_nan_at_710(run):
    naive = run("overflow_nan")
    assert naive.largest == sys.float_info.max
    assert naive.limit == approx(sys.float_info.max_exp * math.log(2))
    np.testing.assert_array_equal(naive.p, [0, 0.5, 1, np.nan])
    assert "overflow" in str(naive.warned[0].message)


def test_the_second_form_is_right_but_overflows(run):
    naive = run("overflow_negative")
    assert naive.p.tolist() == special.expit(naive.z).tolist()
    assert ["overflow" in str(w.message) for w in naive.warned] == [True]


def test_the_safe_sigmoid_is_right_and_silent(run):
    safe = run("safe_sigmoid")
    assert safe.p.tolist() == [0, 0.5, 1, 1]
    assert safe.back == approx([0.01, 0.2, 0.7])
    assert not safe.warned


def test_a_computed_probability_can_be_exactly_one_or_zero():
    # 1 + 2**-53 rounds to 1, and 2**-1075 rounds to 0.
    one, zero = math.ceil(53 * math.log(2)), math.floor(-1075 * math.log(2))
    assert sigmoid(one - 1) < sigmoid(one) == 1
    assert sigmoid(zero + 1) > sigmoid(zero) == 0
    with pytest.raises(ValueError, match="between 0 and 1"):
        logit(sigmoid(one))


@pytest.mark.filterwarnings("error")
def test_scipys_sigmoid_gives_no_warning():
    assert special.expit([-1000, 1000]).tolist() == [0, 1]


def test_a_coupon_doubles_the_odds_and_not_the_probability(run):
    assert run("coupon_bug").p_with == approx([0.02, 0.4, 1.2])
    assert run("coupon_mended").p_with == approx([2 / 101, 1 / 3, 3 / 4])


def test_the_solution_passes_its_checks_and_matches_scipy(run):
    exercise = run("exercise_predict")
    assert [line.split()[0] for line in exercise.printed.splitlines()] == ["ok"] * 4
    rng = np.random.default_rng(0)
    X, w = rng.normal(size=(5, 3)), rng.normal(size=3)
    expected = [special.expit(0.4 + sum(row * w)) for row in X]
    assert exercise.predict(X, w, 0.4) == approx(expected)


@pytest.mark.parametrize(
    ("answer", "hint"),
    [
        ("np.exp(z) / (1 + np.exp(z))", "exp(z) overflowed"),
        ("1 / (1 + np.exp(-z))", "exp(-z) overflowed"),
    ],
)
def test_the_exercise_fails_an_answer_that_overflows(run, capsys, answer, hint):
    solution = Path(run("exercise_predict").__file__).read_text()
    with pytest.warns(RuntimeWarning):
        exec(solution.replace("return p\n", f"return {answer}\n"), {})
    printed = capsys.readouterr().out
    assert printed.count("FAIL") == 1
    assert hint in printed


def test_the_pencil_exercise(run):
    hours = np.array([[0], [3], [5]])
    p = run("exercise_predict").predict(hours, np.log([2]), math.log(1 / 8))
    assert p == approx([1 / 9, 1 / 2, 4 / 5])


def test_the_sigmoid_slider_draws_the_logistic_curve(example):
    slider = example("ch01_odds/sigmoid_slider")
    for w, b in (1, 0), (-2.5, 3), (0, -4):
        slider.draw(w, b)
        curve, dot = slider.ax.lines[-2:]
        x, p = curve.get_data()
        assert p == pytest.approx(expit(w * x + b))
        assert dot.get_xydata()[0] == pytest.approx([0, expit(b)])
        assert slider.ax.get_title().endswith(f"p = {expit(b):.3f}")
