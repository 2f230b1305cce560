import pytest

from saiyu.site import commands

FILE = "lessons_code/chapters/ch01_coins/typed.sh"


def prepared(small, text):
    small.write(FILE, text)
    small.add("@command typed")
    # The command needs the real lessons_code, which a namespace folder gives way to.
    (small.root / "lessons_code/__init__.py").unlink()
    return small.prepare()


def test_a_command_that_is_meant_to_fail_shows_its_message(small):
    edition = prepared(small, "# Wrong on purpose\nsaiyu run \\\n  no_such\n")
    assert edition.mistakes == []
    assert any("no example no_such" in r.printed for r in edition.results.values())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("saiyu run no_such", "status 1"),
        ("# Wrong on purpose\nsaiyu --help", "status 0"),
        ("ls", "must be a `saiyu` command"),
    ],
)
def test_a_command_that_misbehaves_is_a_mistake(small, text, cause):
    (mistake,) = prepared(small, text).mistakes
    assert FILE in mistake
    assert cause in mistake


@pytest.mark.parametrize(
    "file", ["saiyu/cli.py", "saiyu/tables/commands.py", "lessons_code/maths.py"]
)
def test_a_command_runs_again_when_its_code_changes(small, file, monkeypatch):
    monkeypatch.setattr(commands, "PACKAGES", small.root)
    scripts = set()
    for code in "old = 1", "new = 1":
        small.write(file, code)
        scripts.add(commands.as_python(small.book, FILE, "saiyu run", must_fail=False))
    assert len(scripts) == 2
