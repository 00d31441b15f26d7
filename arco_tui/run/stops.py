"""The places where a run waits for the player, between the chart and the games."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from arco_tui.engine.game import tagged

WareKind = Literal["card", "trick", "gem", "gear", "wine"]
Purpose = Literal["remove", "upgrade", "transform", "duplicate"]


class Offer(Struct, frozen=True):
    name: str
    cards: Annotated[tuple[str, ...], Meta(min_length=1, max_length=13)]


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
    wares: Annotated[tuple[Ware, ...], Meta(max_length=45)]
    removal: int | None
    """The price of removing a card, until that has been done."""


class Camp(_Stop, frozen=True):
    pass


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


Stop = Draft | Shop | Camp | Treasure | Scene | Aftermath | Picking

SCENES: dict[type[Stop], str] = {
    Draft: "draft",
    Shop: "shop",
    Camp: "camp",
    Treasure: "treasure",
    Scene: "event",
    Aftermath: "event",
    Picking: "event",
}
