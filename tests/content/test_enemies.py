"""Figures are left to tuning: these hold intents to their word, and rules to their direction."""

import re
from collections import Counter
from itertools import dropwhile, takewhile

import pytest

from arco_tui.content.language.check import named
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card, verbs_at_once
from arco_tui.content.schemas.fighters import Encounter, Enemy
from arco_tui.content.schemas.voyage import Act, Event
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena import events
from arco_tui.games.arena.plans import plan
from arco_tui.games.arena.state import Die
from tests.content.trials import COMBO, PASS, STRAY, WIND_UP, change, fall, hit, play, row
from tests.scene import Scene, card, dummy

CATALOG = builtin()
ENCOUNTERS = CATALOG.all(Encounter).values()


def faces_of(tactic):
    return sorted(parse_slots(CATALOG.get(Card, tactic).slots).parts[0].faces)


def met_on_a_voyage():
    found = {id: CATALOG.get(Enemy, id) for each in ENCOUNTERS for id in each.enemies}
    for enemy in list(found.values()):
        for effect in (enemy.rule, *(CATALOG.get(Card, id).effect for id in enemy.deck)):
            found |= {id: CATALOG.get(Enemy, id) for kind, id in named(effect) if kind == "enemy"}
    return found


ENEMIES = met_on_a_voyage()
each_enemy = pytest.mark.parametrize("enemy", ENEMIES.values(), ids=ENEMIES)


# Tactics

PRINTED_AS = {"hand": "card", "dice": "di", "frailty": "hits taken"}


def situations(enemy):
    """A fresh fight, and a later one in which every counter that a tactic reads has moved."""
    fresh = Scene(enemies=[enemy.id])
    late = Scene([link := card(stunt="punch")], enemies=[enemy.id, "stevedore", "stevedore"])
    late.play(link)
    late.fight.turn, late.fight.hype = 3, 5
    late.give(1, charge=4)
    for scene in (fresh, late):
        scene.fight.watches = {}  # rules have their own tests
        scene.fight.hero.marks = {}
        for foe in scene.fight.fighters[1:]:
            foe.hand, foe.hp = (), max(7, foe.hp // 2)
    late.give(0, shield=1)
    return fresh.game, late.game


def deeds(event):
    """What an intent should have said, if this came of it: words, and the amount."""
    match event:
        case events.Hurt(hit=None):
            return [("", event.amount + event.soaked)]
        case events.Healed():
            return [("heal", event.amount)]
        case events.Marked(mark="attacked" | "combo"):
            return []
        case events.Marked(mark=mark, change=by):
            counted = by > 0 and mark not in ("daunted", "enraged")
            return [(mark[:5], by if counted else None)]
        case events.Postured(who=0, posture=posture):
            return [(posture[:6], None)]
        case events.Modified(modifier=modifier):
            word = PRINTED_AS.get(modifier.attribute, modifier.attribute)
            return [(word, abs(modifier.amount.flat))]
        case events.GoldMoved(amount=amount):
            return [("gold", abs(amount))]
        case events.HypeSet(change=by):
            return [("hype", abs(by))]
        case events.ChainBroke():
            return [("chain", None)]
        case events.Created(copy=copy):
            return [(CATALOG.get(Card, copy.card).name.lower(), None)]
        case events.Entered(name=name):
            return [(name.lower(), None)]
        case events.Left(fled=True):
            return [("flee", None)]
    return []


def shown_and_done(game, tactic, face):
    game = game.clone()
    foe = game.state.fighters[1]
    foe.hand, foe.dice = (tactic,), (Die(face),)
    played = CATALOG.get(Card, tactic)
    if verbs_at_once(played.effect) & {"unguard", "strip"}:
        game.state.hero.marks = {**game.state.hero.marks, f"guard_{played.height or 'high'}": 1}
    [intent] = game.view().enemies[0].intents
    happened = game.play(PASS)
    happened = dropwhile(lambda event: not isinstance(event, events.CardTookEffect), happened)
    happened = list(takewhile(lambda e: type(e) not in (events.TurnBegan, events.Rolled), happened))
    arrived = {event.who for event in happened if isinstance(event, events.Entered)}
    return intent, [
        event
        for event in happened
        if isinstance(event, events.Entered) or getattr(event, "who", 0) not in arrived
    ]


def hold_to_its_word(game, tactic, face, *, in_full):
    """Nothing happens unannounced; `in_full`, nothing announced fails to happen either."""
    intent, happened = shown_and_done(game, tactic, face)
    assert not re.search(r"\bX\b|\dd\d|\bif\b|chance", intent.text), tactic
    hits = [(e.amount + e.soaked, e.hit) for e in happened if type(e) is events.Hurt and e.hit]
    assert hits == [(amount, intent.height) for amount in intent.hits], tactic
    done = [deed for event in happened for deed in deeds(event)]
    riders = intent.riders.lower().split(", ") if intent.riders else []

    def tells_of(rider, word, amount):
        return word in rider and (amount is None or str(amount) in re.findall(r"\d+", rider))

    assert hits or done, tactic
    for deed in done:
        assert any(tells_of(rider, *deed) for rider in riders), (tactic, deed)
    for rider in riders * in_full:
        assert any(tells_of(rider, *deed) for deed in done), (tactic, rider)


@each_enemy
def test_what_an_intent_shows_is_what_happens(enemy):
    fresh, late = situations(enemy)
    for tactic in dict.fromkeys(enemy.deck):
        for face in faces_of(tactic):
            hold_to_its_word(fresh, tactic, face, in_full=False)
            hold_to_its_word(late, tactic, face, in_full=True)


@each_enemy
def test_every_face_gives_it_something_to_do(enemy):
    assert {face for tactic in enemy.deck for face in faces_of(tactic)} == set(range(1, 7))


@pytest.mark.parametrize("encounter", ENCOUNTERS, ids=lambda each: each.id)
def test_the_cost_of_a_pass_is_foretold(encounter):
    scene = Scene(
        enemies=encounter.enemies, standing=encounter.standing, passive="max_hp|900", hp=900
    )
    for _ in range(4):
        if not scene.game.result:
            foretold = scene.game.view().on_pass
            scene.do(PASS)
            assert scene.hero.hp == foretold.hp
    assert scene.lost() > 0


def test_freezing_a_die_changes_the_tactic():
    scene = Scene([chill := card("freeze|1")], enemies=["pit_hound"])
    scene.set_dice([6], who=1)
    assert plan(scene.fight, 1) == [("pit_hound_lunge", 0)]
    scene.play(chill)
    assert plan(scene.fight, 1) == [("pit_hound_bite", 0)]


# Rules: what a script ends with more (+) or less (-) of for the rule's sake.

MORE, LESS = 1, -1
KILL = hit(500)
KILL_OTHER = play("others:slay")
TAP, HEAVY = hit(1), hit(20)
SWING = "damage|5"
TRIP = play("ground")
ROAR = play("hype|4, roar|3")
WARM_UP = play("hype|7")

# fmt: off
RULES = {
    "crab": [row([], {"foe.guard_high": MORE}), row([PASS, TAP], {"foe.hp": MORE})],
    "cutpurse": [row([PASS], {}), row([PASS] * 5, {"foes": LESS}), row([KILL], {"gold": MORE})],
    "heckler": [row([COMBO], {}), row([STRAY], {"hp": LESS})],
    "goat": [row([PASS, TAP], {}, foe="charge|1"),
             row([PASS, HEAVY], {"foe.charge": LESS}, foe="charge|1")],
    "fire_eater": [row([TAP], {}), row([KILL, PASS], {"burn": MORE})],
    "prize_bull": [row([STRAY, PASS], {}, foe=SWING), row([COMBO, PASS], {"hp": LESS}, foe=SWING)],
    "rat_catcher": [row([PASS], {}, foe=SWING), row([KILL_OTHER, PASS], {"hp": LESS}, foe=SWING)],
    "old_brutus": [row([TAP], {"foe.guard_low": MORE}),
                   row([hit(1, height="low")], {"hp": LESS, "foe.hp": MORE})],
    "harbourmaster": [row([STRAY] * 3, {}), row([STRAY] * 4, {"hp": LESS})],
    "old_lion": [row([HEAVY], {"foe.hp": MORE}), row([COMBO, HEAVY], {"foe.hp": LESS}),
                 row([play("pierce|40"), PASS], {}, foe=SWING),
                 row([play("pierce|60"), PASS], {"hp": LESS}, foe=SWING)],
    "oyster": [row([HEAVY], {}), row([KILL], {"gold": MORE})],
    "wooden_horse": [row([PASS] * 2, {}, foes=1),
                     row([PASS] * 3, {"foes": MORE, "other.hp": MORE, "third.hp": MORE}, foes=1)],
    "senator": [row([HEAVY], {}), row([ROAR], {"foe.hp": LESS})],
    "drowned_man": [row([KILL], {"foes": MORE, "foe.hp": MORE})],
    "jellyfish": [row([play("pierce|1")], {}), row([TAP], {"poison": MORE})],
    "eel": [row([STRAY], {}), row([TAP], {"foe.charge": MORE})],
    "siren": [row([STRAY], {}), row([COMBO], {"foe.shield": MORE, "foe.hp": MORE})],
    "hulk": [row([PASS], {"foe.shield": MORE}),
             row([PASS, PASS, hit(8)], {"foe.shield": MORE, "foe.hp": MORE})],
    "albatross": [row([PASS], {}), row([PASS] * 6, {"foes": LESS}),
                  row([KILL, play("all:damage|9")], {"other.hp": MORE})],
    "puffer": [row([play("slay")], {}), row([TAP, KILL], {"foe.charge": MORE, "hp": LESS})],
    "shark": [row([PASS], {}, foe=SWING), row([PASS, PASS], {"hp": LESS}, foe=SWING)],
    "bell_diver": [row([TRIP, HEAVY], {"foe.grounded": LESS, "foe.hp": MORE}),
                   row([fall("stones", 2)], {"foe.hp": LESS})],
    "captain_ash": [row([COMBO, PASS], {}, foe=SWING), row([STRAY, PASS], {"hp": LESS}, foe=SWING),
                    row([WIND_UP], {"burn": MORE})],
    "kraken": [row([TRIP], {"foe.grounded": LESS}), row([KILL_OTHER], {"foe.hp": LESS})],
    "admiral": [row([PASS, TAP], {}, foe="charge|2"),
                row([PASS, HEAVY], {"foe.charge": LESS}, foe="charge|2")],
    "sea_bishop": [row([play(face=4)], {}), row([play(face=5)], {"hp": LESS})],
    "seal": [row([PASS], {}, foe=SWING), row([WARM_UP, PASS], {"hp": LESS}, foe=SWING)],
    "charybdis": [row([TRIP], {"foe.grounded": LESS}), row([WIND_UP], {"foe.hp": LESS})],
    "diva": [row([WARM_UP, PASS], {}, foe=SWING), row([PASS], {"hp": LESS}, foe=SWING)],
    "sentry": [row([STRAY], {}), row([WIND_UP], {"hp": LESS})],
    "drone": [row([PASS], {}, foe=SWING), row([KILL_OTHER, PASS], {"hp": LESS}, foe=SWING)],
    "sweeper": [row([PASS], {"hp": LESS}),
                row([play("discard_hand, poison|5"), PASS], {"foe.poison": LESS})],
    "mirror": [row([hit(0), HEAVY], {}), row([HEAVY], {"hp": LESS})],
    "usher": [row([STRAY], {}), row([COMBO], {"foe.guard_high": MORE})],
    "furnace": [row([play(face=3)], {}), row([play(face=3, mark="burn")], {"hp": LESS})],
    "grey_ooze": [row([KILL], {"foes": MORE, "foe.hp": MORE, "third.hp": MORE})],
    "last_legionary": [row([PASS], {}, foe=SWING), row([PASS, PASS], {"hp": LESS}, foe=SWING)],
    "star_pilgrim": [row([HEAVY], {}), row([HEAVY, fall("stones", 3)], {"foe.hp": MORE})],
    "colossus": [row([TRIP, fall("stones", 1)], {"foe.grounded": LESS}),
                 row([fall("stones", 5)], {"foe.daunted": MORE})],
    "auditor": [row([PASS], {}), row([play("draw|1")], {"foe.charge": MORE})],
    "the_undefeated": [row([play("poison|3"), HEAVY], {}),
                       row([play("poison|3"), hit(60)], {"foe.poison": LESS})],
    "loudhailer": [row([HEAVY], {}), row([ROAR], {"foe.hp": LESS, "hp": LESS})],
    "strongbox": [row([HEAVY], {"foe.hp": MORE}),
                  row([play("repeat 6:damage|10")], {"foe.hp": LESS}),
                  row([play("repeat 6:damage|0"), PASS, HEAVY], {"foe.hp": MORE})],
    "pilot": [row([KILL], {"foes": MORE, "foe.hp": MORE}, foes=1)],
    "spare_pilot": [row([PASS], {}, foe=SWING), row([PASS, PASS], {"hp": LESS}, foe=SWING)],
    "audience": [row([COMBO, PASS], {"foe.charge": MORE}),
                 row([COMBO, COMBO, PASS], {"foe.hp": LESS})],
    "pocket_sun": [row([TRIP], {"foe.grounded": LESS}),
                   row([PASS] * 6, {}), row([PASS] * 7, {"hp": LESS})],
    "understudy": [row([HEAVY, ROAR, PASS, HEAVY, ROAR], {}),
                   row([HEAVY, HEAVY], {"foe.hp": MORE}), row([ROAR, ROAR], {"foe.hp": MORE})],
}
# fmt: on


@pytest.mark.parametrize("id", [id for id, enemy in ENEMIES.items() if enemy.rule])
def test_what_a_rule_does(id):
    for script, expected, scene in RULES[id]:
        changed = change(script, rule=ENEMIES[id].rule, **scene)
        assert {key: by // abs(by) for key, by in changed.items()} == expected


def test_charybdis_adds_junk_every_turn():
    scene = Scene(enemies=[dummy(rule=ENEMIES["charybdis"].rule)])
    scene.do(PASS, PASS)
    assert [event.copy.card for event in scene.happened(events.Created)] == ["dazed"] * 2


def test_the_oyster_shuts_and_gapes_by_turns():
    blow = card("damage|30")
    scene, taken = Scene([blow], enemies=["oyster"], draw=[blow] * 20), []
    scene.foe().hp = 1000
    for _ in range(4):
        before = scene.foe().hp
        scene.play(blow)
        taken.append(before - scene.foe().hp)
        scene.hero.hp = 70
        scene.do(PASS)
    fresh, shut, gaping, shut_again = taken
    assert shut == shut_again < fresh < gaping


# Playing to the crowd


def each_with(field):
    return pytest.mark.parametrize("id", [id for id in ENEMIES if getattr(ENEMIES[id], field)])


def six_passes(id, passive=""):
    scene = Scene(enemies=[id], passive=f"max_hp|900{passive}", hp=900)
    scene.fight.hype = 20
    for _ in range(6):
        scene.do(PASS)
    return scene


@each_with("combo")
def test_its_combo_takes_hype_from_a_hero_who_never_guards(id):
    scene = six_passes(id)
    assert scene.happened(events.EnemyComboLanded)
    assert -ENEMIES[id].combo.hype in [event.change for event in scene.happened(events.HypeSet)]


@each_with("combo")
def test_a_guard_at_each_height_every_turn_keeps_its_combo_from_landing(id):
    scene = six_passes(id, ", on_turn_end:(guard_high|1, guard_low|1)")
    assert scene.happened(events.EnemyComboBroke)
    assert not scene.happened(events.EnemyComboLanded)


@each_with("heckles")
def test_it_heckles_its_one_stunt(id):
    def hype_after(stunt, enemy):
        scene = Scene([played := card(stunt=stunt)], enemies=[enemy])
        scene.fight.hype = 5
        scene.play(played)
        return scene.fight.hype

    heckled = ENEMIES[id].heckles
    assert hype_after(heckled, id) == hype_after(heckled, dummy()) - 1
    assert hype_after("block", id) == hype_after("block", dummy())


@pytest.mark.parametrize("act", [1, 2, 3])
def test_about_half_of_an_acts_elites_and_bosses_play_to_the_crowd(act):
    met = {id for each in ENCOUNTERS if each.act == act for id in each.enemies}
    leaders = [ENEMIES[id] for id in met if ENEMIES[id].standing != "bout"]
    playing = [
        enemy
        for enemy in leaders
        if enemy.combo or enemy.heckles or re.search("hype|combo|roar|volume|stray", enemy.rule)
    ]
    assert 0.4 <= len(playing) / len(leaders) <= 0.6


# The roster


@each_enemy
def test_an_enemy_fits_the_ring(enemy):
    assert 0 < len(enemy.flavour) <= 76
    assert len(enemy.name) <= 16
    if enemy.callings:
        assert all(CATALOG.get(Card, id).pool != "enemy" for id in enemy.deck)
        return
    assert max(len(CATALOG.get(Card, id).name) for id in enemy.deck) <= 11
    for art, width, height in ((enemy.art, 10, 4), (enemy.large_art, 22, 9)):
        assert 0 < len(art) <= height
        assert max(map(len, art)) <= width


def test_the_roster_is_full():
    assert len(ENEMIES) >= 48
    assert sum(bool(enemy.callings) for enemy in ENEMIES.values()) >= 6
    assert len(CATALOG.all(Act)) == 3
    for act in CATALOG.all(Act).values():
        held = Counter(
            "early" if e.early else e.standing for e in ENCOUNTERS if e.act == act.number
        )
        assert held >= Counter(early=4, bout=9, elite=5, boss=4)
        assert all(act.rooms[room] for room in ("tavern", "duel", "ruins"))


@pytest.mark.parametrize("encounter", ENCOUNTERS, ids=lambda each: each.id)
def test_an_encounter_is_reached_and_is_led_by_one_of_its_standing(encounter):
    options = [option for event in CATALOG.all(Event).values() for option in event.options]
    assert encounter.act or any(("encounter", encounter.id) in named(o.effect) for o in options)
    leaders = [ENEMIES[id] for id in encounter.enemies if ENEMIES[id].standing != "bout"]
    expected = [] if encounter.standing == "bout" else [(encounter.standing, True)]
    assert [(enemy.standing, bool(enemy.rule or enemy.combo)) for enemy in leaders] == expected
