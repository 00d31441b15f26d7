"""Handing the hero all that a trial asks for, each thing where it is at work."""

from collections.abc import Sequence

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.kit import Gear, Gem, RareDie, Wine
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena.piles import FULL_HAND
from arco_tui.games.arena.recipes import recipes_of
from arco_tui.run import events, fortune, outfit, smithy
from arco_tui.run.helm import Helm
from arco_tui.run.moves import Wear
from arco_tui.run.state import SLOTS
from arco_tui.teaching.yard.trial import Trial, ids_of

PURSE = 200
"""The gold that a hero brings to an event, so that a price closes none of its options."""


def hand_over(helm: Helm, trial: Trial) -> tuple[int, ...]:
    """This gives the uids of the cards for the opening hand."""
    run = helm.state
    _wear(helm, ids_of(trial, Gear))
    for id in ids_of(trial, Gem):
        _socket(helm, id)
    helm.define_all(RareDie, trial.dice)
    for place, id in enumerate(trial.dice):
        smithy.replace_die(helm, place, id)
    helm.define_all(Wine, trial.wines)
    for id in trial.wines:
        helm.emit(events.WineGained(id))
    for id in ids_of(trial, Combo):
        if not run.repertoire.knows(helm.define(Combo, id)):
            known = (*(run.repertoire.known or ()), id)
            helm.emit(events.RepertoireChanged(replace(run.repertoire, known=known)))
    fortune.change_hp(helm, run.max_hp, "")
    if trial.event:
        fortune.change_gold(helm, max(0, PURSE - run.gold), "")
    own = run.last_uid
    for id in _hand(helm.catalog, trial, [copy.card for copy in run.deck]):
        fortune.gain_card(helm, id)
    return tuple(copy.uid for copy in run.deck if copy.uid > own)


def _wear(helm: Helm, ids: Sequence[str]) -> None:
    """In an empty slot, or else in place of a piece that was not asked for."""
    run = helm.state
    for id in ids:
        if ("gear", id) not in run.kit.owned:
            outfit.gain_gear(helm, id)
        if id in run.kit.spare:
            slot = next(
                slot
                for slot, (kind, worn) in enumerate(zip(SLOTS, run.kit.worn, strict=True), 1)
                if kind == run.lore.get(Gear, id).kind and not (worn and worn.gear in ids)
            )
            outfit.change(helm, Wear(run.kit.spare.index(id) + 1, slot))


def _socket(helm: Helm, id: str) -> None:
    """One for which the gear has no room gets a socket of its own, as a boss Gem does."""
    if ("gem", id) not in helm.state.kit.owned:
        outfit.gain_gem(helm, id)
    if id not in (kit := helm.state.kit).at_work:
        pouch = tuple(each for each in kit.pouch if each != id)
        helm.emit(events.KitChanged(replace(kit, pouch=pouch, boss_gems=(*kit.boss_gems, id))))


def _hand(catalog: Catalog, trial: Trial, deck: Sequence[str]) -> list[str]:
    """The cards that were asked for, and as far as there is room, all that the combos lack."""
    recipes, hand = recipes_of(catalog), list(trial.cards)
    cards = sorted(catalog.all(Card).values(), key=lambda card: _bother(card, deck))
    for combo in trial.combos:
        spare = [catalog.get(Card, id) for id in hand]
        for stunt in catalog.get(Combo, combo).recipe:
            card = next((c for c in (*spare, *cards) if recipes.fills(c.stunt, stunt)), None)
            if card in spare:
                spare.remove(card)
            elif card and card.pool != "enemy":
                hand.append(card.id)
    return hand[:FULL_HAND]


def _bother(card: Card, deck: Sequence[str]) -> tuple[int, ...]:
    """Least for a card that can be played on a first turn, whatever the dice."""
    slots = parse_slots(card.slots).parts
    unusual = card.pool == "enemy", card.upgraded, bool(card.only)
    return *unusual, card.rank, len(slots) > 1, card.slots not in ("", "any"), card.id not in deck
