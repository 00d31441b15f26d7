import pytest
from hypothesis import given
from hypothesis import strategies as st

from arco_tui.engine.luck import Luck
from arco_tui.engine.modifiers import Amount, Modifier, explain, total


class Shows:
    def __init__(self, face):
        self.face = face

    def die(self, sides):
        return self.face


PARRY = [
    Modifier("Base", "parry", Amount(0)),
    Modifier("Spell", "parry", Amount(5), 1, 2),
    Modifier("Curse", "parry", Amount.parse("-1d3"), 0, 1),
    Modifier("Boots", "speed", Amount(9)),
]


@pytest.mark.parametrize(("turn", "parry"), [(0, -2), (1, 5), (2, 0)])
def test_a_modifier_counts_from_its_start_until_its_end(turn, parry):
    assert total(PARRY, "parry", turn, Shows(2)) == parry


def test_an_attribute_opens_into_its_lines():
    opened = explain(PARRY, "parry", 0)
    assert [(term.source, term.value) for term in opened.terms] == [("Base", 0), ("Curse", None)]
    assert str(opened) == "-3 to -1"


def test_a_settled_modifier_keeps_its_roll():
    assert total([PARRY[2].settled(Shows(3))], "parry", 0, Shows(1)) == -3


@pytest.mark.parametrize(
    ("written", "amount"),
    [(2, Amount(2)), ("-2", Amount(-2)), ("D6", Amount(0, 1)), ("2 d 4 - 1", Amount(-1, 2, 4))],
)
def test_amounts_are_read_as_people_write_them(written, amount):
    assert Amount.parse(written) == amount


@pytest.mark.parametrize("written", ["", "d", "1d0", "99d6", "1d6+", "two", "1d12345"])
def test_other_amounts_are_refused(written):
    with pytest.raises(ValueError, match=r"amount|dice"):
        Amount.parse(written)


amounts = st.builds(Amount, st.integers(-9, 9), st.integers(-3, 3), st.just(6))
modifiers = st.builds(Modifier, st.just("x"), st.just("hit"), amounts, st.integers(0, 3))


@given(st.lists(modifiers), st.integers(0, 4))
def test_an_attribute_equals_its_explained_sum(modifiers, turn):
    opened, value = explain(modifiers, "hit", turn), total(modifiers, "hit", turn, Luck(turn))
    assert explain(modifiers, "hit", turn, Luck(turn)).total == value
    assert opened.least <= value <= opened.most
    assert all(Amount.parse(str(each.amount)) == each.amount for each in modifiers)
