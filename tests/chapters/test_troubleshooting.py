"""Each cure gives the exact answer, and each quoted message is one that occurs."""

import io
import math
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.optimize import brentq
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from lessons_code.data import load_spambase
from lessons_code.logistic import (
    CollinearityError,
    ConvergenceError,
    SeparationError,
    fit,
    gradient_descent,
    log_loss_from_z,
    newton,
)
from lessons_code.workflow import open_csv

PAGES = sorted(Path(__file__).parents[2].glob("docs/*/troubleshooting.md"))
X = np.repeat([[0.0], [1.0]], 4, axis=0)
Y = np.array([1, 0, 0, 0, 1, 1, 1, 0])
W, B = math.log(9), -math.log(3)
EXCEL = b"name,plan\r\n\xee\xe0\x8b\xb4,\x87\x40\r\n"


@pytest.fixture
def cure(example):
    def run(name):
        values = example(f"troubleshooting/{name}")
        assert not values.warned
        return values

    return run


def logit_fit(X, y):
    return sm.Logit(y, sm.add_constant(X)).fit(disp=0)


def textbook_loss():
    p = expit(np.array([40.0]))
    return 0 * np.log(1 - p)


def other_columns():
    model = LogisticRegression().fit(pd.DataFrame(X, columns=["a"]), Y)
    model.predict(pd.DataFrame(X, columns=["b"]))


SYMPTOMS = {
    "RuntimeWarning: divide by zero encountered in log": textbook_loss,
    "invalid value encountered in multiply": textbook_loss,
    "RuntimeWarning: overflow encountered in exp": lambda: np.exp(1000),
    "OverflowError: math range error": lambda: math.exp(1000),
    "operands could not be broadcast together": lambda: (
        np.ones(2) - np.ones((2, 8)) @ (np.ones(8) - Y[:, None])
    ),
    "non-broadcastable output operand": lambda: np.ones(1).__isub__(
        X.T @ (np.ones(8) - Y[:, None])
    ),
    "no convergence in": lambda: gradient_descent(1000 * X, Y, eta=1, max_steps=50),
    "Newton's method did not settle": lambda: newton(X, [*Y[:7], 1]),
    "ConvergenceWarning: lbfgs failed to converge": lambda: LogisticRegression().fit(
        *load_spambase()
    ),
    "PerfectSeparationWarning": lambda: logit_fit([1, 2, 3, 4], [0, 0, 1, 1]),
    "Maximum Likelihood optimization failed to converge": lambda: logit_fit(
        X, [*Y[:7], 1]
    ),
    "LinAlgError: Singular matrix": lambda: np.linalg.inv(
        (X1 := np.hstack([X**0, X, 1 - X])).T @ X1
    ),
    "Input X contains NaN": lambda: LogisticRegression().fit(X * np.nan, Y),
    "The feature names should match those that were passed during fit": other_columns,
    "UnicodeDecodeError: 'utf-8' codec can't decode byte": lambda: pd.read_csv(
        io.BytesIO(EXCEL)
    ),
}


def complaints(action):
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        try:
            action()
        except (ArithmeticError, ConvergenceError, TypeError, ValueError) as error:
            return f"{type(error).__name__}: {error}"
    return "\n".join(f"{w.category.__name__}: {w.message}" for w in warned)


@pytest.mark.parametrize("words", SYMPTOMS)
def test_both_pages_quote_a_real_message(words):
    assert words in complaints(SYMPTOMS[words])
    assert [f"`{words}`" in page.read_text("utf-8") for page in PAGES] == [True, True]


def test_penalty_none_is_retired(cure):
    said = complaints(lambda: LogisticRegression(penalty=None).fit(X, Y))
    old = "FutureWarning: 'penalty' was deprecated"
    assert old in said or "got an unexpected keyword argument 'penalty'" in said
    model = cure("no_penalty").model
    assert [*model.coef_[0], *model.intercept_] == pytest.approx([W, B])


@pytest.mark.parametrize("name", ["eight_rows", "drop_a_level"])
def test_the_exact_answer(cure, name):
    assert [*cure(name).w, cure(name).b] == pytest.approx([W, B])


def test_the_loss_and_the_sigmoid_at_the_extremes(cure):
    np.testing.assert_allclose(cure("loss_from_z").losses, [math.exp(-40), 40])
    assert "True" in cure("loss_from_z").printed
    assert cure("no_overflow").p.tolist() == [0, 0.5, 1]


def test_a_column_of_labels_pairs_every_label_with_every_probability(cure):
    right = -(0.75 * math.log(0.75) + 0.25 * math.log(0.25))
    wrong = -(math.log(0.75) + math.log(0.25)) / 2
    assert cure("column_labels").losses == pytest.approx([wrong, right])
    assert log_loss_from_z(Y[:, None], W * X[:, 0] + B) == pytest.approx(right)


def test_the_default_penalty_shrinks_the_weight(cure):
    # By symmetry b = -w / 2, which leaves one equation.
    shrunk = brentq(lambda w: 4 * expit(w / 2) - 3 + w, 0, W)
    assert cure("default_penalty").w_default == pytest.approx(shrunk)
    assert cure("default_penalty").w_plain == pytest.approx(logit_fit(X, Y).params[1])


@pytest.mark.parametrize("units", ["x / 1000", "Unix time"])
def test_awkward_units_give_one_half(cure, units):
    assert cure("all_one_half").raw[units] == pytest.approx([0.5, 0.5], abs=1e-3)
    assert cure("all_one_half").mended[units] == pytest.approx([0.25, 0.75])


def test_only_newton_reaches_the_maximum(cure):
    assert cure("newton_solver").best == pytest.approx(-907.8827, abs=1e-4)
    assert cure("newton_solver").early == pytest.approx(-908.5, abs=0.05)


def test_separation_and_collinearity_are_named(example):
    with pytest.raises(SeparationError, match="coupon"):
        example("troubleshooting/separated")
    with pytest.raises(SeparationError):
        fit([[1], [2], [3], [4]], [0, 0, 1, 1])
    for remedy in {"firth": True}, {"l2": 1}:
        assert 0 < fit(X, [*Y[:7], 1], **remedy).coef[0] < 4
    with pytest.raises(CollinearityError):
        fit(np.hstack([X, 1 - X]), Y)


def test_the_positive_class_sets_the_sign(cure):
    expected = {1: W, "bought": W, "left": -W}
    assert cure("positive_class").weights == pytest.approx(expected)
    for labels in ["bought", "left"], ["購入", "離脱"]:
        y = np.where(Y, *labels)
        assert LogisticRegression().fit(X, y).coef_[0, 0] < 0
        assert fit(X, y, positive=labels[0]).coef[0] == pytest.approx(W)


def test_a_missing_value_is_located(example):
    with pytest.raises(ValueError, match="row 2, column 0"):
        example("troubleshooting/missing_value")


def test_one_row_alone_becomes_the_reference_level(cure):
    # By symmetry z = -u and u, with one penalised weight 2u or two of size u.
    one = brentq(lambda u: 4 * expit(u) - 3 + 2 * u, 0, W)
    two = brentq(lambda u: 4 * expit(u) - 3 + u, 0, W)
    rows = [line.split()[1:] for line in cure("one_row").printed.splitlines()[1:]]
    expected = expit([[one, two], [-one, two]])
    assert np.array(rows, dtype=float) == pytest.approx(expected, abs=0.005)


def test_an_extreme_value_stops_newton_though_an_estimate_exists(example):
    with pytest.raises(ConvergenceError, match="did not settle"):
        example("troubleshooting/extreme_value")
    assert fit([*X, [999_999_999_999]], [*Y, 1]).coef[0] == pytest.approx(W)


def test_only_cp932_reads_excels_bytes(cure, tmp_path):
    assert cure("excel_csv").data == EXCEL
    assert cure("excel_csv").table.loc[0].tolist() == ["髙橋", "①"]
    with pytest.raises(UnicodeDecodeError, match="'shift_jis' codec"):
        EXCEL.decode("shift_jis")
    (tmp_path / "excel.csv").write_bytes(EXCEL)
    assert open_csv(tmp_path / "excel.csv", ["plan"]).encoding == "cp932"
