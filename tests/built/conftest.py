"""The real book, built once for the run and served under a sub-path."""

import functools
import http.server
import os
import shutil
import subprocess
import sys
import threading

import pytest
from bs4 import BeautifulSoup
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.built.book import BOOK, PAGES, paths


def pytest_generate_tests(metafunc):
    """`path` is each page below the top of the site; `lesson` each with a notebook."""
    lessons = [page for page in PAGES if page.has_notebook]
    for name, pages in ("path", PAGES), ("lesson", lessons):
        if name in metafunc.fixturenames:
            metafunc.parametrize(name, paths(pages))


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Make a folder once, however many processes share the tests."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared

    def folder(name, make):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / f"{name}.done").exists():
                make(shared / name)
                (shared / f"{name}.done").touch()
        return shared / name

    return folder


@pytest.fixture(scope="session")
def site(once):
    def build(folder):
        command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", folder]
        done = subprocess.run(command, cwd=BOOK.root, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    return once("sub/path", build)


@pytest.fixture(scope="session")
def html(site):
    @functools.cache
    def parse(path):
        return BeautifulSoup((site / path / "index.html").read_bytes(), "html.parser")

    return parse


@pytest.fixture(scope="session")
def as_a_reader(tmp_path_factory):
    """An environment in which importing the book's packages fails."""
    folder = tmp_path_factory.mktemp("blocked")
    for name in "lessons_code", "saiyu":
        (folder / f"{name}.py").write_text("raise ImportError('a reader lacks this')")
    return {"PYTHONPATH": str(folder), "OMP_NUM_THREADS": "1", "PYTHONUTF8": "1"}


@pytest.fixture(scope="session")
def address(site):
    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *args):
            pass

    handler = functools.partial(Handler, directory=site.parents[1])
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/sub/path/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def tab(browser, address):
    """A tab that fails the test on a console error or a request elsewhere."""
    context = browser.new_context(
        base_url=address, permissions=["clipboard-read", "clipboard-write"]
    )
    faults = []

    def on_request(request):
        if not request.url.startswith((address, "data:", "blob:")):
            faults.append(f"outside the site: {request.url}")

    context.on("request", on_request)
    context.on("response", lambda r: r.status < 400 or faults.append(r.url))
    context.on("console", lambda m: m.type != "error" or faults.append(m.text))
    context.on("weberror", lambda event: faults.append(str(event.error)))
    yield context.new_page()
    context.close()
    assert faults == []
