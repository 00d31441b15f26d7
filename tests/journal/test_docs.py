"""The format's pages are held to the code."""

import re

import pytest

from arco_tui.journal import format
from scripts.reference import DOCS
from tests.journal.logs import played, tavern

MANUAL = (DOCS / "log-format.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("heading", "struct"),
    [("The header", format.Header), ("Steps", format.Step), ("The tally", format.Tally)],
)
def test_each_key_is_described(heading, struct):
    section = MANUAL.split(f"# {heading}\n")[1].split("\n#")[0]
    assert tuple(re.findall(r"^\| `(\w+)` \|", section, re.M)) == struct.__struct_fields__


def test_the_example_reader_reads_a_log_and_catches_damage(catalog):
    example = {}
    exec(MANUAL.split("```python")[1].split("```")[0], example)
    data = played(tavern(catalog), 4)[0].read_bytes()
    assert [each.get("step") for each in example["read_log"](data)] == [None, 0, 1, 2, 3, 4]
    with pytest.raises(ValueError, match="record 4 is damaged"):
        example["read_log"](data.replace(b'"step":2', b'"step":7'))
