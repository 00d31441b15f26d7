"""The names that files hold and programs use are for good."""

import pytest

from tests.promises import facts
from tests.promises.command_line import commands, json_keys
from tests.promises.pin import STORED_NAMES, documented
from tests.promises.python_names import named_in, python_names
from tests.promises.releases import label, stored
from tests.promises.stored_names import content_ids, stored_names


def hold(file, today):
    pinned = facts.read(file)
    assert pinned
    if faults := facts.broken(pinned, today):
        pytest.fail("\n".join([f"Against {label(file)}:", *faults]), pytrace=False)


def test_every_stored_name_is_kept():
    hold(STORED_NAMES, stored_names())


def test_every_stored_name_is_pinned():
    if new := facts.lines(set(stored_names()) - facts.read(STORED_NAMES)):
        advice = "These are stored for good. To pin them, run: python -m tests.promises.pin"
        pytest.fail("\n".join([advice, *new]), pytrace=False)


@pytest.mark.parametrize("file", stored("content.txt"), ids=label)
def test_every_built_in_id_is_kept(file, catalog):
    hold(file, content_ids(catalog))


@pytest.mark.filterwarnings("ignore:DSA is deprecated")  # asyncssh, as the server is imported
@pytest.mark.parametrize("file", stored("python.txt"), ids=label)
def test_every_python_name_is_kept_with_its_arguments(file):
    hold(file, python_names(named_in(facts.read(file)), checking=True))


def test_every_name_in_the_python_page_exists():
    """The next release pins what the page lists."""
    found = {subject for subject, _ in python_names(documented(), checking=True)}
    listed = {f"{module} {name}" for module, names in documented().items() for name in names}
    assert listed
    assert listed <= found


@pytest.mark.parametrize("file", stored("commands.txt"), ids=label)
def test_every_command_and_flag_is_kept(file):
    hold(file, commands())


@pytest.mark.parametrize("file", stored("json.txt"), ids=label)
def test_every_json_key_is_kept(file, home):
    hold(file, json_keys(home))
