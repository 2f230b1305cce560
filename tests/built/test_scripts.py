"""What a reader copies from the built site runs, and prints what the page shows."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.built.book import BOOK

pytestmark = pytest.mark.slow


def declared(script):
    """A script's PEP 723 header."""
    header = re.match(
        r"# /// script\n(.*?)# ///\n", script.read_text("utf-8"), re.DOTALL
    )
    return tomllib.loads(re.sub(r"(?m)^# ", "", header[1]))


@pytest.fixture(scope="session")
def python(once, site):
    """Ours, or under `make latest` a new one with the newest packages."""
    if not (newest := os.environ.get("READER_PYTHON")):
        return sys.executable

    def install(folder):
        names = {
            n for path in site.rglob("*.py") for n in declared(path)["dependencies"]
        }
        subprocess.run([newest, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", *names], check=True)

    return once("reader", install) / "bin/python"


def faults(python, script, folder, example, environment):
    """How a run differs from the example as its page shows it."""
    done = subprocess.run(
        [python, "-B", "-W", "always", script],
        cwd=folder,
        env=os.environ | {"MPLBACKEND": "agg", "DISPLAY": ""} | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    outputs = [output.text for output in example.select(".example-output")]
    if outputs != ([done.stdout] if done.stdout else []):
        yield f"{script} printed\n{done.stdout}but its page shows\n{''.join(outputs)}"
    expects = example.get("data-expects")
    warned = set(re.findall(r"(?m)^\S+:\d+: (\w+Warning): ", done.stderr))
    raised = {*re.findall(r"(?m)^(?:\w+\.)*(\w+Error): ", done.stderr)[-1:]}
    as_declared = warned | raised == {expects} if expects else not done.stderr
    if not as_declared or bool(done.returncode) != bool(raised):
        yield f"{script} declares {expects}, but gave\n{done.stderr}"


def test_stand_alone_scripts(path, site, html, python, as_a_reader, tmp_path):
    found = []
    for number, example in enumerate(html(path).select(".example")):
        folder = tmp_path / str(number)
        folder.mkdir()
        links = [link["href"] for link in example.select("a.example-file")]
        for url in [*links, example["data-script"]]:
            copy = Path(shutil.copy(site / path / url, folder))
        assert not re.search(
            r"import.*lessons_code|from lessons_code|__file__", copy.read_text("utf-8")
        )
        files = declared(copy).get("tool", {}).get("saiyu", {}).get("data-files", [])
        assert files == [Path(link).name for link in links]
        found += faults(python, copy, folder, example, as_a_reader)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("name", [n for n in BOOK.examples() if not n.endswith("/lab")])
def test_an_example_runs_as_the_file_that_it_is(name, html, tmp_path):
    page = re.sub(r"^ch(?=\d)|^index$", "", name.partition("/")[0]).replace("_", "-")
    example = html(page).select_one(f'.example[data-script$="examples/{name}.py"]')
    file, environment = BOOK.chapters / f"{name}.py", {"OMP_NUM_THREADS": "1"}
    found = list(faults(sys.executable, file, tmp_path, example, environment))
    assert not found, "\n".join(found)


def test_commands_print_what_the_page_shows(html, tmp_path):
    """The build runs each only once, so this is also what finds them repeatable."""
    shutil.copytree(BOOK.code / "data", tmp_path, dirs_exist_ok=True)
    saiyu = f'saiyu() {{ "{sys.executable}" -B -u -m saiyu "$@"; echo >&2; }}'
    commands = html("14-your-data").select(".command")
    assert len(commands) == len([*BOOK.chapters.rglob("*.sh")])
    for command in commands:
        typed, shown = (pre.text for pre in command.select("pre"))
        done = subprocess.run(
            ["sh", "-c", f"{saiyu}\n{typed}"],
            cwd=tmp_path,
            env=os.environ | {"COLUMNS": "80", "PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert done.stdout == f"{shown}\n"
