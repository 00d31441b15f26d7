"""`python -m tests.promises.pin` adds newly stored names to stored-names.txt.

With `--release VERSION`, it writes that release's lists into its folder, once.
"""

import re
import tempfile
from pathlib import Path

import click

import arco_tui
from arco_tui.content.loader import builtin
from tests.promises import facts
from tests.promises.command_line import commands, json_keys
from tests.promises.python_names import offered_by_the_first_release, python_names
from tests.promises.releases import FIRST, HERE
from tests.promises.stored_names import content_ids, stored_names

STORED_NAMES = HERE / "stored-names.txt"


def documented():
    """The names in the table of docs/python.md, by module."""
    page, names = (HERE.parents[1] / "docs" / "python.md").read_text("utf-8"), {}
    for module, listed in re.findall(r"^\| `(arco_tui\.[\w.]+)` \| (.*?) \|", page, re.MULTILINE):
        names.setdefault(module, []).extend(re.findall(r"`(\w+)", listed))
    return names


@click.command(help=__doc__)
@click.option("--release", metavar="VERSION")
def pin(release):
    today = set(stored_names())
    if STORED_NAMES.exists() and (faults := facts.broken(facts.read(STORED_NAMES), today)):
        raise click.ClickException("\n".join(["this would break what is stored:", *faults]))
    facts.write(STORED_NAMES, today)
    if not release:
        return
    folder = HERE / release
    if release != arco_tui.__version__ or (folder / "python.txt").exists():
        raise click.ClickException("a release's lists are written once, by that release")
    folder.mkdir(exist_ok=True)
    names = offered_by_the_first_release() if folder == FIRST else documented()
    facts.write(folder / "python.txt", python_names(names, checking=False))
    facts.write(folder / "commands.txt", commands())
    facts.write(folder / "content.txt", content_ids(builtin()))
    with tempfile.TemporaryDirectory() as home:
        facts.write(folder / "json.txt", json_keys(Path(home)))


if __name__ == "__main__":
    pin()
