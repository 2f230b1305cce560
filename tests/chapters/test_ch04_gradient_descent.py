"""Chapter 4's values and claims, held against independent answers."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy.optimize import least_squares, minimize
from scipy.special import expit, logit
from scipy.stats import entropy, zscore
from sklearn.linear_model import LogisticRegression

from lessons_code.data import load_titanic, titanic, titanic_features
from lessons_code.logistic import (
    ConvergenceError,
    gradient,
    gradient_descent,
    log_loss_from_z,
    standardise,
)


@pytest.fixture(scope="module")
def run(example):
    return lambda name: example(f"ch04_gradient_descent/{name}")


def logit_fit(X, y):
    return sm.Logit(np.asarray(y), sm.add_constant(np.asarray(X))).fit(disp=0)


@pytest.fixture(scope="module")
def reference():
    features, y = titanic_features()
    return logit_fit(zscore(features.to_numpy()), y)


@pytest.fixture(scope="module")
def raw_reference():
    return logit_fit(*titanic_features())


def test_the_walk_reaches_the_share_of_survivors_in_shrinking_steps(run):
    walk = run("downhill")
    assert walk.p_end == pytest.approx(500 / 1309, abs=1e-3)
    assert (np.diff(np.abs(np.diff(walk.path))) < 0).all()
    assert walk.baseline == pytest.approx(entropy([500, 809]), abs=1e-5)


def test_three_rows_have_the_slopes_worked_by_hand(run):
    rows = run("three_rows")
    assert_allclose([*rows.dw, rows.db], [-1, 1 / 2, -1 / 6])
    assert_allclose(np.append(*gradient(rows.X, rows.y, [0, 0], 0)), [-1, 0.5, -1 / 6])
    assert log_loss_from_z(rows.y, rows.X @ [0.1, -0.05] + 1 / 60) < np.log(2)


def test_the_sigmoids_slope_peaks_at_a_quarter(run):
    curve = run("sigmoid_slope")
    assert_allclose(curve.slope, 1 / (4 * np.cosh(curve.z / 2) ** 2))
    assert curve.slope.max() == pytest.approx(0.25)


def test_derived_and_measured_slopes_match_the_score_of_statsmodels(run):
    check = run("gradient_check")
    score = sm.Logit(check.y, sm.add_constant(check.X)).score([check.b, *check.w])
    expected = np.roll(-score / 20, -1)
    assert_allclose(check.derived, expected)
    assert_allclose(check.measured, expected, atol=1e-8)
    assert "gap < 1e-8: True" in check.printed


def test_only_the_curve_that_is_not_convex_traps_the_walk(run):
    curves = run("convex")
    assert_allclose(curves.ends[:2], -0.25, atol=1e-3)
    left, _, right = np.sort(np.roots([3.2, 0, -3.2, 0.4]))
    assert_allclose(curves.ends[2:], [left, right], atol=1e-3)
    assert curves.valleys(right) > curves.valleys(left)


def test_the_second_derivative_along_a_line_is_as_derived(reference):
    X1, y = reference.model.exog, reference.model.endog
    rng = np.random.default_rng(0)
    for start, direction in rng.normal(size=(10, 2, 5)):
        z, a, h = X1 @ start, X1 @ direction, 1e-3
        losses = [log_loss_from_z(y, z + t * a) for t in (-h, 0, h)]
        derived = np.mean(expit(z) * expit(-z) * a**2)
        assert np.diff(losses, 2)[0] / h**2 == pytest.approx(derived, rel=1e-4)


def test_a_column_for_every_class_is_redundant():
    features, y = titanic_features()
    with pytest.raises(ValueError, match="column 2"):
        gradient_descent(pd.get_dummies(features["pclass"]), y)


def test_doubling_a_separating_line_always_lowers_the_loss():
    z = np.arange(4) - 1.5
    losses = [log_loss_from_z([0, 0, 1, 1], 2**k * z) for k in range(7)]
    assert (np.diff(losses) < 0).all()
    assert 0 < losses[-1] < 1e-12


def test_every_child_in_second_class_survived():
    children = load_titanic().query("pclass == 2 and age < 13")
    assert children["survived"].tolist() == [1] * 24


def test_on_the_raw_columns_the_loss_rises_at_once_and_never_settles(raw_reference):
    model, theta, losses = raw_reference.model, np.zeros(5), []
    X1, y = model.exog, model.endog
    for _ in range(5000):
        losses.append(log_loss_from_z(y, X1 @ theta))
        theta = theta - 0.1 * X1.T @ (expit(X1 @ theta) - y) / 1309
    assert losses[1] > losses[0]
    assert np.ptp(losses[-100:]) > 1


def test_the_table_has_the_published_counts(run):
    table = run("titanic_table")
    assert (table.n, table.survivors) == (1309, 500)
    assert (table.missing["age"], table.missing["fare"]) == (263, 1)
    assert table.third == 208


@pytest.mark.parametrize("name", ["titanic_fit", "numpy_fit", "mended_fit"])
def test_each_fit_is_the_maximum_likelihood_estimate(run, reference, name):
    fit = run(name)
    assert_allclose([fit.b, *fit.w], reference.params, atol=5e-7)
    assert not fit.warned


def test_the_loss_is_that_of_statsmodels(run, reference):
    assert run("titanic_fit").loss == pytest.approx(-reference.llf / 1309)


def test_the_accuracy_and_the_mean_passenger_are_those_of_statsmodels(run, reference):
    fit = run("titanic_fit")
    assert fit.accuracy == pytest.approx(np.trace(reference.pred_table()) / 1309)
    assert fit.p_at_mean == pytest.approx(expit(reference.params[0]))
    assert fit.p_at_mean < 500 / 1309 - 0.03


def test_weights_per_unit_are_those_of_a_fit_on_the_raw_columns(run, raw_reference):
    fit = run("titanic_fit")
    assert_allclose(fit.per_unit, raw_reference.params[1:], atol=1e-6)
    assert fit.sd["male"] == pytest.approx(np.sqrt(843 * 466) / 1309)
    by_counting = logit(161 / 843) - logit(339 / 466)
    assert fit.per_unit["male"] == pytest.approx(by_counting, abs=0.1)


def test_correlated_columns_need_more_steps_though_an_optimum_exists():
    features, y = titanic_features()
    X = standardise(features.assign(both=features["male"] * features["pclass"]))
    with pytest.raises(ConvergenceError, match="max_steps"):
        gradient_descent(X, y)
    assert logit_fit(X, y).mle_retvals["converged"]


def test_the_fit_stops_at_the_first_flat_point(run, reference):
    theta, steps = np.zeros(5), 0
    while np.abs(slopes := reference.model.score(theta) / 1309).max() >= 1e-8:
        theta, steps = theta + 0.1 * slopes, steps + 1
    assert run("numpy_fit").steps == steps


def test_stopping_early_changes_none_of_the_six_decimals(run):
    bare, stopped = run("titanic_fit"), run("numpy_fit")
    for value in [*bare.w, bare.b]:
        assert f"{value:.6f}" in stopped.printed


def test_the_fare_gains_weight_and_gives_most_of_it_back(run, reference):
    curve = run("loss_curve")
    assert curve.baseline == pytest.approx(entropy([500, 809]))
    assert curve.lowest == pytest.approx(-reference.llf / 1309)
    assert curve.losses[0] == pytest.approx(np.log(2))
    assert (np.diff(curve.losses) < 0).all()
    fare = np.array(curve.weights)[:, 3]
    assert 0 < fare[-1] < fare.max() / 2
    features, y = titanic_features()
    assert features["fare"].corr(y) > 0.2
    assert features["fare"].corr(features["pclass"]) < -0.5


def test_each_setting_closes_part_of_the_gap_to_scikit_learn(run):
    comparison = run("against_sklearn")
    default, unpenalised, tight = comparison.gaps
    assert default == pytest.approx(0.01, abs=1e-3)
    assert unpenalised == pytest.approx(6e-4, abs=5e-5)
    assert tight < 1e-6
    shown = comparison.table.round(6)
    assert shown["ours"].equals(shown["C=inf,tol"])
    assert comparison.models["C=inf,tol"].n_iter_[0] < comparison.steps / 50


def test_the_default_of_scikit_learn_minimises_the_penalised_loss(run, reference):
    comparison = run("against_sklearn")
    model = comparison.models["default"]
    assert (model.solver, model.C, model.tol) == ("lbfgs", 1, 1e-4)
    w = model.coef_[0]
    score = reference.model.score(np.append(model.intercept_, w))
    assert np.abs(np.append(0, w) - score).max() / 1309 < 1e-4
    assert np.linalg.norm(w) < np.linalg.norm(comparison.w)
    assert w[3] > comparison.w[3] > 0


def test_a_penalty_on_class_alone_raises_the_weight_of_the_fare(reference):
    model = reference.model
    best = minimize(lambda t: t[1] ** 2 / 2 - model.loglike(t), reference.params).x
    assert best[4] > reference.params[4] + 1e-3


def test_with_a_penalty_the_units_change_the_predictions(reference):
    X, y = reference.model.exog[:, 1:], reference.model.endog
    p = LogisticRegression().fit(X / 100, y).predict_proba(X / 100)[:, 1]
    assert np.abs(p - reference.predict()).max() > 0.3


@pytest.mark.parametrize(
    ("settings", "matches"),
    [({}, True), ({"C": np.inf}, True), ({"class_weight": "balanced"}, False)],
)
def test_the_total_survives_a_penalty_but_not_weighting(reference, settings, matches):
    X, y = reference.model.exog[:, 1:], reference.model.endog
    model = LogisticRegression(**settings).fit(X, y)
    gap = abs(model.predict_proba(X)[:, 1].sum() - 500)
    assert (gap < 1309 * model.tol) == matches


def test_totals_match_only_for_groups_with_a_column(run, reference):
    totals = run("totals")
    assert totals.sum_y == [500, 161, 339, 75]
    assert_allclose(totals.sum_p[:3], totals.sum_y[:3], atol=1e-3)
    men = load_titanic().query("pclass == 3 and sex == 'male'").index
    expected = reference.predict()[men].sum()
    assert totals.sum_p[3] == pytest.approx(expected)
    assert expected < 55


def test_new_passengers_score_as_in_a_fit_on_the_raw_columns(run, raw_reference):
    expected = raw_reference.predict([[1, 1, 0, 30, 80], [1, 3, 1, 25, 8]])
    assert_allclose(run("new_passengers").p, expected, atol=1e-6)


def test_unscaled_passengers_get_no_hope_and_no_warning(run):
    wrong = run("unscaled_passengers")
    assert wrong.p.max() < 1e-4
    assert not wrong.warned


def test_one_missing_fare_spoils_every_weight_in_silence(run):
    wrong = run("missing_fare")
    assert np.isnan(wrong.X).sum() == 1
    assert np.isnan(wrong.w).all()
    assert wrong.accuracy == pytest.approx(809 / 1309)
    assert not wrong.warned


def test_the_checked_functions_name_the_missing_fare(run):
    with pytest.raises(ValueError, match="row 1225, column 3"):
        run("missing_fare_refused")


def test_the_one_line_edit_reads_a_file_with_kaggles_column_names(
    tmp_path, monkeypatch
):
    rows = load_titanic().sample(891, random_state=0)
    rows.rename(columns=str.capitalize).to_csv(tmp_path / "train.csv", index=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        titanic,
        "load_titanic",
        lambda: pd.read_csv("train.csv").rename(columns=str.lower),
    )
    features, y = titanic_features()
    X = standardise(features)
    w, b, _ = gradient_descent(X, y)
    model = LogisticRegression(C=np.inf, tol=1e-10).fit(X, y)
    assert X.shape == (891, 4)
    assert_allclose([*w, b], np.append(model.coef_, model.intercept_), atol=1e-5)


def test_two_groups_have_the_closed_form(run):
    rows = run("exercise_step")
    assert_allclose(logit_fit(rows.X, rows.y).params, [-np.log(3), np.log(9)])


def test_weights_convert_to_the_original_units(run, raw_reference):
    fit = run("original_units")
    assert_allclose([fit.b_raw, *fit.w_raw], raw_reference.params, atol=1e-5)
    assert fit.ten_years == pytest.approx(np.exp(10 * raw_reference.params[3]))
    assert "same log-odds: True" in fit.printed


def test_the_bug_minimises_the_squared_error(run, reference):
    X1, y = reference.model.exog, reference.model.endog
    best = least_squares(lambda t: expit(X1 @ t) - y, np.zeros(5), ftol=1e-14).x
    wrong = run("suspect_fit")
    assert_allclose([wrong.b, *wrong.w], best, atol=1e-4)
    assert wrong.total == pytest.approx(expit(X1 @ best).sum(), abs=0.01)
    assert 0 < wrong.loss + reference.llf / 1309 < 0.01


def test_the_solution_passes_its_checks(run):
    lines = run("exercise_step").printed.splitlines()
    assert [line.split()[0] for line in lines] == ["ok"] * 3
