"""The training yard in words, and what it is given for each entry of the compendium."""

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge
from arco_tui.content.schemas.fighters import Enemy, StartingKit
from arco_tui.content.schemas.statuses import Status
from arco_tui.content.schemas.voyage import Event, Keyword
from arco_tui.engine.text import counted, listed
from arco_tui.run.state import RunState
from arco_tui.run.view import RunView
from arco_tui.teaching.yard.game import sparring_partners
from arco_tui.teaching.yard.trial import SHELVES, ids_of
from arco_tui.teaching.yard.visit import Yard
from arco_tui.wording.compendium import Subject, subjects
from arco_tui.wording.glossary import mentions

EXAMPLES = 3


def things_to_try(entry: Definition, lore: Lore) -> list[Definition]:
    """For a keyword, a few cards that use it, or something else that does. A laurel has none."""
    if not isinstance(entry, Keyword | Status):
        return [] if isinstance(entry, Laurel) else [entry]
    using = [each.definition for each in subjects(lore) if _uses(each, entry)]
    cards = sorted((each for each in using if isinstance(each, Card)), key=lambda card: card.rank)
    return [*cards[:EXAMPLES]] or using[:1]


def on_trial(yard: Yard) -> str:
    """Such as "Kick and Ruby against Gull"."""
    catalog, trial = yard.catalog, yard.trial

    def names(kind: type[Definition], ids: tuple[str, ...]) -> list[str]:
        return [
            catalog.get(kind, id).name + f" ×{ids.count(id)}" * (ids.count(id) > 1)
            for id in dict.fromkeys(ids)
        ]

    kinds: list[type[Definition]] = [Challenge, StartingKit, *SHELVES]
    kinds.remove(Enemy)
    things = [name for kind in kinds for name in names(kind, ids_of(trial, kind))]
    enemies = names(Enemy, trial.enemies or sparring_partners(catalog))
    own = listed(things or [yard.session.game.state.hero.name])
    if not trial.event:
        return f"{own} against {listed(enemies)}"
    event = catalog.get(Event, trial.event).name + f", with {own}" * bool(things)
    return event + f", then {listed(enemies)}" * bool(trial.enemies)


def verdict(run: RunView | RunState) -> str:
    if run.result == "won" and all(visit.kind == "event" for visit in run.route):
        return "The event is over."
    return "You have given up." if run.result == "abandoned" else f"The fight is {run.result}."


def mistakes_found(yard: Yard) -> str:
    return counted(len(yard.mistakes), "mistake")


def _uses(subject: Subject, word: Keyword | Status) -> bool:
    return type(subject.definition) in SHELVES and mentions(subject.about, word)
