"""The crowd in the fight: roars, gifts, the repertoire, cues, and enemies who play to it."""

import pytest

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.fighters import EnemyCombo
from arco_tui.engine.luck import Luck
from arco_tui.games.arena import events
from arco_tui.games.arena.state import Repertoire
from arco_tui.lines import fight
from tests.scene import Scene, card, dummy

BOOK = [
    Combo(id="pair", name="Pair", recipe=("punch", "punch"), sp=10, classic=True),
    Combo(id="trio", name="Trio", recipe=("kick", "kick", "kick"), classic=True, hype_times=2),
    Combo(id="turn", name="Turn", recipe=("trip", "throw", "lariat"), classic=True),
    Combo(id="extra", name="Extra", recipe=("gladius", "headbutt")),
    Combo(id="lead_in", name="Lead-In", recipe=("trip", "throw")),
]
CATALOG = Catalog(
    [*(each for each in builtin() if not isinstance(each, Combo)), *BOOK],
    builtin().named | {("combo", c.id): [("stunt", s) for s in c.recipe] for c in BOOK},
)
STUNTS = {s: card(stunt=s, name=s.title()) for combo in BOOK for s in combo.recipe}


def scene_of(hand, draw="", known=(), rehearsed=(), **options):
    """The cards are blanks with these stunts, unless they are made-up cards' ids."""
    hand, draw = ([STUNTS.get(word, word) for word in words.split()] for words in (hand, draw))
    repertoire = Repertoire(known, rehearsed)
    return Scene(hand, draw=draw, catalog=CATALOG, repertoire=repertoire, **options)


def play(scene, stunts, target=1):
    for word in stunts.split():
        scene.play(STUNTS.get(word, word), target=target)
    return scene


def performed(stunts, **options):
    return play(scene_of(stunts, **options), stunts)


def roars(scene):
    return [(e.who, e.amount, e.soaked) for e in scene.happened(events.Hurt) if e.is_roar]


def test_a_roar_is_logged_as_harm_from_the_crowd():
    scene = performed("punch punch", hype=4)
    assert scene.happened(events.Hurt) == [events.Hurt(1, 5, 0, "The crowd", 0, None)]
    assert "The crowd roars: Dummy takes 5." in scene.game.tell_all(scene.events)


@pytest.mark.parametrize(
    ("stunts", "options", "size"),
    [
        ("kick kick kick", {"hype": 2}, (2 + 1) * 2 * 2),
        ("kick kick kick", {"hype": 2, "rehearsed": ("trio",)}, 6 * 2 * 2),
        ("punch punch", {"hype": 2, "rehearsed": ("pair", "pair")}, 3 * 3),
        ("punch punch", {"hype": 2, "rehearsed": ("trio",)}, 3),
        ("punch punch", {"hype": 20}, 20),
        ("punch punch", {"hype": 9, "passive": "volume|50"}, 15),
        ("punch punch", {"hype": 9, "passive": "volume|50, power|100"}, 30),
        ("punch punch", {"hype": 2, "passive": "might|5"}, 3),
    ],
)
def test_a_roar_is_the_new_hype_for_each_card_but_one_and_each_level(stunts, options, size):
    assert roars(performed(stunts, **options)) == [(1, size, 0)]


def test_an_echo_doubles_the_roar():
    echo = card("echo", stunt="punch")
    assert roars(performed(f"{echo} punch", hype=4)) == [(1, 10, 0)]


def test_a_shield_soaks_a_roar_and_no_guard_or_armour_does():
    scene = scene_of("punch punch", hype=9, enemies=[dummy(rule="armour|4")])
    scene.give(1, guard_high=1, guard_low=1, evade=1, shield=3)
    assert roars(play(scene, "punch punch")) == [(1, 7, 3)]
    assert scene.foe().marks == {"guard_high": 1, "guard_low": 1, "evade": 1}


@pytest.mark.parametrize(
    ("passive", "hp", "hurt"), [("", 100, [2]), ("", 1, [1]), ("uproar", 100, [1, 2])]
)
def test_a_roar_finds_the_enemy_last_targeted_while_that_stands(passive, hp, hurt):
    jab = card("damage|1", stunt="punch")
    scene = scene_of(f"{jab} punch", enemies=[dummy(), dummy(hp=hp)], passive=passive)
    assert [who for who, *_ in roars(play(scene, f"{jab} punch", target=2))] == hurt


def test_a_roar_can_win_the_fight_and_the_card_says_so_beforehand():
    scene = play(scene_of("punch punch", hype=4, enemies=[dummy(hp=5)]), "punch")
    preview = scene.game.preview(scene.move_for(STUNTS["punch"]))
    assert (preview.roar, preview.outlook.roar, preview.result) == (5, 5, "won")
    assert fight.hand(scene.game.view())[0].endswith("Lands Pair. The crowd roars for 5.")
    assert play(scene, "punch").game.result == "won"


def test_a_roar_stays_a_number_that_an_effect_can_hold():
    assert roars(performed(card("roar|9999", stunt="punch"), hype=20)) == [(1, 9999, 0)]


def test_an_enemy_with_the_crowds_name_does_not_roar():
    mob = dummy(name="The crowd", rule="on_roar:damage|X")
    scene = play(scene_of("punch punch", hype=4, enemies=[mob]), "punch")
    assert scene.game.view().hand[0].outlooks[0].roar == 5
    told = scene.game.tell_all(scene.play(STUNTS["punch"]))
    assert (scene.lost(0), told[-1]) == (5, "Hero takes 5 from The crowd.")


@pytest.mark.parametrize(
    ("hype", "passive", "dice", "cards", "rung"),
    [
        (3, "", 4, 5, 1),
        (4, "", 5, 5, 1),
        (8, "", 5, 6, 1),
        (12, "", 5, 6, 2),
        (6, "favour|2", 5, 6, 1),
    ],
)
def test_gifts_go_by_the_hype_at_the_turns_start(hype, passive, dice, cards, rung):
    scene = Scene(hype=hype, passive=passive, draw=[card()] * 20)
    reached = sum(gift.reached for gift in scene.game.view().gifts)
    assert reached == (dice - 4) + (cards - 5) + (rung - 1)
    scene.do("pass")
    assert (len(scene.faces()), len(scene.hand), scene.fight.counter) == (dice, cards, rung)
    scene.fight.hype = 0
    scene.do("pass")
    assert (len(scene.faces()), len(scene.hand), scene.fight.counter) == (4, 5, 1)


def test_plain_mode_tells_the_next_gift_and_each_that_comes():
    scene = Scene(hype=5)
    gifts = [line for line in fight.describe(scene.game.view()) if "has a gift" in line]
    assert gifts == ["A turn begun with 8 Hype has a gift: +1 card in hand."]
    assert "The crowd's gift: +1 die." in scene.game.tell_all(scene.do("pass"))


@pytest.mark.parametrize(
    ("known", "landed", "hype"), [((), (), 5 - 1 - 2), (("extra",), ("extra",), 6)]
)
def test_a_combo_counts_for_landing_and_for_strays_only_once_it_is_known(known, landed, hype):
    scene = performed("gladius headbutt", known=known, hype=5)
    assert (scene.fight.landed, scene.fight.hype) == (landed, hype)


def test_the_book_holds_what_is_learned_and_the_classics_that_the_deck_makes():
    book = scene_of("punch punch kick", known=("extra",), rehearsed=("pair",)).game.view().combos
    seen = [(each.id, each.makeable, each.level, each.roars) for each in book]
    assert seen == [("pair", True, 1, 2), ("extra", False, 0, 1)]


def cues(scene):
    return [scene.fight.card(event.card).name for event in scene.happened(events.Cued)]


def test_a_classic_cues_each_next_card_until_it_has_landed():
    scene = scene_of("trip trip", "throw lariat throw lariat")
    assert fight.hand(scene.game.view())[0].endswith("Begins a chain. It cues Throw.")
    play(scene, "trip throw lariat trip")
    assert (cues(scene), scene.fight.landed, scene.hand) == (["Throw", "Lariat"], ("turn",), [])


def test_a_combo_that_lands_on_the_way_does_not_cut_a_classics_cues():
    scene = play(scene_of("trip", "throw lariat", known=("lead_in",)), "trip throw lariat")
    assert scene.fight.landed == ("lead_in", "turn")


@pytest.mark.parametrize(
    ("hand", "draw", "options", "cued"),
    [
        ("kick", "kick kick", {}, []),
        ("trip throw", "throw lariat", {}, []),
        ("trip", "throw", {}, []),
        ("trip" + " punch" * 10, "throw lariat", {}, []),
        ("kick", "kick kick", {"passive": "prompter"}, ["Kick"]),
    ],
    ids=["a basic stunt", "in hand already", "no way to finish", "a full hand", "a prompter"],
)
def test_when_there_is_no_cue(hand, draw, options, cued):
    assert cues(play(scene_of(hand, draw, **options), hand.split()[0])) == cued


def test_a_cue_tells_nothing_of_the_piles_order_and_can_be_taken_back():
    other = card(stunt="throw", name="Other")
    scene = scene_of("trip", f"throw {other} lariat")
    games = [scene.game.imagine(0, Luck(seed)) for seed in range(6)]
    assert len({game.state.draw for game in games}) > 1
    (happened,) = {tuple(game.play("play 1 0 1")) for game in games}
    assert events.Cued("turn", STUNTS["throw"]) in happened
    assert scene.game.can_take_back(happened)


def test_a_cue_after_a_draw_is_not_promised():
    drawing = card("draw|1", stunt="trip")
    scene = scene_of(drawing, "throw lariat punch")
    preview = scene.game.preview(scene.move_for(drawing))
    assert (preview.outlook.cue, preview.odds[0]) == ("", "Turn may cue Throw")
    assert cues(play(scene, drawing)) == []


def boxer(*tactics, attacks=2):
    return dummy(*tactics, combo=EnemyCombo("Flurry", attacks, 3, "damage|4"))


def test_an_enemys_combo_builds_over_turns_and_takes_hype():
    scene = Scene(enemies=[boxer("damage|1", "shield|1")], hype=3)
    assert not scene.game.view().enemies[0].combo.lands
    scene.do("pass")
    view = scene.game.view()
    assert (view.enemies[0].combo.built, view.enemies[0].combo.lands) == (1, True)
    assert sorted(intent.combo_step for intent in view.enemies[0].intents) == [0, 2]
    told = fight.describe(view)
    assert "Dummy's combo Flurry, at 1 of 2 attacks in a row: Hype −3, 4 damage." in told
    assert told[-1] == "A pass would cost you 5 HP. Flurry would land on you. Hype -3."
    scene.do("pass")
    assert (scene.lost(), scene.fight.hype, scene.game.view().enemies[0].combo.built) == (6, 0, 0)


@pytest.mark.parametrize(
    ("tactic", "effect"),
    [
        ("damage|1", "guard_high|1"),
        ("damage|1", "evade|1"),
        ("damage|1d6", "guard_high|1"),
        ("damage|1", "stagger"),
        ("damage|1", "finish|bones|2"),
    ],
)
def test_a_guard_or_a_lost_card_breaks_an_enemys_combo(tactic, effect):
    answer = card(effect, stunt="punch")
    scene = Scene([answer], enemies=[boxer(tactic)], hype=3)
    scene.give(1, combo=1)
    assert scene.game.view().on_pass.enemy_combos == ("Flurry",)
    assert scene.game.preview(scene.move_for(answer)).on_pass.enemy_combos == ()
    scene.play(answer)
    scene.do("pass")
    assert (scene.fight.hype, scene.happened(events.EnemyComboLanded)) == (3, [])
    assert scene.happened(events.EnemyComboBroke) == [events.EnemyComboBroke(1, "Flurry")]


def test_a_heckler_takes_one_hype_for_each_play_of_its_stunt_while_it_stands():
    block, blow = card(stunt="upper_block"), card("slay", stunt="punch")
    scene = Scene([block, blow, block], enemies=[dummy(heckles="block"), dummy()], hype=9)
    view = scene.game.view()
    assert view.hand[0].outlooks[0].costs == ("Hype −1", "heckled")
    assert "Dummy A heckles ☼Block: each costs 1 Hype." in fight.describe(view)
    scene.play(block)
    assert scene.fight.hype == 8
    scene.play(blow)
    scene.play(block)
    assert scene.happened(events.Heckled) == [events.Heckled(1, block)]
