"""What 1.0.0's runs, mods and bots make of repertoires, boss Gems, dice and season 2."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from arco_tui.content import loader
from arco_tui.content.latecomers import first_ids
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.fighters import Archetype, Enemy
from arco_tui.content.schemas.kit import Gem
from arco_tui.content.schemas.voyage import Event
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.recipes import recipes_of
from arco_tui.games.arena.state import KNOWS_ALL
from arco_tui.journal import history
from arco_tui.journal.folders import runs_folder
from arco_tui.journal.format import LATE
from arco_tui.journal.records import highest_tier, records
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.run import repertoire
from arco_tui.run.chart import acts
from arco_tui.run.events import Stopped
from arco_tui.run.hosting import enemy_hp
from arco_tui.run.stops import Question
from tests.journal import logs
from tests.promises.releases import FIRST, unpacked
from tests.run.voyage import carry_out, start

STRONG = """
[archetype.duelist]
hp = 5000
passive = "on_play:all:pierce|9999, on_turn_end:all:pierce|9999"
[tuning.standard]
repertoire = 3
"""


def modded(text):
    (file := loader.mods_folder() / "old.toml").parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")
    catalog = loader.with_mods([file])
    assert (catalog.skipped, loader.check(file)) == ((), [])
    return catalog


def latecomers(catalog, kind):
    first = first_ids()[kind.table()]
    return [each for id, each in catalog.all(kind).items() if id.rstrip("+") not in first]


@pytest.mark.parametrize("name", ["run-arena", "run-map", "run-modded"])
def test_an_unfinished_run_knows_every_recipe_that_it_knew(name, catalog, tmp_path):
    file = unpacked(FIRST / "logs" / f"{name}.arco.gz", tmp_path)
    knew = Replay(file).game_at(0).state.lore.all(Combo)
    with Session.resume(file, catalog, sync=False) as session:
        logs.until(session, "arena")
        fight = session.game.hosted.state
    recipes = recipes_of(fight.lore, fight.repertoire)
    assert {id: recipes.match((), c.recipe).combo.id for id, c in knew.items()} == {
        id: id for id in knew
    }
    assert len(knew) >= 42


def test_the_runs_of_1_0_0_are_season_1_and_one_that_ends_now_is_off_the_boards(catalog):
    won = unpacked(FIRST / "logs" / "run-won.arco.gz", runs_folder())
    late = unpacked(FIRST / "logs" / "run-map.arco.gz", runs_folder())
    for session in (Session.resume(late, catalog), logs.run(catalog)):
        with session:
            session.play("abandon")
    runs = history.summaries()
    assert [(r.season, r.best.file) for r in records(runs, "tier")] == [(2, session.file), (1, won)]
    assert (history.summary(late).marks, history.summary(late).season) == ((LATE,), 1)
    assert highest_tier(runs) == history.summary(won).tier + 1


def test_the_list_of_the_first_ids_is_the_releases():
    listed = {line.split(":")[0] for line in (FIRST / "content.txt").read_text().splitlines()}
    shipped = {f"{table} {id}" for table, ids in first_ids().items() for id in ids}
    assert shipped == {each for each in listed if not each.endswith("+")}


def test_a_mods_archetype_plays_and_its_combo_is_taught_as_readily_as_any():
    catalog = modded("""
        [archetype.pirate]
        schools = ["blades"]
        passive = "blades|1"
        hp = 70
        stats = { strength = 10 }
        deck = ["trip"]
        suggested = ["warrior", "fire"]
        [combo.all_hands]
        recipe = ["trip", "kick", "kick"]
    """)
    run = start(hero="pirate", catalog=catalog)
    can = repertoire.makeable(run.state)
    assert set(run.state.repertoire.known) < can and len(run.state.repertoire.known) > 1
    taught = Counter(
        c.id for seed in range(300) for c in repertoire.lessons(run.state, 3, Luck(seed))
    )
    others = [times for id, times in taught.items() if id in can]
    assert 0.6 < taught["all_hands"] / (sum(others) / len(others)) < 1.4
    fight = carry_out(run, "teach|all_hands, bout").hosted.state
    assert recipes_of(fight.lore, fight.repertoire).match((), ("trip", "kick", "kick")).combo


def test_a_mods_own_things_inherit_nothing_from_later_ones_with_their_ids(catalog):
    gem = next(each for each in latecomers(catalog, Gem) if each.boss)
    cards = latecomers(catalog, Card)
    card = next(each for each in cards if each.upgrade and each.slots)
    tactic = next(each for each in cards if each.pool == "enemy")
    owner = next(each for each in catalog.all(Enemy).values() if tactic.id in each.deck)
    theirs = modded(f"""
        gem.{gem.id} = {{ rarity = 2, effect = "might|1" }}
        card.{card.id} = {{ effect = "damage|3", sp = 5 }}
        card.{tactic.id} = {{ effect = "shield|3", rank = 2 }}
    """)
    assert (theirs.get(Gem, gem.id).boss, theirs.get(Gem, gem.id).flavour) == (False, "")
    assert (theirs.get(Card, card.id).slots, theirs.get(Card, card.id).upgrade) == ("", "")
    assert (theirs.get(Card, tactic.id).pool, theirs.get(Card, tactic.id).slots) == ("open", "")
    kept = theirs.get(Card, theirs.get(Enemy, owner.id).deck[owner.deck.index(tactic.id)])
    assert (kept.name, kept.effect) == (tactic.name, tactic.effect)


def test_a_mod_can_still_change_one_field_of_a_later_thing(catalog):
    gem = next(each for each in latecomers(catalog, Gem) if each.boss)
    changed = modded(f'gem.{gem.id}.effect = "might|1"').get(Gem, gem.id)
    assert (changed.effect, changed.boss, changed.name) == ("might|1", True, gem.name)


@pytest.mark.parametrize("id", ["mine", "machine_gun_kicks"])
def test_a_mods_combo_takes_the_place_of_a_later_one_with_its_recipe(id, catalog):
    owner, late = next(
        (archetype, combo)
        for combo in latecomers(catalog, Combo)
        for archetype in catalog.all(Archetype).values()
        if combo.id in archetype.combos
    )
    theirs = modded(f"combo.{id}.recipe = {[stunt.upper() for stunt in late.recipe]}")
    fight = start("bout", hero=owner.id, catalog=theirs).hosted.state
    assert recipes_of(fight.lore, fight.repertoire).match((), late.recipe).combo.id == id


def test_the_first_bot_wins_a_whole_run_once_a_mod_makes_it_strong():
    modded(STRONG)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    said = subprocess.run(
        [sys.executable, FIRST / "first_card.py"],
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert said.stdout.startswith("won after "), said.stderr
    replay = Replay(history.latest().file)
    stops = [e.stop for step in replay.steps for e in step.events if isinstance(e, Stopped)]
    assert "forget" in [stop.purpose for stop in stops if isinstance(stop, Question)]
    assert len(replay.game_at(replay.last).state.kit.boss_gems) >= 2


def first_card(moves):
    """The choice that `first_card.py` makes."""
    wanted = [move for move in moves if move.startswith(("play", "go", "take", "done", "pick"))]
    return wanted[0] if wanted else moves[-1]


def test_the_first_bot_finds_its_way_out_of_every_new_choice_with_the_old_moves():
    catalog = modded(STRONG)
    effects = [
        "reforge",
        "rehearse",
        "learn|3",
        "repeat 9:rare_die|1",
        "boss_gem|3",
        "camp",
        "shop",
    ]
    for event in latecomers(catalog, Event):
        effects += [f"event|{event.id}", *(option.effect for option in event.options)]
    words, scenes = set(), set()
    with logs.run(catalog) as session:
        for effect in effects:
            carry_out(session.game, effect)
            for _ in range(100):
                if session.game.scene == "map":
                    break
                if not session.game.hosted:
                    words |= {move.split()[0] for move in session.moves()}
                    scenes.add(session.game.scene)
                session.play(first_card(session.moves()))
            assert session.game.scene == "map", effect
    assert scenes <= {"draft", "shop", "camp", "event", "treasure"}
    old = {"take", "buy", "remove", "rest", "upgrade", "choose", "pick", "drink", "leave", "cancel"}
    assert {"choose", "take"} < words <= old


def test_an_unfinished_run_meets_enemies_sized_for_the_boss_gems_that_it_has(catalog):
    first, second, _ = acts(catalog)
    run = start(catalog=catalog).state
    run.lore, run.act_id = run.lore.plus(second), second.id
    assert enemy_hp(run, "boss") == second.enemy_hp["boss"] > first.enemy_hp["boss"]
    run.repertoire = KNOWS_ALL
    assert enemy_hp(run, "boss") == first.enemy_hp["boss"]
    run.kit = replace(run.kit, boss_gems=("any",))
    assert enemy_hp(run, "boss") == second.enemy_hp["boss"]
