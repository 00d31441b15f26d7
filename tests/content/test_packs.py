"""The packs that drafts offer."""

from arco_tui.content.language.words import SCHOOLS
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.fighters import Calling
from arco_tui.content.schemas.kit import Pack

PACKS = builtin().all(Pack).values()


def cards_of(pack):
    return [builtin().get(Card, share.card) for share in pack.cards]


def test_the_classic_packs_stay_as_they_are():
    plain = [[(s.card, s.least, s.most) for s in pack.cards] for pack in PACKS if not pack.wildcard]
    for shares in (
        [("lariat", 2, 3)],
        [("gladius", 2, 3)],
        [("headbutt", 2, 3)],
        [("reckless_open", 1, 2)],
        [("dropkick", 2, 3), ("kip_up", 1, 2)],
        [("trip", 1, 2), ("spartackle", 1, 2)],
        [("grapple", 1, 2), ("gallic_suplex", 2, 3)],
    ):
        assert shares in plain


def test_every_calling_and_school_has_copies_and_a_matched_pair():
    assert len(PACKS) >= 32
    kinds = {
        (card.school if card.pool == "school" else card.callings, pack.wildcard)
        for pack in PACKS
        for card in cards_of(pack)
    }
    for owner in [*SCHOOLS, *((calling,) for calling in builtin().all(Calling))]:
        assert {(owner, False), (owner, True)} <= kinds, owner


def test_some_hero_can_be_offered_each_pack():
    for pack in PACKS:
        cards = cards_of(pack)
        assert {card.pool for card in cards} <= {"open", "school"}, pack.id
        assert len({calling for card in cards for calling in card.callings}) <= 2, pack.id
        assert len({card.school for card in cards if card.pool == "school"}) <= 1, pack.id
