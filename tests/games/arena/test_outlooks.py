"""What the hand, the intents and the previews promise, against what then happens."""

import re

import pytest

from arco_tui.content.loader import builtin
from arco_tui.engine.luck import Luck
from arco_tui.games.arena import events, faces
from arco_tui.games.arena.moves import Play
from arco_tui.games.arena.play import MOST_PLAYS
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import Die, Link
from arco_tui.games.moves import Pass
from arco_tui.lines import fight
from tests.scene import Scene, card, dummy, wild_setup

PUNCH = card("damage|2", stunt="punch", slots="any", name="Jab")


def after(stunts, id, **fields):
    """A scene with these stunts in the chain, and this card in hand."""
    scene = Scene([id], **fields)
    scene.fight.chain = tuple(Link(stunt, 0) for stunt in stunts.split())
    return scene


def outlooks(scene):
    return scene.game.view().hand[0].outlooks


@pytest.mark.parametrize(("mark", "word"), [("guard_high", "guarded"), ("evade", "evaded")])
def test_a_hit_lands_its_combo_only_at_a_target_that_lets_it_through(mark, word):
    scene = after("punch", PUNCH, enemies=[dummy(name="Wall"), dummy(name="Door")])
    scene.give(1, **{mark: 1})
    held = scene.game.view().hand[0]
    seen = [(each.crowd, each.combo, each.stopped) for each in map(held.outlook, (1, 2))]
    assert seen == [("breaks", "", word), ("lands", "Pummel", "")]
    (line,) = fight.hand(scene.game.view())
    assert f"At Wall: {word}, so it does not count" in line
    assert "At Door: lands Pummel." in line


def test_the_die_may_decide_whether_there_is_a_hit_to_guard():
    scene = after("punch", card("x>3:damage|7, else:poison|4", stunt="punch", slots="any"))
    scene.give(1, guard_high=1)
    held = scene.game.view().hand[0]
    assert [held.outlook(1, (die,)).crowd for die in (3, 4)] == ["lands", "breaks"]
    assert "With 4, 5 or 6: guarded" in fight.hand(scene.game.view())[0]


def test_poise_lands_a_combo_through_a_guard():
    scene = after("punch", PUNCH, passive="poise")
    scene.give(1, guard_high=1)
    assert [(each.crowd, each.stopped) for each in outlooks(scene)] == [("lands", "guarded")]


@pytest.mark.parametrize(("effect", "passive"), [("damage|2d6", ""), ("damage|2", "might|1d4")])
def test_a_guard_is_sure_to_stop_a_hit_whose_size_is_left_to_luck(effect, passive):
    scene = after("punch", card(effect, stunt="punch"), passive=passive)
    scene.give(1, guard_high=1)
    assert [(each.crowd, each.doubts) for each in outlooks(scene)] == [("breaks", ())]


def test_luck_that_may_keep_a_card_from_counting_is_flagged():
    scene = after("punch", card("random:damage|2", stunt="punch"), enemies=[dummy(), dummy()])
    assert outlooks(scene)[0].doubts == ()
    scene.give(2, guard_high=1)
    assert outlooks(scene)[0].doubts == ("may be guarded",)
    assert outlooks(after("punch", PUNCH, dice=[Die(3, "stun")]))[0].doubts == ("50% to fizzle",)


def test_a_card_that_fells_the_hero_counts_for_nothing():
    scene = after("punch", PUNCH, dice=[Die(3, "burn")], hp=5)
    assert [each.crowd for each in outlooks(scene)] == ["unseen"]


def test_the_combo_book_names_every_price():
    book = faces.combo_book(builtin())
    assert {each.id: each.costs for each in book if each.costs and each.classic} == {
        "the_antithinker": ("discard each ☼Block", "your turn ends"),
        "another_day": ("discard 1",),
        "gratuitous_backflip": ("if guarded: you are staggered",),
        "et_too_brutal": ("take 5 recoil",),
    }


def test_landing_a_combo_shows_its_price_and_its_finisher():
    scene = after("headbutt headbutt", card("damage|1", stunt="headbutt"), counter=4)
    (outlook,) = outlooks(scene)
    assert (outlook.crowd, outlook.finisher) == ("lands", "3 damage")
    assert outlook.costs == ("discard each ☼Block", "your turn ends")
    prospect = next(p for p in scene.game.view().prospects if p.combo == outlook.combo)
    assert prospect.costs == outlook.costs


def test_a_bored_or_tired_crowd_is_a_cost():
    scene = after("punch", PUNCH)
    scene.fight.last_combo, scene.fight.streak, scene.fight.hype = "pummel", 3, 8
    assert outlooks(scene)[0].costs == ("Hype −4",)
    scene.fight.streak, scene.fight.turn = 1, 7
    assert outlooks(scene)[0].costs == ("no SP from a tired crowd",)


def test_a_stance_that_is_pushed_off_its_rung_is_a_cost():
    stance = card("might|1", stance=True, name="Crouch")
    scene = Scene([card(stance=True), PUNCH, stance])
    scene.play(stance)
    assert [held.outlooks[0].costs for held in scene.game.view().hand] == [("ends Crouch",), ()]


@pytest.mark.parametrize(
    ("effect", "parts", "spoken"),
    [
        ("unguard, damage|6", [(), (6,)], "break all guards, 6 damage high"),
        ("damage|6, poison|1", [(6,), ()], "6 damage high, poison 1"),
        ("strip|1, repeat 2:damage|3", [(), (3, 3)], "random guard, 3 plus 3 damage high"),
        ("damage|1, expose|2, repeat 2:damage|3", [(1,), (), (5, 3)], "2, 5 plus 3 damage high"),
        ("repeat 2:(damage|3, burn|1)", [(3,), (), (3,), ()], "burn 1, 3 damage high, burn 1"),
    ],
)
def test_an_intents_parts_come_in_the_order_in_which_they_happen(effect, parts, spoken):
    view = Scene(enemies=[dummy(effect)]).game.view()
    assert [part.hits for part in view.enemies[0].intents[0].parts] == parts
    assert next(fight.intents(view)).endswith(f"{spoken}.")


def test_a_pass_counts_the_healing_at_the_next_turns_start():
    scene = Scene(enemies=[dummy("damage|5")], hp=50, passive="on_turn_start:heal|2")
    on_pass, before = scene.game.view().on_pass, scene.hero.hp
    assert (on_pass.damage, on_pass.healing, on_pass.then) == (5, 2, ("Hero heals 2.",))
    assert "cost you 5 HP and heal 2" in fight.passing(on_pass)
    assert scene.game.preview(Pass()).hero.hp == before - 3
    scene.do("pass")
    assert scene.hero.hp == on_pass.hp == before - 3


def test_a_pass_foresees_a_win_by_the_cards_that_must_be_drawn():
    scene = Scene(draw=["twinkle"] * 6, enemies=[dummy(hp=15)])
    on_pass = scene.game.view().on_pass
    assert (on_pass.wins, on_pass.may) == (True, ())
    scene.do("pass")
    assert scene.fight.result == "won"


def test_a_pass_that_loses_the_next_turn_says_that_more_is_to_come():
    on_pass = Scene(enemies=[dummy("stagger")]).game.view().on_pass
    assert (on_pass.then, on_pass.may) == (("Hero loses the turn.",), ("The enemies act again",))


@pytest.mark.parametrize(
    ("twinkles", "blanks", "sure", "may"),
    [
        (1, 1, 3, []),
        (1, 3, 0, ["You may draw Twinkle (50%): 3 damage"]),
        (2, 1, 3, ["You may draw another Twinkle (33%): 3 damage"]),
    ],
)
def test_a_draw_shows_what_is_sure_and_flags_what_may_come(twinkles, blanks, sure, may):
    pile, previews = ["twinkle"] * twinkles + [card()] * blanks, []
    drawing, foe = card("draw|2", slots="any"), dummy()
    for order in (pile, pile[::-1]):
        scene = Scene([drawing], draw=order, enemies=[foe])
        previews.append(scene.game.preview(scene.move_for(drawing)))
    assert previews[0] == previews[1]
    assert 100 - previews[0].enemies[0].hp == sure
    assert [odds for odds in previews[0].odds if "may" in odds] == may


def test_a_card_that_may_be_drawn_now_is_not_promised_for_the_next_turn():
    scene = Scene([drawing := card("draw|1", slots="any")], draw=["twinkle", *[card()] * 4])
    assert scene.game.view().on_pass.then == ("Dummy takes 3 from Twinkle.",)
    on_pass = scene.game.preview(scene.move_for(drawing)).on_pass
    assert (on_pass.then, on_pass.may) == ((), ("You may draw Twinkle: 3 damage",))


def test_the_limit_on_plays_is_warned_of_and_told():
    scene = Scene([PUNCH] * 2)
    assert (scene.game.view().plays_left, scene.game.view().plays_warning) == (MOST_PLAYS, "")
    scene.fight.tally["played"] = MOST_PLAYS - 2
    scene.play(PUNCH)
    assert "Your turn ends after 1 more play." in fight.describe(scene.game.view())
    assert "the turn's last play" in outlooks(scene)[0].costs
    told = scene.game.tell_all(scene.play(PUNCH))
    assert "That is 40 plays, the most that a turn allows: your turn ends." in told
    assert scene.fight.turn == 2


def verdict(happened):
    """What the crowd made of a card, as far as the events tell the verdicts apart."""
    kinds = [type(event) for event in happened]
    kinds = kinds[: kinds.index(events.Passed)] if events.Passed in kinds else kinds
    marks = {events.ComboLanded: "lands", events.Strayed: "stray", events.ChainBroke: "breaks"}
    return next((word for kind, word in marks.items() if kind in kinds), "")


def is_sure(odds):
    """Drawing as such leaves nobody's HP in doubt, and nor does a card that helps a wind-up."""
    harmless = r"Draw .*|You may draw [^:]*: [^,]*wind-ups climb[^,]*"
    return all(re.fullmatch(harmless, each) for each in odds)


def test_what_is_foreseen_as_certain_happens(catalog):
    checked = {"outlooks": 0, "previews": 0, "passes": 0}
    for seed in range(40):
        game, luck = Arena.start(catalog, wild_setup(catalog, seed)), Luck(seed, "previews")
        while not game.result and game.state.turn <= 5:
            moves = game.legal_moves()
            plays = [move for move in moves if type(move) is Play]
            move = luck.choice(plays if plays and luck.chance(80) else moves)
            if type(move) not in (Play, Pass):
                game.push(move)
                continue
            view, preview = game.view(), game.preview(move)
            happened = list(game.push(move))
            if game.asking:
                continue
            if type(move) is Play:
                outlook = view.hand[move.card - 1].outlook(move.target, move.dice)
                assert (outlook.crowd, outlook.costs) == (
                    preview.outlook.crowd,
                    preview.outlook.costs,
                )
                if not outlook.doubts and not game.result:
                    linked = outlook.crowd in ("begins", "continues")
                    assert verdict(happened) == ("" if linked else outlook.crowd), (seed, move)
                    checked["outlooks"] += 1
            elif is_sure([*view.on_pass.odds, *view.on_pass.may]):
                assert view.on_pass.hp == game.state.hero.hp, seed
                assert view.on_pass.wins == (game.result == "won"), seed
                checked["passes"] += 1
            if is_sure(preview.odds) and not preview.arrivals:
                foreseen = [each.hp for each in (preview.hero, *preview.enemies)]
                assert foreseen == [each.hp for each in game.state.fighters], (seed, move)
                assert (preview.result, preview.hype) == (game.result, game.state.hype), seed
                checked["previews"] += 1
    assert min(checked.values()) > 30, checked
