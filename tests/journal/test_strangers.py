"""A shared log is a stranger's file."""

import gzip
import json
import os
import sys

import pytest

from arco_tui.engine.text import plain
from arco_tui.journal import history, limits
from arco_tui.journal.errors import LogError
from arco_tui.journal.games import RUN, SIDE_GAMES, event_types
from arco_tui.journal.reader import Log
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.verify import verify
from tests.journal.logs import forge, played, records, run, tavern

NASTY = "[red]\x1b[2J\x07\x9b\u202e\n"


@pytest.fixture
def file(catalog):
    return played(tavern(catalog), 2)[0]


def with_step(file, step):
    step = step if isinstance(step, str) else {"step": 3, "move": "pass", **step}
    return forge(file, [*records(file), step])


@pytest.mark.parametrize("escaped", [True, False])
@pytest.mark.parametrize("character", "\x1b\n\t\x7f\x9b\u200f\u2028\u202e\u2066")
def test_each_control_character_is_made_plain(file, character, escaped):
    header, *steps = records(file)
    header["setup"]["seed"] = f"[b]a{character}"
    forge(file, [json.dumps(header, separators=(",", ":"), ensure_ascii=escaped), *steps])
    assert Log(file).header.setup.seed == history.summary(file).seed == "[b]a\ufffd"


def test_the_quick_look_misses_nothing_that_plain_would_change():
    for code in (*range(0xD800), *range(0xE000, 0x10000)):
        if (character := chr(code)) != plain(character):
            line = json.dumps([f"\\{character}"], ensure_ascii=False).encode()
            assert json.loads(limits.tamed(line)) == ["\\\ufffd"]


def test_names_and_printed_text_are_made_plain(file):
    header, opening, *_ = records(file)
    for event in opening["events"]:
        for definition in event.get("definitions", ()):
            definition |= {"name": NASTY, "text": NASTY}
        if "names" in event:
            event["names"] = [NASTY, NASTY]
    game = Replay(forge(file, [header, opening])).game_at(0)
    texts = [game.view(0).players[0].name, *(each.text for each in game.state.lore)]
    assert set(texts) == {"[red]\ufffd[2J\ufffd\ufffd\ufffd\ufffd"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"hello\n", "is not an Arco log"),
        (b'{"name": "package.json"}\n', "is not an Arco log"),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "is not an Arco log"),
        (b"[" * 1_000_000, "is not an Arco log"),
        (gzip.compress(b"hello"), "is not an Arco log"),
        (b"\x1f\x8bnonsense", "is a damaged gzip file"),
        (b'{"arco":2,"whatever":true}\n', r"is in a newer format \(2\)"),
    ],
    ids=range(8),
)
def test_a_foreign_file_is_named_as_such_and_left_alone(file, catalog, data, cause):
    file.write_bytes(data)
    for attempt in (Replay, lambda file: Session.resume(file, catalog)):
        with pytest.raises(LogError, match=cause):
            attempt(file)
    assert history.summary(file).problem
    assert file.read_bytes() == data


def test_what_is_not_a_file_is_named_as_such(tmp_path):
    with pytest.raises(LogError, match="does not exist"):
        Log(tmp_path / "none.arco")
    with pytest.raises(LogError, match="is not a file"):
        Log(tmp_path)
    if sys.platform != "win32":
        os.mkfifo(tmp_path / "pipe.arco")
        assert history.summary(tmp_path / "pipe.arco").problem == "is not a file"


def test_an_oversized_file_is_refused_packed_or_not(file):
    os.truncate(file, limits.LARGEST_LOG + 1)
    with pytest.raises(LogError, match="is larger than 64 MB"):
        Log(file)
    file.write_bytes(gzip.compress(bytes(limits.MEGABYTE)) * 5000)
    with pytest.raises(LogError, match="is larger than 64 MB once unpacked"):
        Log(file)


def test_an_unknown_game_is_named(file):
    header, *steps = records(file)
    with pytest.raises(LogError, match="a game that this Arco lacks: 'os'"):
        Log(forge(file, [header | {"game": "os"}, *steps]))


def hurt(**fields):
    return {"events": [{"event": "tavern.hurt", "seat": 0, "amount": 1, "health": 1} | fields]}


def keyword(number):
    return {"event": "defined", "definitions": [{"table": "keyword", "id": f"k{number % 50}"}]}


def luck(number):
    return {"event": "luck-used", "purpose": str(number)}


BAD_STEPS = {
    "nests deeper": '{"step":3,"x":' + "[" * 100_000 + "]" * 100_000 + "}",
    "nests deeper than 32": '{"step":3,"x":' + "[" * 40 + "]" * 40 + "}",
    "deeper than 32": '{"step":3,"x":' + '["]",' * 40 + "0" + ',"["]' * 40 + "}",
    "more than 9 digits": hurt(amount=10**9),
    "9 digits": '{"step":3,"x":["","\\\\","\\"",",1",1234567890,""]}',
    "digits|out of range": '{"step":3,"x":' + "9" * 9000 + "}",
    "Expected `int`": hurt(amount=1e300),
    "longer than 4 MB": {"x": "a" * limits.LONGEST_LINE},
    "a text of more than": {"x": "a" * (limits.LONGEST_TEXT + 1)},
    "Invalid value 'nonsense'": {"events": [{"event": "nonsense"}]},
    "make no sense": {"events": [{"event": "tavern.played", "seat": 0, "card": "AS"}] * 2},
    "no going back": {"back": 77},
    "step 9 stands where step 3 should": {"step": 9},
    "10,000 definitions": {"events": [keyword(n) for n in range(12_000)]},
    "absurdly large": {"events": [luck(n) for n in range(30_000)]},
}


@pytest.mark.parametrize("cause", BAD_STEPS)
def test_an_absurd_step_is_damage_and_the_steps_before_it_still_open(file, cause):
    sound = Replay(file).game_at(2).state
    replay = Replay(with_step(file, BAD_STEPS[cause]))
    with pytest.raises(LogError, match=f"is damaged at line 5: .*({cause})"):
        raise replay.damage
    assert (replay.last, replay.path[-1], replay.game_at(2).state) == (2, 2, sound)


def test_a_game_that_folds_but_cannot_be_shown_is_damaged_where_it_went_wrong(catalog):
    file, _ = played(run(catalog), 2)
    unknown = {"event": "run.card-gained", "copy": {"uid": 99, "card": "undefined"}}
    idle = [{"step": number, "move": "pass"} for number in range(4, 3000)]
    replay = Replay(forge(file, [*records(file), {"step": 3, "events": [unknown]}, *idle]))
    assert (replay.damage.line, replay.last, replay.path) == (5, 2, [0, 1, 2])


@pytest.mark.parametrize("name", SIDE_GAMES)
def test_a_side_games_events_are_known_by_its_name(name):
    own = set(event_types(RUN, [name])) - set(event_types(RUN, []))
    assert {kind.__struct_config__.tag.partition(".")[0] for kind in own} == {name}


@pytest.mark.parametrize("tag", ["tavern.hurt", r"\u0074avern.hurt"])
def test_a_side_games_event_is_read_in_a_run_however_it_is_spelt(catalog, tag):
    file, _ = played(run(catalog), 2)
    log = Log(with_step(file, json.dumps({"step": 3, **hurt()}).replace("tavern.hurt", tag)))
    assert (log.damage, len(log.steps)) == (None, 4)


def test_a_long_number_inside_a_text_is_only_text(catalog):
    file, _ = played(tavern(catalog, seed='[[[":12345678901234567890'), 1)
    assert verify(file, [catalog]).replayed == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"events": []}, "gives other events"),
        ({"move": "play ZZ"}, "is not a legal move"),
        ({"tally": {"score": 9000}}, "its tally"),
        ({"undoable": None}, "be undone"),
    ],
)
def test_verify_catches_a_forgery_with_good_checksums(file, catalog, change, cause):
    *sound, last = records(file)
    if "undoable" in change:
        change = {"undoable": not last.get("undoable")}
    with pytest.raises(LogError, match=f"does not hold at step 2: .*{cause}"):
        verify(forge(file, [*sound, last | change]), [catalog])


RESAVED = {
    "CR": (lambda text: text.replace("\n", "\r").encode(), "has CR-only line ends"),
    "CR, packed": (lambda text: gzip.compress(text.replace("\n", "\r").encode()), "CR-only"),
    "CR, and one LF": (lambda text: text.replace("\n", "\r").encode() + b"\n", "CR-only"),
    "UTF-16": (lambda text: text.encode("utf-16"), "is saved as UTF-16; save it as UTF-8"),
    "UTF-16, big-endian": (lambda text: f"\ufeff{text}".encode("utf-16-be"), "UTF-16"),
    "UTF-16, no mark": (lambda text: text.encode("utf-16-le"), "UTF-16"),
}


@pytest.mark.parametrize("form", RESAVED)
def test_a_log_saved_in_another_form_is_told_which(file, catalog, form):
    resave, cause = RESAVED[form]
    file.write_bytes(data := resave(file.read_text("utf-8")))
    for attempt in (Replay, lambda file: Session.resume(file, catalog)):
        with pytest.raises(LogError, match=cause):
            attempt(file)
    assert cause in history.summary(file).problem
    assert file.read_bytes() == data


def test_a_later_line_that_ends_in_cr_alone_is_named(file):
    header, opening, *steps = file.read_bytes().splitlines()
    file.write_bytes(b"\n".join([header, opening, b"\r".join(steps)]))
    assert "line 3: it has CR-only line ends" in str(Replay(file).damage)
