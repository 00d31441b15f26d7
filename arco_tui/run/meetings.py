"""Where in a voyage an enemy or an event is met."""

from arco_tui.content.catalog import Catalog
from arco_tui.content.language.check import named
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.fighters import Encounter, Enemy, Standing
from arco_tui.content.schemas.voyage import Act, Event


def fights_with(enemy: Enemy, lore: Lore) -> list[tuple[Act, Standing]]:
    """Each kind of fight that may bring it, the earliest act first."""
    met = {
        (act.number, each.standing): act
        for each in lore.all(Encounter).values()
        if enemy.id in each.enemies or _summons(each, enemy, lore)
        for act in lore.all(Act).values()
        if held_in(each, act, lore)
    }
    return [(act, standing) for (_, standing), act in sorted(met.items())]


def held_in(encounter: Encounter, act: Act, lore: Lore) -> bool:
    """One of no act is held wherever the events that bring it are."""
    if encounter.act:
        return encounter.act == act.number
    return any(
        ("encounter", encounter.id) in named(option.effect)
        for event in lore.all(Event).values()
        if act.number in event.acts or not event.acts
        for option in event.options
    )


def acts_with(event: Event, catalog: Catalog) -> set[int]:
    """Their numbers. An event of no act is met wherever those that lead to it are."""
    return set(event.acts) or {
        number
        for each in catalog.all(Event).values()
        if event in catalog.with_needs(Event, [each.id])
        for number in each.acts
    }


def _summons(encounter: Encounter, enemy: Enemy, lore: Lore) -> bool:
    return isinstance(lore, Catalog) and enemy in lore.with_needs(Enemy, encounter.enemies)
