"""What a drop of the counter does. The rules and the previews both ask here."""

from msgspec import Struct

from arco_tui.games.ladder import finisher_size
from arco_tui.games.tavern.cards import SCHOOLS, Suit
from arco_tui.games.tavern.state import TavernState


class Finisher(Struct, frozen=True):
    suit: Suit
    severity: int
    size: int
    """The damage, healing or cards that it comes to, as things stand."""
    lethal: bool


def finisher(state: TavernState, seat: int, to: int, suit: Suit | None) -> Finisher | None:
    """The finisher that moving this seat's counter to `to` would fire, if any."""
    player, other = state.players[seat], state.players[1 - seat]
    severity = player.counter - to
    if severity <= 0 or suit is None:
        return None
    most = {
        "S": severity,
        "H": state.full_health - player.health,
        "D": len(player.deck),
        "C": len(other.hand),
    }
    size = min(finisher_size(SCHOOLS[suit], severity), most[suit])
    return Finisher(suit, severity, size, lethal=suit == "S" and size >= other.health)
