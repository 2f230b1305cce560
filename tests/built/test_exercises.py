"""`saiyu check` passes each solution, and fails its starter and a likely mistake.

test_running.py asks the same of the page.
"""

import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from saiyu.cli import app
from saiyu.site.book import LANGUAGES, url_prefix
from tests.built.answers import (
    EXERCISES,
    NOTHING,
    WRONG,
    assert_explained,
    wrongly_answered,
)
from tests.built.book import PAGES


def test_every_exercise_has_a_wrong_answer_and_every_chapter_an_exercise():
    assert WRONG.keys() == EXERCISES.keys(), "see tests/built/wrong_answers.toml"
    assert {p.name for p in PAGES if p.is_chapter} <= {*EXERCISES.values()}


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", EXERCISES)
def test_with_the_command(name, language, site, html, tmp_path):
    path = f"{url_prefix(language)}{EXERCISES[name]}/"
    example = html(path).select_one(f'.example[data-script$="{name}_starter.py"]')
    for link in example.select("a.example-file"):
        shutil.copy(site / path / link["href"], tmp_path)
    starter = (site / path / example.select_one(".example-local a")["href"]).resolve()

    def check(script):
        (tmp_path / "answer.py").write_text(script, "utf-8")
        done = CliRunner().invoke(app, ["check", str(tmp_path / "answer.py")])
        return done.exit_code, done.output

    code, output = check(starter.read_text("utf-8"))
    assert code == 1 and NOTHING[language] in output
    code, output = check(wrongly_answered(starter.read_text("utf-8"), name))
    assert code == 1
    assert_explained(output, name, language)
    code, output = check(starter.with_stem(Path(name).name).read_text("utf-8"))
    assert code == 0, output
