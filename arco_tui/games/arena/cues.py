"""Cues: a classic under way brings its next card to the hand, until it has landed once."""

from arco_tui.content.schemas.cards import Combo
from arco_tui.games.arena import events, piles
from arco_tui.games.arena.recipes import gives_cues, lacking_for, recipes_of
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, Copy, Fight, Pile

_PILES: tuple[Pile, ...] = ("discards", "draw")


def cue(ring: Ring) -> None:
    fight = ring.state
    unseen = ring.foresight.draws if ring.foresight is not None else 0
    if not (fight.chain or fight.stem) or not fight.foes:
        return
    if len(fight.hand) + unseen >= piles.FULL_HAND or not (called := _called_for(fight)):
        return
    combo, copy, pile = called
    if ring.foresight is not None and unseen:
        # What is drawn may fill the step, or be shuffled with the card that would.
        ring.foresight.odds.append(f"{combo.name} may cue {fight.card(copy.card).name}")
    else:
        ring.emit(events.Cued(combo.id, copy.card))
        piles.move(ring, copy, pile, "hand")


def _called_for(fight: Fight) -> tuple[Combo, Copy, Pile] | None:
    """The first combo that the cards at large could finish, and that the hand cannot go on with."""
    recipes = recipes_of(fight.lore, fight.repertoire)
    stunts = (*fight.stem, *(link.stunt for link in fight.chain))
    prompted = fight.attribute(HERO, "prompter") > 0
    for combo in recipes.begun_by(stunts):
        if combo.id in fight.landed or not (prompted or gives_cues(fight.lore, combo)):
            continue
        rest = combo.recipe[len(stunts) :]
        if not rest or piles.counting_as(fight, "hand", rest[0]):
            continue
        for pile in _PILES:
            # Not the topmost, which would tell of the pile's order.
            if (copies := piles.counting_as(fight, pile, rest[0])) and _can_finish(fight, combo):
                return combo, min(copies, key=lambda copy: copy.uid), pile
    return None


def _can_finish(fight: Fight, combo: Combo) -> bool:
    played = (*fight.stem, *(link.stunt for link in fight.chain))
    at_large = [fight.card(c.card).stunt for c in fight.hand + fight.draw + fight.discards]
    recipes = recipes_of(fight.lore, fight.repertoire)
    return not lacking_for(combo, recipes.fillable([*played, *at_large]))
