import json
import re

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from arco_tui.bots import coach, review
from arco_tui.bots.players import ExpertBot
from arco_tui.cli import main
from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.fighters import Enemy
from arco_tui.engine.luck import Luck
from arco_tui.engine.places import bundled
from arco_tui.journal.replay import Replay
from arco_tui.journal.starting import start_run
from tests.scene import Scene, card, dummy


def test_a_tip_gives_the_line_and_why_and_changes_nothing():
    scene = Scene(["upper_block", "kick"], [1, 5], [dummy("damage|9")])
    before = scene.fight.clone()
    tip = coach.tip(scene.game)
    assert tip.steps == ("Upper Block with the 1", "Kick with the 5 at Dummy", "Pass")
    assert "lands Under the Table, has the crowd roar for 1, raises Hype to 1" in tip.why
    assert tip.why.endswith("You lose no HP, against 9 if you passed now.")
    assert scene.fight == before
    scene.do(*tip.moves)
    assert scene.lost() == 0
    assert tip.why.startswith(f"It deals {scene.lost(1)},")


def test_a_fatal_pass_is_told_with_all_that_is_coming():
    scene = Scene([card("shield|40")], [1], [dummy("damage|33", "damage|20")], hp=30)
    assert scene.game.view().on_pass.incoming == 53
    why = coach.tip(scene.game).why
    assert why.endswith("You lose 13 HP; if you passed now, you would take 53 and fall.")


def test_a_tip_stops_at_a_draw_and_owes_nothing_to_the_cards_to_come():
    scene = Scene(["punch"], [1, 2], draw=["kick", card("damage|99"), card(), card()])
    tip = coach.tip(scene.game)
    assert [move.split()[0] for move in tip.moves] == ["play"]
    assert all(coach.tip(scene.game.imagine(0, Luck(n))) == tip for n in range(5))


def facing(catalog, effect, hp):
    """The usual game, but every enemy has this one card and this much HP."""
    blow = Card(id="blow", name="Blow", slots="any", pool="enemy", effect=effect).finished(catalog)
    changes = {"hp": hp, "deck": ("blow",), "dice": 1, "hand": 1, "rule": ""}
    changed = [replace(each, **changes) if isinstance(each, Enemy) else each for each in catalog]
    named = {**catalog.named, **{("enemy", id): [("card", "blow")] for id in catalog.all(Enemy)}}
    return Catalog([*changed, blow], named, "test")


def first_fight(catalog, choose):
    with start_run(catalog, "coach")[0] as session:
        session.play("go 1")
        while session.game.scene == "arena":
            session.play(choose(session.game))
    return Replay(session.file)


def test_a_review_finds_the_turn_thrown_away_and_its_line_can_be_taken_over(catalog):
    deadly = facing(catalog, "pierce|99", hp=1)
    replay = first_fight(deadly, lambda game: "pass")
    (turn,) = review.review(replay, deadly)
    assert (turn.step, turn.played, turn.loss > 50) == (1, ("pass",), True)
    assert review.worst([turn]) == [turn]
    with replay.take_over(turn.step, deadly) as session:
        for move in turn.best:
            session.play(move)
        assert session.game.result is None
    assert review.last_stand(replay, deadly).survivable


def test_a_hopeless_last_turn_is_called_so(catalog):
    hopeless = facing(catalog, "pierce|99", hp=900)
    last = review.last_stand(first_fight(hopeless, lambda game: "pass"), hopeless)
    assert (last.survivable, last.step) == (False, 1)


def test_good_play_loses_little_and_has_no_last_stand(catalog):
    fair = facing(catalog, "damage|6", hp=40)
    expert = first_fight(fair, ExpertBot("coach").choose)
    idle = first_fight(fair, lambda game: "pass")

    def lost_a_turn(replay):
        turns = list(review.review(replay, fair))
        return sum(turn.loss for turn in turns) / len(turns)

    assert lost_a_turn(expert) < 2 < 8 < lost_a_turn(idle)
    assert review.last_stand(expert, fair) is None


@pytest.mark.parametrize("as_json", [True, False])
def test_the_command_prints_the_review(catalog, as_json):
    replay = first_fight(facing(catalog, "pierce|99", hp=1), lambda game: "pass")
    out = CliRunner().invoke(main, ["review", str(replay.file), *["--json"] * as_json]).stdout
    if as_json:
        assert json.loads(out)["turns"][0].keys() >= {"step", "played", "best", "loss"}
    else:
        assert "Played: Pass\n  Better: " in out


def test_a_better_line_that_stops_at_a_reveal_says_how_it_might_go_on(catalog):
    turns = review.review(Replay(bundled("saves") / "3-a-greedy-end.arco"), catalog)
    turn = next(t for t in turns if t.loss >= review.COSTLY and t.best[-1].startswith("drink"))
    assert re.search(r"what turns up\. It might go on: \w.+\.$", turn.why)


def test_a_review_speaks_of_lost_hp_only_as_the_log_has_it(catalog):
    def first_turn(blow):
        world, passes = facing(catalog, blow, hp=30), iter(["pass"])
        expert = ExpertBot("coach")
        replay = first_fight(world, lambda game: next(passes, None) or expert.choose(game))
        hp = [replay.game_at(step).hosted.state.hero.hp for step in (1, 2)]
        return next(review.review(replay, world)), hp[0] - hp[1]

    harmless, _ = first_turn("")
    assert "HP" not in harmless.verdict + harmless.difference
    assert "dealt no damage" in harmless.difference
    hurtful, lost = first_turn("damage|12")
    assert f"lost {lost} HP" in hurtful.difference
