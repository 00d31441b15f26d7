from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from arco_tui.bots.players import BOTS
from arco_tui.bots.shopping import Shopper
from arco_tui.bots.taste import Taste
from arco_tui.content.language.passives import Boon
from arco_tui.content.language.tree import LARGEST
from arco_tui.content.loader import builtin
from arco_tui.engine.errors import BadSetup
from arco_tui.games.arena.state import Copy
from arco_tui.journal.limits import tamed
from arco_tui.journal.replay import Replay
from arco_tui.run import encore, scoring
from arco_tui.run.game import Run
from arco_tui.run.story import passage

WON_RUN = Path(__file__).parents[2] / "saves" / "0-the-crowd-roars.arco"

UNBEATABLE = Boon("A test", "max_hp|9000, on_turn_start:(heal|9999, all:lose_hp|9999)")


@pytest.fixture(scope="module")
def won():
    replay = Replay(WON_RUN)
    return replay.game_at(replay.last).state


def sail(won, **changes):
    setup = encore.setup_after(won)
    return Run.start(builtin(), replace(setup, encore=replace(setup.encore, **changes)))


def play_until(run, done):
    bot = BOTS["greedy"]("encore", None)
    while not done(run):
        for event in run.push(bot.choose(run)):
            tamed(msgspec.json.encode(event))


def test_the_hero_keeps_everything_but_the_score(won):
    run = sail(won).state
    for field in ("hero", "tier", "deck", "kit", "gained", "gold", "repertoire", "own_dice"):
        assert getattr(run, field) == getattr(won, field)
    assert (run.act.number, run.floor, run.score, run.result) == (4, 0, 0, None)


def test_it_opens_with_a_bosses_prizes_and_then_tells_its_story(won):
    run = sail(won)
    assert run.scene == "treasure"
    play_until(run, lambda run: run.scene == "map")
    view = run.view()
    assert view.encore == 1
    assert len(view.kit.boss_gems) == len(won.kit.boss_gems) + 1
    assert passage(builtin(), view) == builtin().find("story", won.hero.archetype).encore


def test_only_a_won_run_sails_on(won):
    with pytest.raises(BadSetup, match="won"):
        encore.setup_after(replace(won, result="lost"))


def test_the_seed_does_not_give_the_won_runs_away(won):
    assert won.seed not in encore.setup_after(won).seed


def test_a_card_from_a_missing_mod_is_named(won):
    with pytest.raises(BadSetup, match="card 'sea_legs'"):
        sail(won, deck=(*won.deck, Copy(999, "sea_legs")))


def test_each_lap_is_harder_than_the_last_and_numbers_stay_within_limits():
    acts = [encore.act_after(builtin(), number) for number in range(3, 120)]
    assert [act.setting for act in acts[:4]] == [1, 2, 3, 1]
    for earlier, later in zip(acts, acts[3:], strict=False):
        assert earlier.enemy_hp["boss"] <= later.enemy_hp["boss"] <= LARGEST
        assert earlier.enemies != later.enemies
    assert acts[0].enemy_hp["boss"] < acts[3].enemy_hp["boss"]


def test_a_full_log_ends_in_a_win_that_can_sail_on_again(won, monkeypatch):
    monkeypatch.setattr(encore, "ACTS_IN_A_LOG", 2)
    far = {"act": 700, "hp": 9000, "score": scoring.MOST_SCORE - 1}
    run = sail(won, gained=(UNBEATABLE,), **far)
    play_until(run, lambda run: run.result)
    assert (run.result, run.state.act.number, run.state.score) == ("won", 702, scoring.MOST_SCORE)
    again = Run.start(builtin(), encore.setup_after(run.state))
    assert (again.view().act, again.view().score) == (703, scoring.MOST_SCORE)


def test_a_bot_shops_for_a_voyage_with_no_end(won):
    assert Shopper(sail(won, act=20), Taste()).future == 1
