from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from arco_tui.engine.luck import Luck


def test_the_stream_is_splitmix64():
    luck = Luck()
    luck._state = 1234567
    assert [luck.bits() for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_the_same_key_gives_the_same_luck_and_another_key_other_luck():
    assert Luck("sea", "dice", 1).bits() == Luck("sea", "dice", 1).bits()
    keys = [("sea", "dice", 1), ("sea", "dice", 2), ("sea", "dice1"), ("se", "adice", 1)]
    assert len({Luck(*key).bits() for key in keys}) == len(keys)


def test_dice_and_shuffles_are_fair():
    luck = Luck("fair")
    faces = Counter(luck.die() for _ in range(6000))
    orders = Counter(tuple(luck.shuffled("abc")) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in [*faces.values(), *orders.values()])


def test_a_weight_of_nothing_is_never_drawn():
    luck = Luck("weights")
    assert {luck.weighted("abc", [1, 0, 3]) for _ in range(100)} == {"a", "c"}


@given(st.text(), st.lists(st.integers(), unique=True), st.integers(0, 9))
def test_a_sample_has_no_item_twice(seed, items, count):
    sample = Luck(seed).sample(items, count)
    assert len(set(sample) & set(items)) == len(sample) == min(count, len(items))


@given(st.text(), st.integers(-2, 9))
def test_many_draws_use_the_stream_just_as_single_draws_would(seed, count):
    at_once, singly = Luck(seed), Luck(seed)
    assert at_once.choices("abcdef", count) == [singly.choice("abcdef") for _ in range(count)]
    bounds = range(1, count + 1)
    assert at_once.all_below(bounds) == [singly.below(bound) for bound in bounds]
    assert at_once.bits() == singly.bits()


@given(st.text(), st.integers(0, 60), st.integers(0, 70))
def test_a_sample_uses_the_stream_just_as_single_draws_would(seed, size, count):
    at_once, singly, pile = Luck(seed), Luck(seed), list(range(size))
    for i in range(min(count, size - 1)):
        j = i + singly.below(size - i)
        pile[i], pile[j] = pile[j], pile[i]
    assert at_once.sample(range(size), count) == pile[:count]
    assert at_once.bits() == singly.bits()
