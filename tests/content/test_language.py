import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arco_tui.bots.worth import Usual
from arco_tui.content.language import check, tree, words
from arco_tui.content.language.describe import Describer
from arco_tui.content.language.parse import EffectError, parse, walk
from arco_tui.content.lore import Lore
from tests.scene import Scene, card, dummy


@pytest.mark.parametrize(
    ("amount", "value"),
    [("2+3*X", 14), ("(2+3)*X", 20), ("9-X-1", 4), ("7/2", 3), ("X/0", 0), ("-X+max(1,X%3)", -3)],
)
def test_amounts_are_whole_number_arithmetic(amount, value):
    assert parse(f"damage|{amount}").steps[0].amount.value(Usual(4)) == value


@pytest.mark.parametrize(
    "written",
    [
        "DAMAGE|x+2,NOT GROUNDED:Guard_High|1",
        "  damage | X + 2 ,\n not  grounded : guard high | 1 , ",
        "(damage|X+2, not grounded:guard_high|1)",
    ],
)
def test_case_and_spaces_make_no_difference(written):
    clean = "damage|X+2,not grounded:guard_high|1"
    assert Describer(Lore()).text(written) == Describer(Lore()).text(clean)
    assert parse(written).steps[0] == parse(clean).steps[0]


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("damge|3", "unknown verb 'damge'; did you mean 'damage'?"),
        ("jugled:damage|3", "did you mean 'juggled'?"),
        ("damage|hipe", "did you mean 'hype'?"),
        ("damage", "'damage' is written damage|AMOUNT"),
        ("juggle|2", "'juggle' is written juggle"),
        ("damage|3+", "stops short"),
        ("damage|3 4", "stray '4'"),
        ("odd:(damage|3", "never closed"),
        ("odd:", "a step must follow"),
        ("else:damage|3", "'else' must follow"),
        ("once:damage|3", "just before a trigger"),
        ("damage|99999", "9999 at most"),
        ("damage|99d6", "1 to 20 dice"),
        ("repeat 1000:damage|1", "12 times at most"),
        ("odd:" * 20 + "damage|1", "nest 8 deep"),
        ("(" * 200 + "damage|1" + ")" * 200, "nest 8 deep"),
        ("damage|1," * 100, "500 characters"),
        ("damage|__import__('os')", "stray"),
    ],
)
def test_a_mistake_is_named(effect, message):
    with pytest.raises(EffectError, match=re.escape(message)):
        parse(effect)


@pytest.mark.parametrize(
    ("effect", "use", "message"),
    [
        ("repeat 12:repeat 12:damage|1", "fight", "more than 60 actions"),
        ("might|1", "card", "needs a duration"),
        ("this_turn:damage|1", "card", "is for modifiers and triggers"),
        ("upgrade", "fight", "works only between fights"),
        ("damage|3", "run", "works only in a fight"),
        ("damage|3", "passive", "only modifiers and triggers"),
        ("max_hp|1d6", "passive", "plain number"),
    ],
)
def test_a_word_out_of_place_is_named(effect, use, message):
    assert any(message in fault for fault in check.faults(effect, use))


def fighting(table):
    return sorted(word for word, meaning in table.items() if "fight" in meaning.places)


NAMED = {"card": "kick", "stunt": "block", "enemy": "pit_hound", "school": "stars"}
STATUS_VERBS = {"give", "reduce", "clear"}
"""They need a mod, so test_statuses.py has them."""
amounts = st.recursive(
    st.sampled_from(["0", "2", "30", "1d3", *fighting(words.COUNTERS)]),
    lambda inner: st.builds("({}{}{})".format, inner, st.sampled_from("+-*/%"), inner),
    max_leaves=3,
)


def action(verb, amount):
    meaning = words.VERBS[verb]
    return "|".join(filter(None, [verb, NAMED.get(meaning.names), amount * meaning.takes_amount]))


actions = st.builds(
    action, st.sampled_from(sorted({*fighting(words.VERBS)} - STATUS_VERBS)), amounts
) | st.builds("this_fight:{}|{}".format, st.sampled_from(sorted(words.ATTRIBUTES)), amounts)
prefixes = st.sampled_from(
    [
        *fighting(words.TESTS),
        *words.AIMS,
        *(f"this_fight:{trigger}" for trigger in words.TRIGGERS),
        *("next_turn", "repeat 2", "chance 50", "x>2", "6", "unique"),
    ]
)
effects = st.recursive(
    actions,
    lambda inner: (
        st.builds("{}:({})".format, prefixes, inner) | st.builds("{},{}".format, inner, inner)
    ),
    max_leaves=3,
)


@settings(max_examples=150)
@given(effects)
def test_any_sound_effect_prints_previews_and_plays_for_either_side(effect):
    assert "{" not in Describer(Lore()).text(effect)
    id = card(effect, slots="any")
    scene = Scene([id, id, "kick"], enemies=[dummy(effect), dummy(hp=3)], draw=[id] * 6)
    for _ in range(8):
        if moves := scene.game.legal_moves():
            if str(moves[0]).startswith("play"):
                scene.game.preview(moves[0])
            assert all(isinstance(scene.game.tell(e), str) for e in scene.game.push(moves[0]))
            assert all(0 <= each.hp <= 10_000 for each in scene.game.view().enemies)
            assert len(scene.hand) <= 10
            assert 1 <= scene.fight.counter <= 6


@given(effects)
def test_the_rest_of_an_effect_is_its_later_steps(effect):
    assert parse(parse(effect).rest).steps == parse(effect).steps[1:]


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from([*"(),:|+-*<=!1d é\0", "damage", "odd", "else", "repeat", "once", "x"])
    )
)
def test_any_text_parses_or_is_refused_in_words(pieces):
    with suppress(EffectError):
        assert all(isinstance(step, tree.Step) for step in walk("".join(pieces)))
        assert isinstance(Describer(Lore()).text("".join(pieces)), str)
