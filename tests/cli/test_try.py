"""`arco try`, in the line modes."""

import json

from tests.cli.test_commands import arco, lines, refused


def test_json_goes_straight_into_the_fight_and_leaves_no_log(home):
    flags = ["--card", "Kick+", "--card", "sunder", "--enemy", "kraken", "--seed", "Salt"]
    words = "pass\nnonsense\nagain\nseed pepper\nabandon\n"
    first, passed, error, again, other, end = lines("try", *flags, input=words)
    assert (first["scene"], first["seed"], first["file"]) == ("arena", "salt", None)
    assert [card["card"]["id"] for card in first["view"]["hand"][:2]] == ["kick+", "sunder"]
    assert passed["step"] == 1 and "not a legal move" in error["error"] and again == first
    assert other["seed"] == "pepper" and other["view"] != first["view"]
    assert end["result"] == "abandoned" and lines("runs") == [[]]
    assert [each.name for each in home.iterdir()] == ["cache"]


def test_json_has_previews_and_compact_lines():
    first, preview, again = lines("try", "--compact", input="preview pass\nagain\n")
    assert "preview" in preview and again["view"]["hand"] == {"$ref": first["view"]["hand"]["$id"]}


def test_an_event_opens_at_its_scene():
    assert lines("try", "--event", "wreck")[0]["scene"] == "event"


def test_what_cannot_be_tried_is_refused(tmp_path):
    refused(arco("try", "--card", "kik", "--json"), 2, "did you mean 'kick'")
    refused(arco("try", "--mod", tmp_path / "none", "--json"), 1, "does not exist")
    refused(arco("try", "--json", "--plain"), 2, "choose one")


def test_a_broken_mod_shows_its_mistakes_at_the_start_and_at_each_reload(tmp_path):
    (mod := tmp_path / "pins.toml").write_text("[card.pin")
    flags = ["try", "--mod", mod, "--card", "pin"]
    result = arco(*flags, "--json", input="reload\n")
    first, reloaded = map(json.loads, result.stdout.splitlines())
    assert first == reloaded and first["moves"] and result.exit_code == 1
    assert result.stderr == f"arco: {first['mistakes'][0]}\n"
    assert arco(*flags, "--plain", input="reload\n").stdout.count(first["mistakes"][0]) == 2


def test_plain_mode_starts_again_at_the_end_and_tells_of_no_voyage():
    words = "help\nabandon\nyes\n\nseed pepper\nquit\n"
    told = arco("try", "--card", "sunder", "--seed", "salt", "--plain", input=words).stdout
    assert told.count("on seed salt.") == 2 and "on seed pepper." in told
    assert "You have given up." in told
    assert not [each for each in ("saved", "Saved", "The run is", "joins your") if each in told]
