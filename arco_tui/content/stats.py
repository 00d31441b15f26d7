"""What each of a hero's five stats does, read from the content that asks for it."""

from collections.abc import Iterator, Sequence

from arco_tui.content.language import tree
from arco_tui.content.language.parse import parse_conditions
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.duel import DuelCard
from arco_tui.content.schemas.ruins import RuinsTuning, in_words
from arco_tui.content.schemas.voyage import Event
from arco_tui.engine.text import counted, listed


def stat_lines(catalog: Lore, stat: str) -> list[str]:
    """A sentence for the Ruins, and one for the Duel and events. The arena asks for no stat."""
    feeds = catalog.get(RuinsTuning, "standard").feeds
    rates = next((rates for fed, rates in feeds.items() if fed == stat), {})
    gains = in_words((attribute, f"{tenths / 10:g}") for attribute, tenths in rates.items())
    moves = [need for card in catalog.all(DuelCard).values() if (need := getattr(card.needs, stat))]
    asking = (("Duel card", moves), ("event option", list(_event_needs(catalog, stat))))
    opened = [f"{counted(len(needs), noun)} (at {_span(needs)})" for noun, needs in asking if needs]
    ruins = [f"Ruins, per point: {gains}."] if gains else []
    return ruins + [f"Opens {listed(opened)}."] * bool(opened)


def _event_needs(catalog: Lore, stat: str) -> Iterator[int]:
    for event in catalog.all(Event).values():
        for option in event.options:
            for condition in parse_conditions(option.only):
                match condition:
                    case tree.Comparison(">=" | ">" as sign, tree.Count(counter), tree.Number(n)):
                        if counter == stat:
                            yield n + (sign == ">")


def _span(needs: Sequence[int]) -> str:
    least, most = min(needs), max(needs)
    return str(least) if least == most else f"{least} to {most}"
