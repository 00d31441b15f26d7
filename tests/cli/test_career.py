import gzip
import json
import re
import shutil
from io import BytesIO, StringIO
from pathlib import Path

from click.testing import CliRunner

from arco_tui.cli import main
from arco_tui.content.conditions import EVENTS, GAUGES
from arco_tui.content.loader import check
from arco_tui.journal.career.store import career_file
from arco_tui.journal.session import Session
from arco_tui.lines import plain_mode
from tests.journal.career.careers import first_release

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "career.md").read_text("utf-8")


def career(*flags):
    return CliRunner().invoke(main, ["career", *flags])


def test_a_new_player_has_an_empty_career_and_a_goal():
    assert "The wall: 0 of 120 cells won" in career().stdout
    assert json.loads(career("--json").stdout)["goal"]["hero"] == "duelist:warrior:fire"
    assert career("--json", "--plain").exit_code == 2
    assert not career_file().exists()


def test_the_first_releases_logs_are_counted_in():
    file = first_release("run-won")
    first_release("run-lost")
    tables, sentences = career().stdout, career("--plain").stdout
    assert re.search(r"^Duelist +0( +\.){14}$", tables, re.M)
    assert re.search(r"^( +[A-Z]){15}$", tables, re.M) and "The callings are " in tables
    assert max(map(len, tables.splitlines())) < 80
    assert "Ranked runs: 2, of which 1 won (50%).\n" in sentences
    assert all(line.endswith(".") and "  " not in line for line in sentences.splitlines())
    data = json.loads(career("--json").stdout)
    assert data["wall"][0]["place"] == {"log": str(file), "step": 611}
    for part in (data, data["wall"][0], data["laurels"][0], data["goal"], data["cards"][0]):
        assert [key for key in part if f"`{key}`" not in PAGE] == []


def test_a_damaged_file_is_one_clear_error(home):
    home.mkdir()
    career_file().write_text("my notes")
    result = career("--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "career.jsonl is damaged at line 1" in result.stderr


def test_plain_mode_offers_an_encore_after_a_win(catalog):
    sink = StringIO()
    with Session.resume(first_release("run-won"), catalog) as session:
        plain_mode.play(session, BytesIO(), sink)
    assert "New on the wall" in sink.getvalue()
    assert "arco continue --encore " in sink.getvalue().splitlines()[-1]


def test_the_page_tells_a_modder_all_that_a_laurel_can_test(tmp_path):
    page = (DOCS / "laurels.md").read_text("utf-8")
    rows = {line.split("`")[1]: line for line in page.splitlines() if line.startswith("| `")}
    for event, fields in EVENTS.items():
        assert re.findall(r"`([\w.-]+)`", rows[event]) == [event, *fields]
    assert [gauge for gauge in GAUGES if f"`{gauge}`" not in page] == []
    (tmp_path / "mod.toml").write_text("\n".join(re.findall(r"```toml\n(.*?)```", page, re.S)))
    assert check(tmp_path / "mod.toml") == []


def test_packing_moving_or_deleting_logs_changes_nothing_in_the_json():
    won, lost = first_release("run-won"), first_release("run-lost")
    before = career("--json").stdout
    won.with_name("packed.arco.gz").write_bytes(gzip.compress(won.read_bytes()))
    won.unlink()
    lost.rename(lost.with_name("moved.arco"))
    assert career("--json").stdout == before
    shutil.rmtree(won.parent)
    assert career("--json").stdout == before


def test_a_file_whose_lines_were_run_together_is_not_read_as_an_empty_career():
    first_release("run-lost")
    career()
    career_file().write_bytes(career_file().read_bytes().replace(b"\n", b"\r"))
    assert "damaged at line 1" in career().stderr
