"""Playing cards. A card is its own text form: "AS", "10H", "KD"."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from arco_tui.content.schemas.cards import School

Suit = Literal["S", "H", "D", "C"]
Card = Annotated[str, Meta(pattern=r"^([2-9AJQK]|10)[SHDC]\Z")]
Cards = Annotated[tuple[Card, ...], Meta(max_length=52)]

FACE_DOWN = "?"
SeenCard = Annotated[str, Meta(pattern=r"^(([2-9AJQK]|10)[SHDC]|\?)\Z")]
SeenCards = Annotated[tuple[SeenCard, ...], Meta(max_length=52)]
"""As a seat is told of them, which may be face down. In a log they never are."""
FACES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SCHOOLS: dict[Suit, School] = {"S": "blades", "H": "stones", "D": "stars", "C": "bones"}
SUIT_NAMES: dict[Suit, str] = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

RANK = {face + suit: rank for rank, face in enumerate(FACES, 1) for suit in SCHOOLS}
SUIT: dict[str, Suit] = {face + suit: suit for face in FACES for suit in SCHOOLS}
DECK = tuple(RANK)
"""By rank, then by suit."""
ORDER = {card: place for place, card in enumerate(DECK)}

_COURT = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=ORDER.__getitem__)


def spoken(card: str) -> str:
    face = card[:-1]
    return f"{_COURT.get(face, face)} of {SUIT_NAMES[SUIT[card]]}"
