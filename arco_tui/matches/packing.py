"""An update as it crosses from the server to a player's process."""

from functools import cache, lru_cache
from typing import Any, Union

from msgspec import Raw, Struct, json

from arco_tui.content.kinds import AnyDefinition
from arco_tui.content.lore import Lore
from arco_tui.games.table import AnyTable
from arco_tui.journal.format import Terms
from arco_tui.journal.games import event_types, game_type
from arco_tui.matches.update import Update

_WITHOUT_LORE = json.Encoder(enc_hook=lambda lore: None)


class PackedUpdate(Struct, frozen=True, kw_only=True, tag=True):
    """The types of its raw parts depend on `game`."""

    game: str
    seat: int
    terms: Terms
    log: str
    step: int
    moves: tuple[str, ...]
    lore: Raw
    state: Raw
    events: Raw
    story: tuple[Raw, ...] | None
    midway: dict[int, Raw]


def packed(update: Update) -> PackedUpdate:
    return PackedUpdate(
        game=update.game.name,
        seat=update.seat,
        terms=update.terms,
        log=update.log,
        step=update.step,
        moves=update.moves,
        lore=_raw(list(update.game.state.lore)),
        state=_raw(update.game.state),
        events=_raw(update.events),
        story=None if update.story is None else tuple(map(_raw, update.story)),
        midway={count: _raw(game.state) for count, game in update.midway.items()},
    )


def unpacked(update: PackedUpdate) -> Update:
    rules, lore, events = game_type(update.game), _lore(bytes(update.lore)), _events(update.game)

    def game(state: Raw) -> AnyTable:
        return rules(state=json.decode(state, type=rules.state_type, dec_hook=lambda *_: lore))

    return Update(
        seat=update.seat,
        terms=update.terms,
        log=update.log,
        step=update.step,
        game=game(update.state),
        events=events.decode(update.events),
        moves=update.moves,
        story=None if update.story is None else tuple(map(events.decode, update.story)),
        midway={count: game(state) for count, state in update.midway.items()},
    )


def _raw(value: object) -> Raw:
    return Raw(_WITHOUT_LORE.encode(value))


@lru_cache(maxsize=2)  # the same object for each step, which keeps what was derived from it
def _lore(definitions: bytes) -> Lore:
    return Lore(json.decode(definitions, type=list[AnyDefinition]))


@cache
def _events(game: str) -> json.Decoder[Any]:
    return json.Decoder(tuple[Union[event_types(game)], ...])  # type: ignore[misc]  # noqa: UP007
