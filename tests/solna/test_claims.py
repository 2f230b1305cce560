"""What the chapters say about SOLNA holds in five simulated years."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from lessons_code.metrics import calibration_curve, log_loss, psi, roc_auc
from lessons_code.solna import solna_pipeline, split_by_time
from tests.solna.years import SEEDS, training_of


def fit(rows, **options):
    pipeline = solna_pipeline(**options).fit(rows, rows["converted"])
    return lambda new: pipeline.predict_proba(new)[:, 1]


def errors_off(y, p):
    """How many standard errors the number of orders is from the number expected."""
    return (y.sum() - p.sum()) / np.sqrt(np.sum(p * (1 - p)))


def recalibrated(old, new):
    regression = LogisticRegression(C=np.inf).fit(logit(old[["p"]]), old["converted"])
    return regression.predict_proba(logit(new[["p"]]))[:, 1]


@pytest.fixture(scope="module", params=SEEDS)
def year(request):
    table = training_of(request.param).copy()
    train, _ = split_by_time(table, "2025-05-01", "2025-07-01")
    table["p"] = fit(train)(table)
    train, test = split_by_time(table, "2025-05-01", "2025-07-01")
    month = dict(list(table.groupby(table["session_start"].dt.month)))
    return SimpleNamespace(table=table, train=train, test=test, month=month)


def test_the_true_probabilities_are_true(year):
    table = year.table
    for rows in [table, table[table["days_away"].notna()], *year.month.values()]:
        assert abs(errors_off(rows.converted, rows.true_probability)) < 4
    observed, p, n = calibration_curve(table.converted, table.true_probability, 20)
    assert (np.abs(observed - p) < 4 * np.sqrt(p * (1 - p) / n)).all()


def test_the_model_finds_the_truth_in_steady_months(year):
    assert np.abs(year.test.p - year.test.true_probability).mean() < 0.005


def test_the_leak_flatters_and_then_fails(year):
    def leaky(rows):
        return rows.assign(product_views=rows["leaky_product_views"])

    predict, y, honest = fit(leaky(year.train)), year.test.converted, year.test.p
    offline, in_service = predict(leaky(year.test)), predict(year.test)
    assert roc_auc(y, offline) > roc_auc(y, honest) + 0.1
    assert roc_auc(y, in_service) < roc_auc(y, honest) - 0.02
    assert log_loss(y, in_service) > 1.1 * log_loss(y, honest)


def test_accuracy_misleads(year):
    y, p = year.test.converted, year.test.p
    assert (y == 0).mean() > 0.95
    assert ((p >= 0.5) == y).mean() == pytest.approx((y == 0).mean(), abs=0.002)
    assert roc_auc(y, p) > 0.72


def test_balanced_weights_keep_the_auc_and_ruin_the_log_loss(year):
    y, p = year.test.converted, year.test.p
    balanced = fit(year.train, class_weight="balanced")(year.test)
    constant = log_loss(y, np.full(len(y), year.train.converted.mean()))
    assert roc_auc(y, balanced) == pytest.approx(roc_auc(y, p), abs=0.003)
    assert log_loss(y, balanced) > 3 * constant
    assert log_loss(y, p) < 0.93 * constant


def test_covariate_shift_moves_psi_and_spares_calibration(year):
    july = year.month[7]
    assert psi(year.train.p, july.p) > 0.25
    assert july.p.mean() == pytest.approx(july.true_probability.mean(), rel=0.1)


def test_prior_shift_escapes_psi_and_recalibration_mends_it(year):
    september, october = year.month[9], year.month[10]
    y, p, mended = october.converted, october.p, recalibrated(september, october)
    assert psi(year.train.p, p) < 0.05
    assert errors_off(y, p) < -6
    assert roc_auc(y, p) > 0.7
    assert mended.mean() == pytest.approx(october.true_probability.mean(), rel=0.2)
    assert log_loss(y, mended) < log_loss(y, p)


def test_concept_shift_escapes_psi_and_needs_retraining(year):
    november, december = year.month[11], year.month[12]
    y, p, retrained = december.converted, december.p, fit(november)(december)
    mended = recalibrated(november, december)
    assert psi(year.train.p, p) < 0.05
    assert roc_auc(y, p) < roc_auc(year.test.converted, year.test.p) - 0.1
    assert roc_auc(y, retrained) > roc_auc(y, p) + 0.05
    assert log_loss(y, retrained) < log_loss(y, mended) < log_loss(y, p)
