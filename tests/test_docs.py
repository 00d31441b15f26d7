import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.reference import DOCS, PAGES

ROOT = DOCS.parent


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_is_up_to_date(name):
    assert (DOCS / name).read_text("utf-8").splitlines() == list(PAGES[name]()), "run make docs"


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


def test_the_example_bot_plays_a_run_to_its_end():
    example = DOCS / "examples" / "first_card.py"
    assert example.read_text("utf-8") in (DOCS / "bots.md").read_text("utf-8")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    said = subprocess.run(
        [sys.executable, example], env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    assert re.fullmatch(r"(won|lost) after \d+ steps\n", said.stdout), said.stderr


def test_the_architectures_example_runs():
    assert doctest.testfile(str(DOCS / "architecture.md"), module_relative=False) == (0, 10)


def test_the_python_pages_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "python.md"), module_relative=False)
    assert (failed, tried) == (0, (DOCS / "python.md").read_text("utf-8").count(">>> "))
