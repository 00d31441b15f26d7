"""The log has one action to a line."""

from tests.games.ruins.laying import fighter, lay


def lines(game, move):
    return list(filter(None, game.tell_all(game.play(move))))


def move_of(game, verb):
    return next(move for move in game.legal_moves() if str(move).startswith(verb))


def test_a_blow_and_what_it_leaves_are_one_line(catalog):
    ann = fighter("Ann", 0, (1, 1), hit=5, melee=6)
    game = lay(catalog, ann, fighter("Bob", 1, (1, 1)), fighter("Cy", 1, (9, 1)))
    blow = move_of(game, "melee")
    assert lines(game, blow) == ["Ann hits Bob for 6 (5 beats 0); 4 HP left."]
    assert lines(game, blow) == ["Ann hits Bob for 6 (5 beats 0); Bob falls."]


def test_a_spell_is_named_in_its_blow(catalog):
    ann = fighter("Ann", 0, (1, 1), mana=9, hit=1, fields={"spells": ("spark",)})
    game = lay(catalog, ann, fighter("Bob", 1, (2, 1), parry=4))
    assert lines(game, move_of(game, "cast")) == ["Bob parries Ann's Spark (4 stops 1)."]
