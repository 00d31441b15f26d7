"""The JSON mode's compact lines and previews."""

import json
import runpy
from io import BytesIO
from statistics import median

import msgspec
import pytest

from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.luck import Luck
from arco_tui.journal.format import Terms
from arco_tui.lines import json_compact, json_mode
from arco_tui.lines.json_preview import preview
from arco_tui.matches.update import update_for
from scripts.reference import DOCS
from tests.journal.logs import exhibition, run, set_down, tavern
from tests.lines.test_json_mode import talk


class Player(BytesIO):
    """Both ends of the pipe: it answers the last line with a move at random, or an undo."""

    def __init__(self):
        super().__init__()
        self.lines, self.luck = [], Luck("player")

    def write(self, line):
        self.lines.append(line)

    def readline(self, size):
        last = next(line for line in map(json.loads, reversed(self.lines)) if "moves" in line)
        return ("undo" if self.luck.chance(5) else self.luck.choice(last["moves"])).encode() + b"\n"


def whole_game(catalog, game, *, compact=False, save=False):
    if game == "run":
        session = run(catalog, save=save)
    else:
        session = exhibition(
            catalog, game, save=save, terms=Terms(best_of=1 + 2 * (game == "tavern"))
        )
    json_mode.play(session, player := Player(), player, compact=compact)
    return player.lines


def rebuilt(lines):
    read = runpy.run_path(DOCS / "examples" / "compact.py")["read"]
    return [json.dumps(read(line)) for line in lines]


@pytest.mark.parametrize("game", ["run", "duel", "ruins", "tavern"])
def test_the_docs_reader_rebuilds_a_saved_games_lines_from_compact_unsaved_ones(catalog, game):
    full = [json.loads(line) for line in whole_game(catalog, game, save=True)]
    short = whole_game(catalog, game, compact=True)
    assert full[-1]["result"]
    assert rebuilt(short) == [json.dumps(e | {"file": None} if "file" in e else e) for e in full]
    for line, whole in zip(map(json.loads, short), full, strict=True):
        assert (list(line), line.get("moves")) == (list(whole), whole.get("moves"))
    assert median(map(len, short)) < (4000 if game == "run" else 7000)


def test_the_reader_is_printed_in_the_manual():
    manual = (DOCS / "json-mode.md").read_text("utf-8")
    assert (DOCS / "examples" / "compact.py").read_text("utf-8") in manual


def test_ids_start_again_in_a_long_game_and_nothing_is_lost(catalog, monkeypatch):
    wanted = rebuilt(whole_game(catalog, "tavern"))
    monkeypatch.setattr(json_compact, "MOST_PARTS", 20)
    short = whole_game(catalog, "tavern", compact=True)
    assert b"".join(short).count(b'"$id":"#1",') > 1
    assert rebuilt(short) == wanted


def test_a_card_is_defined_once_under_its_own_id(catalog):
    said = b"".join(whole_game(catalog, "run", compact=True))
    assert said.count(b'"$id":"kick"') == 1 < said.count(b'"$ref":"kick"')


def test_a_preview_is_the_screens_and_is_no_step(catalog):
    session = run(catalog)
    session.play("go 1")
    move = session.game.legal_moves()[0]
    wanted = {
        "move": str(move),
        "label": session.game.label(move),
        "outcome": json.loads(msgspec.json.encode(session.game.hosted.preview(move))),
    }
    log = session.file.read_bytes()
    _, answer = talk(session, f" Preview  {move}\r\n".encode())
    assert answer == {"preview": wanted}
    assert session.file.read_bytes() == log


def test_a_wind_up_is_previewed_once_its_cards_are_picked(catalog):
    session = run(catalog, save=False)
    session.play("go 1")
    wanted = session.game.hosted.preview_wind_up([1, 2, 3])
    for move in ("wind-up", "pick 1", "pick 2", "pick 3"):
        session.play(move)
    assert preview(update_for(0, session), "done").outcome == wanted


@pytest.mark.parametrize("words", ["", "undo", "abandon", "cancel", "go 1", "preview pass"])
def test_only_a_listed_move_has_a_preview(catalog, words):
    _, error, after = talk(tavern(catalog), f"preview {words}\npass\n".encode())
    assert (list(error), after["step"]) == (["error"], 1)


def test_a_seat_that_may_not_move_gets_no_preview(catalog):
    session = tavern(catalog, levels=(0, 0), save=False)
    with pytest.raises(IllegalMove, match="other player's move"):
        preview(update_for(1 - session.game.seat, session), "pass")


@pytest.mark.parametrize(
    ("where", "kinds"),
    [
        ("duel", {"Option"}),
        ("ruins", {"Step"}),
        ("tavern", {"Outcome"}),
        ("bout", {"Preview"}),
        ("gold|500, shop", {"WareView", "CardView"}),
        ("camp", {"CardView", "OptionView"}),
        ("draft, reforge, upgrade", {"OfferView", "OptionView", "CardView"}),
        ("gold|1", {"SpotView"}),
    ],
)
def test_every_move_has_a_preview_that_owes_nothing_to_what_is_hidden(catalog, where, kinds):
    side_game = where in ("duel", "ruins", "tavern")
    session = exhibition(catalog, where) if side_game else set_down(where)[0]
    found = set()
    with session:
        for _ in range(4):
            seen, before = update_for(0, session), session.game.clone().state
            elsewhere = msgspec.structs.replace(seen, game=session.game.imagine(0, Luck("other")))
            for move in seen.moves[:8] + seen.moves[-8:]:
                answer = preview(seen, move)
                assert (answer.move, bool(answer.label)) == (move, True)
                assert answer == preview(elsewhere, move)
                found.add(type(answer.outcome).__name__)
            assert session.game.state == before
            session.play(seen.moves[0])
    assert found >= kinds
