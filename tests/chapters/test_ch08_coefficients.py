"""Chapter 8's values and claims, against independent answers."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from pytest import approx
from scipy.special import expit, logit
from scipy.stats import norm

from lessons_code.data import load_titanic, titanic_features


@pytest.fixture
def run(example):
    return lambda name: example(f"ch08_coefficients/{name}")


@pytest.fixture(scope="module")
def passengers():
    X, y = titanic_features()
    return X.assign(survived=y)


@pytest.fixture(scope="module")
def males():
    return load_titanic().query("sex == 'male' and age > 0")


def reference(terms, table):
    return smf.logit(f"survived ~ {terms}", table).fit(disp=False)


def shares(passengers):
    return passengers.pivot_table("survived", "male", "pclass").to_numpy()


def binned(model, males):
    """Each tenth's mean residual and its limit, without pandas' binning."""
    edges = np.percentile(males["age"], range(10, 100, 10))
    index = np.digitize(males["age"], edges, right=True)
    p, size = model.predict(), np.bincount(index)
    residual = np.bincount(index, males["survived"] - p) / size
    return residual, 1.96 * np.sqrt(np.bincount(index, p * (1 - p))) / size


FULL = "pclass + male + age + fare"
SPLINE = "bs(age, knots=[15, 30, 45], degree=1)"
# The true share who buy: a row for casual and for keen, without and with the pop-up.
BUY = expit(np.array([[-3, -3.5], [0, -0.5]]))
SEEN = np.array([[0.63, 0.07], [0.03, 0.27]])
OBSERVED = (BUY * SEEN).sum(axis=0) / SEEN.sum(axis=0)
FORCED = np.array([0.7, 0.3]) @ BUY


def test_odds_ratios(run, passengers):
    got = run("odds_ratios")
    model = reference("pclass + male + I(age / 10) + I(fare / 10)", passengers)
    assert got.w * [1, 1, 10, 10] == approx(model.params.to_numpy()[1:])
    assert got.ratio == approx(np.exp(model.params.to_numpy()[1:]))
    ends = np.exp(model.conf_int().to_numpy()[1:])
    assert np.column_stack([got.low, got.high]) == approx(ends, rel=1e-4)
    assert got.low[3] < 1 < got.high[3]
    assert abs(100 * got.w[2]) > np.abs(got.w).max()


def test_risk_ratios(run):
    assert run("risk_ratio").p1 == approx([1 / 34, 1 / 4, 3 / 4, 27 / 28])
    assert run("risk_ratio").ratio[2] == approx(1.5)
    curve = run("risk_curves")
    assert curve.p1 / curve.p0 == approx(3 / (1 + 2 * curve.p0))


def test_marginal_effects(run, passengers):
    got = run("points")
    effects = reference(FULL, passengers).get_margeff(dummy=True)
    assert [got.gaps.mean(), got.per_year] == approx(100 * effects.margeff[1:3])
    assert got.steepest == approx(25 * reference(FULL, passengers).params["age"])
    assert abs(got.per_year) < abs(got.steepest)
    assert np.ptp(got.gaps) > 20
    assert run("parallel_lines").gaps[:2].min() > np.abs(got.gaps).max() + 5

    interval = run("points_interval")
    assert interval.gap == approx(-100 * effects.margeff[1])
    delta_method = -100 * effects.conf_int()[1]
    assert [interval.high, interval.low] == approx(delta_method, abs=0.5)


def test_sampling_by_label_keeps_only_the_odds_ratio():
    cells = pd.DataFrame({"x": [0, 0, 1, 1], "survived": [1, 0, 1, 0]})
    whole, thinned = (
        reference("x", cells.loc[cells.index.repeat(counts)])
        for counts in ([10, 90, 30, 70], [10, 9, 30, 7])
    )
    assert (thinned.params - whole.params).tolist() == approx([np.log(10), 0], abs=1e-8)
    before, after = (m.get_margeff(dummy=True).margeff[0] for m in (whole, thinned))
    assert after - before > 0.05


def test_reference_levels(run, passengers):
    got = run("reference_level")
    first, third = got.weights["class_1"], got.weights["class_3"]
    for level, weights in (1, first), (3, third):
        model = reference(f"C(pclass, Treatment({level})) + male", passengers)
        assert weights == approx(model.params.to_numpy()[1:])
    assert got.same
    assert first[0] < 0 < third[1]
    assert first[0] - first[1] == approx(third[1])


def test_interaction(run, passengers):
    got, lines = run("interaction"), run("parallel_lines")
    plain = reference("C(pclass) + male", passengers)
    crossed = reference("C(pclass) * male", passengers)
    female, male = logit(shares(passengers))
    assert got.ratios == approx(np.exp(male - female))
    assert 2 * (crossed.llf - plain.llf) == approx(got.D)
    assert got.w[4] > 0
    assert np.array(lines.shares) == approx(shares(passengers))
    fitted = shares(passengers.assign(survived=plain.predict()))
    assert np.array(lines.fitted) == approx(fitted)
    assert lines.gaps == approx(100 * (expit(female) - expit(male)))
    assert abs(female[2]) < 0.05


def test_neither_sex_has_the_shared_odds_ratio_for_age(run, passengers):
    got, shared = run("age_by_sex"), run("odds_ratios")
    w = reference("pclass + male * age + fare", passengers).params
    assert got.female == approx(np.exp(10 * w["age"]))
    assert got.male == approx(np.exp(10 * (w["age"] + w["male:age"])))
    assert got.male < shared.low[2] < shared.high[2] < got.female
    for age in 0, 30:
        gap = w["male"] + age * w["male:age"]
        assert f"(age - {age}):\n  weight of male {gap:.2f}" in got.printed


def test_binned_residuals(run, males):
    got = run("binned_residuals")
    residual, limit = binned(reference("age", males), males)
    assert got.n == len(males)
    assert got.residual.to_numpy() == approx(residual)
    assert got.limit.to_numpy() == approx(limit)
    assert got.bins["age"].max().iloc[0] >= 15  # the whole of childhood
    assert residual[0] > limit[0]
    assert residual[1:3].max() < -0.05
    assert np.flatnonzero(np.abs(residual) > limit).tolist() == [0, 1]


def test_the_splines_residuals_stay_inside_the_band(run, males):
    got = run("age_curves")
    residual, limit = binned(reference(SPLINE, males), males)
    assert got.residual.to_numpy() == approx(residual, abs=1e-7)
    assert got.limit.to_numpy() == approx(limit)
    assert (np.abs(residual) < limit).all()


def test_shapes(run, males):
    got = run("age_shapes")
    line, log, spline = (reference(t, males) for t in ("age", "np.log(age)", SPLINE))
    one_knot = reference("bs(age, knots=[15], degree=1)", males)
    models = line, log, spline, one_knot
    assert list(got.aic.values()) == approx([model.aic for model in models])
    assert one_knot.aic < spline.aic < log.aic < line.aic
    assert abs(got.weights["one knot"].sum()) < 0.002
    assert got.slopes[1] > 0
    assert got.weights["line"][0] == approx(line.params["age"])
    ages = pd.DataFrame({"age": [5, 6, 20, 21, 35, 36, 50, 51]})
    step = logit(log.predict(2 * ages)) - logit(log.predict(ages))
    assert np.exp(step.to_numpy()) == approx(got.doubling)
    z = logit(spline.predict(ages).to_numpy())
    assert got.slopes == approx(z[1::2] - z[::2])
    assert np.abs(got.slopes[1:]).max() < abs(got.slopes[0]) / 3


def test_an_independent_feature_shrinks_the_weight_but_not_the_points(run):
    got = run("left_out")
    x, mass = np.polynomial.hermite_e.hermegauss(80)
    mass /= mass.sum()
    p = expit(x[:, None] + 2 * x)
    # The smaller model's limit solves its score equation.
    grid = np.linspace(0.5, 1, 501)
    score = (expit(grid[:, None] * x) - p @ mass) @ (mass * x)
    assert got.weights == approx([1, grid[np.abs(score).argmin()]], abs=0.02)
    assert got.points == approx([100 * mass @ (p * (1 - p)) @ mass] * 2, abs=0.3)


def test_the_average_curve_is_flatter(run):
    got = run("flatter_average")
    x2 = np.linspace(-8, 8, 801)
    exact = expit(got.x1[:, None] + 2 * x2) @ norm.pdf(x2) * 0.02
    assert got.average == approx(exact, abs=1e-3)
    assert np.gradient(got.average, got.x1).max() < 0.16


def test_the_confounder_flips_the_sign(run):
    got, groups = run("popup_naive"), run("popup_groups")
    assert got.w[0] == approx(np.diff(logit(OBSERVED))[0], abs=3 * got.se)
    counts = np.bincount(2 * got.popup + got.y)
    assert got.se == approx(np.sqrt((1 / counts).sum()))
    assert got.ratio == approx(counts[0] * counts[3] / (counts[1] * counts[2]))
    assert got.today == approx((BUY * SEEN).sum(), abs=0.003)
    assert got.promised == approx(got.y[got.popup].mean())
    assert got.delivered == approx(FORCED[1], abs=0.002)
    assert got.without == approx(FORCED[0], abs=0.002)
    assert got.delivered < got.today < got.without < got.promised
    assert groups.mix == approx([1 / 22, 27 / 34])
    assert groups.overall == approx(OBSERVED)


def test_adjusting_and_randomising_recover_the_sign(run):
    got = run("popup_mended")
    assert got.adjusted == approx(-0.5, abs=0.08)
    assert got.randomised == approx(np.diff(logit(FORCED))[0], abs=0.05)
    assert -0.5 < got.randomised < 0
    assert got.points == approx(100 * np.diff(FORCED)[0], abs=0.7)


def test_the_collider_flips_the_sign(run):
    got = run("popup_collider")
    columns = {"survived": got.y, "popup": got.popup, "stayed": got.stayed}
    table = pd.DataFrame(columns, dtype=int)
    assert got.adjusted == approx(reference("popup + stayed", table).params["popup"])
    assert got.alone == approx(np.diff(logit(FORCED))[0], abs=0.05)
    assert got.adjusted > 0.1
    stay = np.array([[0.7], [0.3]]) * expit(np.array([[-1, -4], [4, 1]]))
    assert [got.unseen, got.seen] == approx(stay[1] / stay.sum(axis=0), abs=0.01)


def test_products_must_be_rebuilt(run, passengers):
    female, male = shares(passengers)
    mix = np.bincount(passengers["pclass"])[1:] / len(passengers)
    assert run("product_mended").gap == approx(100 * mix @ (male - female))
    # The bug gives every class the odds ratio of first class.
    shift = logit(male[0]) - logit(female[0])
    own = shares(passengers)[passengers["male"], passengers["pclass"] - 1]
    z0 = logit(own) - shift * passengers["male"]
    assert run("product_bug").gap == approx(
        100 * (expit(z0 + shift) - expit(z0)).mean()
    )
    assert abs(run("product_bug").gap - run("product_mended").gap) > 5


def test_the_exercise(run):
    got = run("exercise_gap")
    assert [line[:2] for line in got.printed.splitlines()] == ["ok"] * 3


@pytest.mark.parametrize("left_behind", [0, 1])
def test_the_last_check_catches_an_answer_that_overwrites_x(run, left_behind):
    got = run("exercise_gap")
    X = got.X.copy()
    assert got.average_gap(X, np.log([9, 3]), logit(0.1), 0) == approx(0.475)
    X[:, 1] = left_behind
    assert got.average_gap(X, np.log([9, 3]), logit(0.1), 0) != approx(0.475)
