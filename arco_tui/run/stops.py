"""The places where a run waits for the player, between the chart and the games."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from arco_tui.engine.game import tagged

WareKind = Literal["card", "trick", "gem", "gear", "wine", "combo", "die", "service"]
Purpose = Literal["remove", "upgrade", "transform", "duplicate"]


class Offer(Struct, frozen=True):
    name: str
    cards: Annotated[tuple[str, ...], Meta(min_length=1, max_length=13)]
    completes: str = ""
    """The id of the classic that these cards were gathered for."""


class Ware(Struct, frozen=True):
    kind: WareKind
    id: str
    price: int = 0
    sold: bool = False


class _Stop(Struct, frozen=True, tag_field="stop", tag=tagged()):
    pass


class Draft(_Stop, frozen=True):
    offers: Annotated[tuple[Offer, ...], Meta(max_length=9)]


class Shop(_Stop, frozen=True):
    wares: Annotated[tuple[Ware, ...], Meta(max_length=99)]
    removal: int | None
    """The price of removing a card, until that has been done."""


class Camp(_Stop, frozen=True):
    services: Annotated[tuple[str, ...], Meta(max_length=9)] = ()


class Treasure(_Stop, frozen=True):
    wares: Annotated[tuple[Ware, ...], Meta(max_length=9)]


class Scene(_Stop, frozen=True):
    event: str
    options: Annotated[tuple[int, ...], Meta(max_length=9)]


class Aftermath(_Stop, frozen=True):
    event: str
    outcome: str


class Picking(_Stop, frozen=True):
    """An effect has stopped for one card of the deck."""

    purpose: Purpose
    source: str


class Question(_Stop, frozen=True):
    """An effect has stopped for one of the hero's combos or dice."""

    purpose: Literal["rehearse", "forget", "reforge", "face", "replace"]
    source: str
    newcomer: str = ""
    """The combo or the rare die that room must be made for."""
    die: Annotated[int, Meta(ge=0, le=7)] = 0
    side: Annotated[int, Meta(ge=0, le=5)] = 0
    """With `die`, and both from 0: the face that is to be changed."""


Stop = Draft | Shop | Camp | Treasure | Scene | Aftermath | Picking | Question

SCENES: dict[type[Stop], str] = {
    Draft: "draft",
    Shop: "shop",
    Camp: "camp",
    Treasure: "treasure",
    Scene: "event",
    Aftermath: "event",
    Picking: "event",
    Question: "event",
}
