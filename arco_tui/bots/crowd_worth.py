"""What Hype and a chain under way are worth to the rest of a fight, in damage."""

from arco_tui.bots.worth import landing_worth, worth
from arco_tui.content.schemas.statuses import statuses_in
from arco_tui.games.arena import cheering, faces
from arco_tui.games.arena.recipes import recipes_of
from arco_tui.games.arena.state import HERO, Fight

ROARS_A_TURN = 1.7
"""How many times over the crowd deals its Hype in a usual turn, before levels and Gems."""
NEXT_STUNT = 0.4
"""How often a chain that is left standing gets the next stunt that it needs."""


class CrowdWorth:
    """Made for one turn of one fight."""

    def __init__(self, fight: Fight) -> None:
        deck = [copy.card for copy in fight.hand + fight.draw + fight.discards + fight.ladder]
        self._makeable = faces.makeable(fight.lore, deck, fight.repertoire)
        felt = max((fight.attribute(who, "volume") for who in fight.foes), default=0)
        louder = max(0, 100 + fight.attribute(HERO, "volume") + felt) / 100
        stronger = max(0, 100 + fight.attribute(HERO, "power")) / 100
        levels = 1 + 0.25 * min(4, len(fight.repertoire.rehearsed))
        self._roars = ROARS_A_TURN * louder * stronger * levels
        self._gifts = [(gift.hype, worth(gift.effect, turns=1)) for gift in cheering.gifts(fight)]
        self._chains: dict[object, float] = {}

    def hype(self, hype: int, turns: float) -> float:
        """A gift that is still some way off counts for the turns after it may be reached."""
        gifts = sum(size * max(0, turns - 0.7 * max(0, at - hype)) for at, size in self._gifts)
        return hype * self._roars * turns + gifts

    def chain(self, fight: Fight) -> float:
        if not (fight.chain or fight.stem):
            return 0
        stunts = (*fight.stem, *[link.stunt for link in fight.chain])
        if (stunts, fight.hype) not in self._chains:
            prospects = [
                landing_worth(combo, fight.repertoire, fight.hype, statuses_in(fight.lore))
                * NEXT_STUNT**lacking
                for combo in recipes_of(fight.lore, fight.repertoire).begun_by(stunts)
                if (lacking := len(combo.recipe) - len(stunts)) and combo.id in self._makeable
            ]
            self._chains[stunts, fight.hype] = max([0, *prospects])
        return self._chains[stunts, fight.hype]
