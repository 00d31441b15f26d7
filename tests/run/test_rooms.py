from datetime import date

import pytest
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.language import words
from arco_tui.content.schemas.base import STATS, Stats
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.kit import Gear, Gem
from arco_tui.content.schemas.voyage import Event, Option, tuning
from arco_tui.engine.errors import BadSetup, IllegalMove
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.state import Copy
from arco_tui.games.table import Defined
from arco_tui.run import course, effects, outfit
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import Hero, parse_hero
from arco_tui.run.seeds import daily_setup, tidy_seed
from arco_tui.run.state import Kit, Task
from tests.run.voyage import move_on, moves, start, win_fight


def test_every_word_of_the_language_has_its_rule():
    def of_the_run(table):
        return {word for word, meaning in table.items() if "run" in meaning.places}

    assert set(effects.VERBS) == of_the_run(words.VERBS)
    assert {*effects.COUNTERS, *STATS} == of_the_run(words.COUNTERS)


def test_a_bout_pays_for_its_sp_then_a_draft_and_the_first_brings_the_patron():
    run = start()
    run.play("go 1")
    gold, run.hosted.state.sp = run.state.gold, 400
    win_fight(run)
    assert (run.scene, run.state.gold) == ("draft", gold + 20)
    assert run.view().score_items[0] == ("Spectacle", 400)
    offer, deck = run.view().stop.offers[1], run.view().deck
    run.play("take 2")
    assert run.view().deck == deck + offer.cards
    assert (run.view().stop.event, len(run.view().stop.options)) == ("patron", 3)


def test_hp_carries_over_and_nothing_else_that_a_fight_put_on_you():
    run = start("bout, bout")
    fight = run.hosted.state
    fight.hero.entry_hp, fight.hero.marks = 33, {"poison": 9, "burn": 2}
    for foe in fight.fighters[1:]:
        foe.marks = {"poison": 9999}
    fight.hero.hp = 33
    run.play("pass")
    hero = run.hosted.state.hero
    assert (hero.entry_hp, hero.marks.get("poison"), hero.marks.get("burn")) == (33, None, None)


def test_dying_ends_the_run():
    run = start("bout", hp=1)
    while not run.result:
        told = [run.tell(event) for event in run.play("pass")]
    assert told[-1] == "Your voyage ends here."
    assert "You fall." in told
    assert (run.scene, run.result, run.view().hp, moves(run)) == ("over", "lost", 0, [])


def test_beating_the_last_boss_wins_the_run():
    run = start()
    while not run.result:
        run.play(moves(run)[0])
        move_on(run)
    assert (run.result, len(run.state.route)) == ("won", 30)
    assert [visit.kind for visit in run.state.route[9::10]] == ["boss"] * 3


def test_a_seed_gives_every_hero_the_same_chart_and_enemies():
    def met(hero):
        run, enemies = start(hero=hero), []
        for _ in range(10):
            run.play(moves(run)[0])
            enemies.append(run.hosted and [foe.enemy for foe in run.hosted.state.fighters])
            enemies.append(getattr(run.state.stop, "event", ""))
            move_on(run)
        return run.state.floors, run.state.boss, enemies

    assert met("duelist:warrior:fire") == met("druid:healer:ice")


def test_a_rooms_rewards_owe_nothing_to_earlier_luck():
    busy = start("chance 50:gold|1d6, wine|1, draft", floor=4)
    assert busy.state.stop == start("draft", floor=4).state.stop
    assert busy.state.stop != start("draft", floor=5).state.stop


@pytest.mark.parametrize("seed", range(25))
def test_a_draft_has_three_offers_of_the_heros_cards_and_one_is_single(catalog, seed):
    offers = start("draft", seed=str(seed)).state.stop.offers
    assert len(offers) == 3
    assert min(len(offer.cards) for offer in offers) == 1
    for card in (catalog.get(Card, id) for offer in offers for id in offer.cards):
        assert set(card.callings) <= {"warrior", "fire"}
        assert card.archetype in ("", "duelist")
        assert card.pool == "open" or (card.pool, card.school) == ("school", "blades")


def test_a_shop_sells_each_ware_once_and_says_what_is_too_dear():
    run = start("shop", gold=1000)
    wares = run.view().stop.wares
    stocked = {kind for kind, count in tuning(run.catalog).shop_stock.items() if count}
    assert {ware.kind for ware in wares} == {*stocked, "service"}
    run.play("buy 1")
    assert (run.state.gold, run.view().deck[-1]) == (1000 - wares[0].price, wares[0].card)
    with pytest.raises(IllegalMove, match="sold"):
        run.play("buy 1")
    run.state.gold = wares[1].price - 3
    with pytest.raises(IllegalMove, match="needs 3 more gold"):
        run.play("buy 2")


def test_a_shop_removes_one_card_and_the_next_shop_charges_more():
    run = start("shop, shop", gold=1000)
    price, deck = run.view().stop.removal, run.state.deck
    run.play("remove 2")
    assert (run.state.gold, run.state.deck) == (1000 - price, deck[:1] + deck[2:])
    assert "remove 1" not in moves(run)
    run.play("leave")
    assert run.view().stop.removal > price


def test_a_camp_heals_three_tenths_or_upgrades_a_card():
    run = start("camp", hp=1)
    run.play("rest")
    assert (run.scene, run.state.hp) == ("map", 1 + run.state.max_hp * 3 // 10)
    run = start("camp, camp")
    better = run.view().deck[0].upgrade
    run.play("upgrade 1")
    assert run.view().deck[0] == better
    assert "upgrade 1" not in moves(run)


def test_three_wines_are_carried_and_can_be_drunk_between_fights():
    run = start("repeat 4:gain_wine|house_red", hp=1)
    assert len(run.state.wines) == 3
    run.play("drink 1")
    assert (run.state.hp > 1, len(run.state.wines)) == (True, 2)


def test_a_boon_for_the_next_fight_lasts_just_that_fight():
    run = start("next_fight:dice|2, bout, bout")
    assert len(run.hosted.state.hero.dice) == 6
    first = run.hosted.state
    for foe in first.fighters[1:]:
        foe.marks = {"poison": 9999}
    run.play("pass")
    assert len(run.hosted.state.hero.dice) == 4


def test_a_grown_copy_stays_grown():
    run = start("bout")
    fight = run.hosted.state
    grown = replace(fight.hand[0], damage=2, sp=5)
    fight.hand = (grown, *fight.hand[1:])
    win_fight(run)
    assert grown in run.state.deck


def test_a_gem_works_only_while_socketed_and_moves_with_new_gear():
    run = start(kit=Kit())
    made = [
        Gem(id="heart", name="Heart", effect="max_hp|5"),
        Gem(id="fist", name="Fist", effect="might|1"),
        Gear(id="wide", name="Wide", effect="", kind="armour", sockets=2),
        Gear(id="narrow", name="Narrow", effect="", kind="armour", sockets=1),
    ]
    for definition in made:
        run.state.lore = run.state.lore.plus(definition)
    run.state.hp = bare = run.state.max_hp
    outfit.gain_gem(run, "heart")
    assert run.state.max_hp == bare
    outfit.gain_gear(run, "wide")
    outfit.gain_gem(run, "fist")
    run.play("socket 1 3")
    sums = {each.attribute: each for each in run.view().kit.sums}
    assert [(t.source, t.value) for t in sums["max_hp"].terms] == [("Base", bare), ("Heart", 5)]
    outfit.gain_gear(run, "narrow")
    run.play("wear 1 3")
    assert (run.state.kit.socketed, run.state.kit.pouch) == (["fist"], ("heart",))
    assert (run.state.kit.spare, run.state.max_hp) == (("wide",), bare)


def test_an_effect_waits_for_a_card_and_then_goes_on():
    run = start("remove, gold|7", gold=0)
    size = len(run.state.deck)
    assert (run.asking, run.state.gold) == (True, 0)
    run.play("pick 1")
    assert (len(run.state.deck), run.state.gold, run.scene) == (size - 1, 7, "map")


@pytest.mark.parametrize("game", ["tavern", "duel", "ruins"])
def test_a_side_game_can_be_declined_or_played_for_its_result(game):
    run = start(f"event|{game}_door", gold=100)
    before = run.view()
    run.play(moves(run)[-1])
    assert (run.state.hp, run.state.gold, run.state.guest) == (before.hp, before.gold, "")

    run = start(f"play|{game}, won:gold|2, lost:gold|1", gold=0)
    assert run.scene == game
    while run.hosted:
        run.play(run.hosted.advise(2, Luck(len(run.state.guest_state.rolls))))
    assert run.state.gold == {"won": 2, "lost": 1, "drawn": 0}[run.state.guest_result]


def test_a_veiled_room_shows_in_no_view_or_event_until_entered():
    run = start()
    opening = next(event for event in run.events if hasattr(event, "floors"))
    veiled = [spot.veiled for floor in run.state.floors for spot in floor]
    assert any(veiled)
    for floors in (run.view().chart, opening.seen_by(0).floors):
        assert [spot.kind == "?" for floor in floors for spot in floor] == veiled


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dualist:warrior:fire", "did you mean 'duelist'"),
        ("duelist:warrior:fyre", "did you mean 'fire'"),
        ("duelist:fire:fire", "two different callings"),
        ("duelist:fire", "write it like"),
        ("", "unknown archetype"),
    ],
)
def test_an_unknown_hero_is_refused_with_the_cause(catalog, text, message):
    with pytest.raises(BadSetup, match=message):
        parse_hero(catalog, text)


@pytest.mark.parametrize(
    ("changes", "tier", "message"),
    [
        ({"stats": Stats(9, 9)}, 0, "10 stat points"),
        ({"name": "x" * 17}, 0, "16"),
        ({}, 11, "tiers"),
    ],
)
def test_an_unfair_setup_is_refused(catalog, changes, tier, message):
    hero = replace(Hero("duelist", "warrior", "fire"), **changes)
    with pytest.raises(BadSetup, match=message):
        Run.start(catalog, RunSetup(seed="", hero=hero, tier=tier))


def test_seeds_ignore_case_and_outer_spaces_and_each_day_has_its_own(catalog):
    assert tidy_seed("  Café Noir\n") == tidy_seed("CAFE\u0301 NOIR") == "café noir"
    days = [daily_setup(catalog, date(2030, 1, day)) for day in (1, 1, 2, 3, 4)]
    assert days[0] == days[1]
    assert len({day.seed for day in days}) == 4
    assert len({day.hero for day in days}) > 1


def test_a_run_goes_on_when_newer_content_leaves_no_card_to_upgrade(catalog):
    run = start("upgrade, gold|7", gold=0)
    plain = [replace(card, upgrade="") for card in catalog.all(Card).values()]
    run.adopt(Catalog([*catalog, *plain], catalog.named))
    assert (run.scene, run.state.gold) == ("map", 7)


def test_a_long_room_is_worked_to_its_end():
    run = start("repeat 5:repeat 12:" + "hp>0:" * 6 + "gold|1", gold=0)
    assert run.state.gold == 60


def test_a_deck_never_outgrows_what_a_log_can_hold():
    run = start("gain|kick, gain|kick", deck=(Copy(1, "kick"),) * 998)
    assert len(run.state.deck) == 999


def test_events_that_open_each_other_never_outgrow_what_a_log_can_hold():
    run = start()
    again = Option("Again", "event|maze, gold|1")
    run.emit(Defined((Event(id="maze", options=(again, Option("Out"))),)))
    run.then(Task("effect", "Test", "event|maze"))
    course.work(run)
    for _ in range(effects.MOST_WAITING + 1):
        run.play("choose 1")
    assert run.scene == "map"
