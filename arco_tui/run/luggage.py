"""What a hero sets sail with: cards, combos, gear, dice and Gems."""

from collections.abc import Iterable

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.content.schemas.voyage import tuning
from arco_tui.run import events, fortune, outfit, repertoire, smithy
from arco_tui.run.helm import Helm
from arco_tui.run.hero import Hero, outfitted, starting_deck


def deck_under(catalog: Catalog, hero: Hero, edicts: Iterable[Edict]) -> list[str]:
    """The starting deck as these edicts leave it."""
    deck = starting_deck(catalog, hero)
    for edict in edicts:
        if edict.basics is not None:
            return [*edict.basics, *deck[len(tuning(catalog).basics) :]]
    return deck


def pack(helm: Helm) -> None:
    run = helm.state
    archetype, deck = outfitted(run.lore, run.hero), deck_under(helm.catalog, run.hero, run.edicts)
    dice = run.lore.get(StartingKit, run.hero.kit).dice if run.hero.kit else ()
    gems: tuple[str, ...] = ()
    if run.challenge:
        challenge = run.lore.get(Challenge, run.challenge)
        archetype = replace(archetype, combos=challenge.combos or archetype.combos)
        deck, dice, gems = list(challenge.deck), challenge.dice, challenge.gems
    helm.define_all(Card, deck)
    for id in deck:
        fortune.gain_card(helm, id)
    helm.emit(events.RepertoireChanged(repertoire.first_repertoire(run.lore, archetype, deck)))
    for id in archetype.gear:
        outfit.gain_gear(helm, id)
    for place, id in enumerate(dice[: tuning(run.lore).dice]):
        smithy.replace_die(helm, place, id)
    for id in gems:
        outfit.gain_gem(helm, id)
