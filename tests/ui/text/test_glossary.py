from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Stunt
from arco_tui.content.stunts import signed, split_at_stunts
from arco_tui.games.arena.faces import card_view
from arco_tui.ui.art.words import spans
from arco_tui.ui.text.glossary import explain, highlighted


def stunts_in(words):
    return [text for text, style in spans(words) if style == "stunt"]


def test_every_stunt_in_printed_text_is_coloured_whole():
    lore = builtin()
    names = [f"Play {signed(each.name)} on the turn." for each in lore.all(Stunt).values()]
    for text in [*names, *(each.text for each in lore)]:
        stunts = [piece for piece, is_stunt in split_at_stunts(text, lore) if is_stunt]
        assert stunts_in(highlighted(text)) == stunts


def test_a_card_says_what_it_counts_as_with_the_sign():
    lore = builtin()
    lines = explain(card_view(lore, "full_block"), lore)
    assert [name for line in lines for name in stunts_in(line)] == ["☼Full Block", "☼Block"]


def test_a_keyword_in_a_name_is_not_coloured():
    def coloured(text):
        return [word for word, style in highlighted(text) if style]

    for name in ("Barbed Shield+", "Shield Bash", "Ground and Pound"):
        assert coloured(f"You play {name}. Shield X. Gain Hype.") == ["Shield", "X", "Hype"]
