import importlib
import shutil
from pathlib import Path

from bs4 import BeautifulSoup

ROOT = Path(__file__).parents[2]
PACKAGES = "logistic", "metrics", "scoring", "workflow", "beyond"


def test_the_reference_has_every_public_name_in_each_language(small):
    public = {"LogisticClassifier", "describe_pipeline"}
    for package in PACKAGES:
        public |= {*importlib.import_module(f"lessons_code.{package}").__all__}
        folder = Path("lessons_code", package)
        shutil.copytree(ROOT / folder, small.root / folder, dirs_exist_ok=True)
    small.write("lessons_code/__init__.py", "")
    for language in "en", "ja":
        page = (ROOT / "docs" / language / "api.md").read_text("utf-8")
        blocks = [block for block in page.split("\n\n") if block.startswith(":::")]
        small.write(f"docs/{language}/api.md", "\n\n".join(["# API", *blocks]))
    done = small.build()
    assert done.returncode == 0, done.stderr

    english, japanese = (
        BeautifulSoup(small.built(f"{prefix}api/index.html"), "html.parser").article
        for prefix in ("", "ja/")
    )
    for page in english, japanese:
        assert {h["id"].rpartition(".")[2] for h in page.select("h3")} == public
        assert "from scratch" not in page.text  # a module's own docstring
    assert "Fit a logistic regression" in english.text
    assert "Fit a logistic regression" not in japanese.text
    assert "標準化は不要" in japanese.text
    for label in "Parameters:", "Returns:", "Raises:", "default:":
        assert label in english.text
        assert label not in japanese.text
