"""The combos that a hero knows: starting with them, learning, forgetting and rehearsing."""

from collections.abc import Sequence

from msgspec.structs import replace

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.content.schemas.voyage import tuning
from arco_tui.engine.luck import Luck
from arco_tui.games.arena import faces
from arco_tui.games.arena.state import MOST_KNOWN, MOST_REHEARSALS, Repertoire
from arco_tui.run import events
from arco_tui.run.helm import Helm
from arco_tui.run.state import RunState
from arco_tui.run.stops import Question


def first_repertoire(lore: Lore, archetype: Archetype, deck: Sequence[str]) -> Repertoire:
    if archetype.combos:
        named = dict.fromkeys(archetype.combos)
        return Repertoire(tuple(id for id in named if not lore.get(Combo, id).classic))
    shortest = [c.id for c in faces.combo_book(lore, deck) if c.makeable and not c.classic]
    return Repertoire(tuple(shortest[: tuning(lore).first_combos]))


def capacity(run: RunState) -> int:
    return max(1, min(MOST_KNOWN, tuning(run.lore).repertoire + run.attribute("repertoire")))


def learned(run: RunState) -> list[Combo]:
    return [run.lore.get(Combo, id) for id in run.repertoire.known or ()]


def makeable(run: RunState) -> set[str]:
    """Whether the hero knows them or not."""
    return faces.makeable(run.lore, [copy.card for copy in run.deck])


def lessons(run: RunState, count: int, luck: Luck) -> list[Combo]:
    """Some combos whose recipes the hero does not know."""
    combos, can_make = run.lore.all(Combo).values(), makeable(run)
    known = {combo.recipe for combo in combos if run.repertoire.knows(combo)}
    left, drawn = [combo for combo in combos if combo.recipe not in known], list[Combo]()
    likelier = tuning(run.lore).makeable_weight
    while left and len(drawn) < count:
        weights = [likelier if combo.id in can_make else 1 for combo in left]
        drawn.append(luck.weighted(left, weights))
        left.remove(drawn[-1])
    return drawn


def learn(helm: Helm, id: str, source: str) -> None:
    run = helm.state
    if run.repertoire.knows(helm.define(Combo, id)):
        return
    known = run.repertoire.known or ()
    if len(known) >= capacity(run):
        helm.stop_at(Question("forget", source, id))
    else:
        helm.emit(
            events.RepertoireChanged(replace(run.repertoire, known=(*known, id)), "learned", id)
        )


def exchange(helm: Helm, old: str, new: str) -> None:
    """A forgotten combo's levels go with it."""
    had = helm.state.repertoire
    known = tuple(id for id in had.known or () if id != old)
    rehearsed = tuple(id for id in had.rehearsed if id != old)
    helm.emit(events.RepertoireChanged(Repertoire(known, rehearsed), "forgot", old))
    helm.emit(events.RepertoireChanged(Repertoire((*known, new), rehearsed), "learned", new))


def highest_level(run: RunState) -> int:
    return tuning(run.lore).levels + run.attribute("levels")


def rehearsable(run: RunState) -> list[Combo]:
    """The combos that the hero knows and can make, but for those at the highest level."""
    if len(run.repertoire.rehearsed) >= MOST_REHEARSALS:
        return []
    highest, can_make = highest_level(run), makeable(run)
    combos = [c for c in run.lore.all(Combo).values() if c.id in can_make]
    open_ = [c for c in combos if run.repertoire.knows(c) and run.repertoire.level(c) < highest]
    return sorted(open_, key=lambda combo: (combo.classic, len(combo.recipe)))


def raised(run: RunState, id: str) -> Repertoire:
    """As it would be with this combo a level higher."""
    return replace(run.repertoire, rehearsed=(*run.repertoire.rehearsed, id))


def rehearse(helm: Helm, id: str) -> None:
    helm.emit(events.RepertoireChanged(raised(helm.state, id), "rehearsed", id))
