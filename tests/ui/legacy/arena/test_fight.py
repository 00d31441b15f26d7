import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.kit import Wine
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.state import Copy, Die
from arco_tui.ui.legacy.glossary import with_arrows
from arco_tui.ui.legacy.keys import ACTIONS
from arco_tui.ui.legacy.words import GLUE
from tests.scene import card, dummy
from tests.ui.legacy.arena.ring import (
    ART,
    BITE,
    BOOT,
    CRUSH,
    HAND,
    JAB,
    SIFT,
    SPIT,
    WALL,
    Fight,
    die,
    hound,
)
from tests.ui.legacy.driving import SIZES, shown


def test_a_digit_and_enter_play_the_card_as_previewed():
    fight = Fight().press("1")
    assert "Jab with the 6 at Hound" in fight.words
    assert "Hound 30→24" in fight.words
    assert fight.health == [70, 30]
    assert fight.press("enter").health == [70, 24]
    assert fight.faces == [2, 4, 5]


@pytest.mark.parametrize(
    ("effect", "face"),
    [
        ("damage|5", 2),
        ("damage|X*2, reflect|X", 6),
        ("poison|7-X", 2),
        ("damage|3, 4:stun|1", 4),
        ("odd:damage|6, even:damage|1", 5),
    ],
)
def test_a_card_is_given_the_lowest_die_that_it_makes_most_of(effect, face):
    assert face not in Fight([card(effect, slots="any")]).press("1", "enter").faces


def test_enter_alone_plays_nothing():
    fight = Fight().press("1", "enter", "enter", "enter")
    assert fight.health == [70, 24]


def test_a_key_that_picks_nothing_says_why():
    assert "First pick a card" in Fight().press("enter").text
    assert "You hold 5 cards." in Fight().press("6").text


def test_a_stray_is_mentioned_only_once_there_is_something_to_lose():
    assert "stray" not in Fight([JAB, JAB, WALL]).press("3").text
    fight = Fight([JAB, JAB, WALL]).press("1", "enter", "1", "enter", "1")
    assert "Hype 1→0" in fight.words
    assert "Wall is a stray." in fight.press("enter").text


def test_the_chain_suggests_only_what_the_hand_can_begin():
    assert "empty; try ☼Punch › ☼Punch lands Pummel" in Fight([JAB, JAB]).text
    assert "Punch" not in Fight([WALL]).lines[9]


def test_a_long_status_takes_a_row_that_holds_it_whole():
    fight = Fight([card("next_turn:(hand|3)", slots="any")]).press("1", "enter")
    assert "+3 cards next turn" in "".join(fight.lines[2:8])


def test_help_explains_even_the_keys_that_do_nothing_just_now():
    fight = Fight().press("?")
    assert "undo, as far as the last roll or draw" in fight.text
    assert type(fight.press("escape", "/").ui.top).__name__ == "Compendium"


def test_arrows_change_the_die_and_the_target():
    fight = Fight(enemies=[hound(), hound("Cur")]).press("1", "left", "down", "enter")
    assert fight.health == [70, 30, 25]


def test_a_die_picked_first_is_the_one_used():
    assert Fight().press("right", "1", "enter").health == [70, 28]


def test_a_card_that_cannot_be_played_says_why():
    fight = Fight()
    assert "needs rung 3" in fight.text
    assert "Crush cannot be played: needs rung 3." in fight.press("5", "enter").text
    assert fight.faces == [2, 4, 5, 6]


def test_the_pass_is_forecast_and_a_guard_changes_the_forecast():
    fight = Fight()
    assert "Bite ▲6" in fight.text
    assert "Pass: take 6" in fight.text
    assert "incoming 6→0" in fight.press("3").words
    assert "Pass: unhurt" in fight.press("enter").text


def test_a_wasteful_pass_is_asked_about_unless_that_is_turned_off():
    fight = Fight().press("e")
    assert "Pass with 4 dice unused? You 70→64" in fight.words
    assert fight.press("escape").view.turn == 1
    assert fight.press("e", "enter").view.turn == 2
    fight.ui.settings.confirm_pass = False
    assert fight.press("e").view.turn == 3


def test_a_held_pass_key_passes_once():
    fight = Fight().press(*"e" * 20, gap=0.03)
    assert fight.view.turn == 2


def test_quick_deliberate_keys_all_count_and_finish_animations():
    fight = Fight(animation="slow").press("1", "enter", "1", "enter", gap=0.02)
    assert fight.health == [70, 19]


def test_the_card_that_lands_a_combo_is_marked_and_its_gain_previewed():
    fight = Fight([JAB, JAB]).press("1", "enter")
    assert "★ lands combo" in fight.text
    assert "★ Pummel · Hype 0→1 · +30 SP" in fight.press("1").words
    assert "Hype ×1  30 SP" in fight.press("enter").text


def test_a_drop_previews_its_finisher():
    fight = Fight(counter=4)
    assert "↓ 3 damage" in fight.text
    assert "Hound 30→21 · finisher: 3 damage · rung 4→1" in fight.press("1").words


def test_winding_up_can_be_changed_cancelled_and_undone_as_one():
    fight = Fight().press("w", "1", "2", "escape")
    assert len(fight.view.hand) == 5
    fight.press("w", "1", "5", "2", "5", "3")
    assert "rung 1→3" in fight.words
    fight.press("enter")
    assert [held.card.name for held in fight.view.hand] == ["Meteor", "Crush"]
    assert fight.press("u").view.counter == 1
    assert (len(fight.view.hand), fight.view.choice) == (5, None)


def test_winding_up_with_too_few_cards_says_so():
    assert "it takes 2 cards" in Fight([JAB]).press("w").text


def test_a_choice_in_mid_effect_by_arrows():
    fight = Fight([SIFT, JAB, BOOT]).press("1", "enter")
    assert "Sift: discard 1 card" in fight.words
    assert "First finish this" in fight.press("e").text
    fight.press("right", "enter", "enter")
    assert [held.card.name for held in fight.view.hand] == ["Jab"]
    assert fight.view.hero.shield == 2


def test_a_choice_among_more_than_ten_cards():
    fight = Fight([card("recall|1", name="Dig", slots="any")])
    state = fight.page.stage.arena.state
    state.discards = tuple(Copy(100 + n, JAB) for n in range(11))
    state.discards += (Copy(200, state.hand[0].card),)
    fight.press("1", "enter", "left")
    assert "card 12 of 12" in fight.words
    fight.press("2", "enter")
    assert [held.card.name for held in fight.view.hand] == ["Dig"]


def test_wine_is_previewed_before_it_is_drunk(catalog):
    wine = next(iter(catalog.all(Wine).values()))
    fight = Fight(wines=[wine.id], hp=30).press("v", "enter")
    assert f"Drink {wine.name}"[:30] in fight.words
    assert fight.view.wines
    assert not fight.press("enter").view.wines
    assert "You have no wine." in fight.press("v").text


def test_a_reroll_asks_which_die():
    fight = Fight(passive="rerolls|1").press("r")
    assert fight.view.rerolls == 1
    fight.press("right", "r")
    assert fight.view.rerolls == 0
    assert [fight.faces[0], *fight.faces[2:]] == [2, 5, 6]


def test_inspect_opens_on_the_focus_and_reaches_the_sums():
    fight = Fight(passive="might|2").press("1")
    before = fight.text
    assert "Jab hits Hound for 8." in fight.press("i").text
    assert "might 2 = 2 from Passive" in fight.press(*["down"] * 5).text
    assert fight.press("escape").text == before


def test_dragging_a_die_onto_a_card_plays_it():
    assert Fight().drag(die(2), "Jab").health == [70, 26]


def test_a_die_that_does_not_fit_is_refused():
    fight = Fight().drag(die(1), "Boot")
    assert "Boot: takes [3+]." in fight.text
    assert fight.faces == [2, 4, 5, 6]


def test_two_slots_take_two_drags_and_the_first_can_be_taken_back():
    fight = Fight().drag(die(3), "Meteor").click(die(3)).drag(die(4), "Meteor")
    assert fight.health == [70, 30]
    assert fight.drag(die(3), "Meteor").health == [70, 20]


def test_the_mouse_chooses_a_target():
    fight = Fight(enemies=[hound(), hound("Cur")]).drag(die(1), "Jab")
    assert fight.health == [70, 30, 30]
    assert fight.click("Cur").click("Cur").health == [70, 30, 28]
    assert fight.drag("Boot", "Hound ").health == [70, 25, 28]


def test_the_key_line_can_be_clicked():
    assert Fight().click("e pass").click("Enter pass").view.turn == 2


def test_a_right_click_inspects():
    assert "It rolled" in Fight().click("Hound", button=3).text


def test_the_enemies_turn_is_acted_out_blow_by_blow():
    fight = Fight([], enemies=[hound(), hound("Cur")], animation="normal").press("e")
    seen = []
    for _ in range(60):
        fight.wait(0.05)
        seen += [hp for hp in ("70/80", "64/80", "58/80") if hp in fight.text and hp not in seen]
    assert seen == ["70/80", "64/80", "58/80"]
    assert fight.ui.clock.wait() is None


def test_a_combo_gets_a_banner_that_any_key_ends():
    fight = Fight([JAB, JAB], animation="normal").press("1", "enter", "1", "enter")
    fight.wait(0.6)
    assert "P U M M E L" in fight.text
    assert "P U M M E L" not in fight.press("z", gap=0).text


def test_victory_and_defeat():
    assert "Won on turn 1" in Fight(enemies=[hound(hp=3)]).press("1", "enter").text
    fight = Fight(hp=5)
    assert "take 6 and FALL" in fight.text
    assert "Hero falls on turn 1" in fight.press("e", "e").text


@pytest.mark.parametrize("count", [1, 5, 10])
def test_every_card_shows_all_its_text_when_it_has_the_focus(catalog, count):
    longest = sorted(catalog.all(Card).values(), key=lambda each: -len(each.text))
    held = [each for each in longest if each.pool != "enemy"]
    for each in held if count == 10 else held[:12]:  # a full hand is the tightest
        fight = Fight([each.id, *[JAB] * (count - 1)]).press("1")
        hand = fight.lines[10:18]
        left, right = hand[0].index("┏"), hand[0].index("┓")
        face = " ".join(" ".join(line[left + 1 : right] for line in hand).replace(".", "").split())
        assert " ".join(with_arrows(each.text).replace(".", "").split()) in face
        assert each.name.replace(".", "") in face


def crowded(**options):
    dice = (1, Die(1, "freeze"), 3, Die(4, "stun"), 5, 5, Die(6, "burn"), 6)
    enemies = [hound(tactics=(BITE, SPIT)), hound("Cur", tactics=(SPIT,)), hound("Mastiff")]
    return Fight([*HAND, SIFT, JAB, BOOT, WALL, CRUSH], dice, enemies, **options)


MOMENTS = {
    "fight": lambda: Fight().press("1", "enter", "1"),
    "fight-crowded": lambda: crowded().press("4"),
    "fight-piles": lambda: Fight().press("1", "enter", "d"),
    "fight-rule": lambda: Fight(enemies=[dummy(BITE, art=ART, rule="on_stray:damage|2")]),
    "fight-tip": lambda: Fight([JAB], dice=(6,), enemies=[hound(hp=5)]).press("t"),
    "fight-wind-up": lambda: Fight().press("w", "1", "2"),
    "fight-won": lambda: Fight(enemies=[hound(hp=3)]).press("1", "enter"),
}


@pytest.mark.parametrize("name", MOMENTS)
def test_snapshots(name):
    fight = MOMENTS[name]()
    fight.page.stage.view = fight.page.stage.selection.view = without_book(fight.view)
    fight.snapshot(name)


def without_book(view):
    """The combo book is content, which may change without the screen doing so."""

    combos = tuple(combo for combo in view.combos if combo.name == "Pummel")
    openings = tuple(each for each in view.openings if each.combo == "Pummel")
    return replace(view, combos=combos, prospects=view.prospects[:1], openings=openings)


@pytest.mark.parametrize("seed", range(4))
def test_any_keys_clicks_and_sizes_in_any_order(seed):
    luck = Luck("monkey", seed)
    elsewhere = ("quit", "settings", "help", "tip", "search")
    keys = [a.keys[0] for a in ACTIONS.values() if a.name not in elsewhere]
    keys += ["enter", "1", "2"] * 8
    fight = crowded(animation="normal", passive="rerolls|1, keep|1")
    fight.page.leave = lambda: None
    for _ in range(150):
        if luck.chance(10):
            fight.size = 80 + luck.below(90), 24 + luck.below(30)
        if luck.chance(25):
            ends = [(luck.below(fight.size[0]), luck.below(fight.size[1] - 1)) for _ in range(2)]
            fight.drag(ends[0], luck.choice(ends))
        else:
            fight.press(luck.choice(keys), gap=luck.below(50) / 100)
        fight.wait(luck.below(50) / 100)
    assert len(fight.page.steps) > 3


async def test_keys_and_mouse_in_the_real_app():
    fight = Fight()
    async with fight.piloted() as pilot:
        await pilot.press("1")
        assert "Hound 30→24" in shown(pilot)
        await pilot.press("enter")
        await pilot.mouse_down(offset=die(2))
        await pilot.hover(offset=fight.find("Boot"))
        assert "Boot with the 4" in shown(pilot)
        await pilot.mouse_up(offset=(16, 13))
        await pilot.resize_terminal(140, 40)
        assert "Boot hits Hound for 5." in shown(pilot)
    assert fight.health == [70, 19]


def test_a_large_window_spells_out_an_enemys_rule():
    fight = Fight(enemies=[dummy(BITE, art=ART, rule="on_stray:damage|2")])
    assert "✦ rule" in fight.text
    fight.size = SIZES[1]
    assert "✦ rule" not in fight.text
    assert fight.view.enemies[0].triggers[0].removeprefix("Dummy: ") in fight.text


@pytest.mark.parametrize(
    ("effect", "words"),
    [("guard_low|2", "Guard ▼2"), ("guard_high|1, guard_low|1", "Guard ▲1▼1")],
)
def test_a_guard_card_has_the_arrows_of_an_intent(effect, words):
    assert words in Fight([card(effect, slots="any")]).text.replace(GLUE, " ")
