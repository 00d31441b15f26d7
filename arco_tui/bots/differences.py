"""What really differed between a turn as the log has it and the coach's line."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from arco_tui.content.schemas.kit import Wine
from arco_tui.engine.game import Ended, Event
from arco_tui.engine.text import counted, listed
from arco_tui.games.arena import events
from arco_tui.games.arena.narrate import combo_name
from arco_tui.games.arena.state import HERO, Fight

MOST_TOLD = 3


class Outcome(Struct, frozen=True):
    """What a stretch of a fight came to, counted from its events."""

    result: str
    dealt: int
    hurt: int
    kills: int
    hype: int
    combos: tuple[str, ...]
    wines: tuple[str, ...]


class Difference(Struct, frozen=True):
    brief: str
    """To follow "turn 3"."""
    played: str
    """To follow "You"."""
    better: str
    """To follow "would"."""


def outcome(fight: Fight, happened: Sequence[Event]) -> Outcome:
    """The first ending is the fight's own."""
    hurts = [event for event in happened if isinstance(event, events.Hurt)]
    return Outcome(
        result=next((event.result for event in happened if isinstance(event, Ended)), ""),
        dealt=sum(hurt.amount for hurt in hurts if hurt.who != HERO),
        hurt=sum(hurt.amount for hurt in hurts if hurt.who == HERO),
        kills=sum(isinstance(event, events.Left) and not event.fled for event in happened),
        hype=sum(event.change for event in happened if isinstance(event, events.HypeSet)),
        combos=tuple(
            combo_name(fight, e.combo) for e in happened if isinstance(e, events.ComboLanded)
        ),
        wines=tuple(
            fight.lore.get(Wine, e.wine).name for e in happened if isinstance(e, events.Drank)
        ),
    )


def compared(played: Outcome, better: Outcome, *, sure: bool) -> tuple[str, str]:
    """A few words for a heading, and a sentence. A line that draws or rolls is not `sure`."""
    found = list(_differences(played, better))[:MOST_TOLD]
    if not found:
        said = "This turn came out no worse, but the coach thinks its own line the sounder."
        return "had a sounder line", said
    you, it = listed([each.played for each in found]), listed([each.better for each in found])
    return found[0].brief, f"You {you}; the better line {'would' if sure else 'might'} {it}."


def _differences(played: Outcome, better: Outcome) -> Iterator[Difference]:
    if played.result == "lost" != better.result:
        yield Difference("was fatal", "fell", "survive")
    elif better.result == "won" != played.result:
        yield Difference("missed the win", "left the fight open", "win it")
    elif better.kills > played.kills and played.result != "won":
        felled = counted(played.kills, "enemy", "enemies") if played.kills else "no enemy"
        yield Difference("missed a kill", f"felled {felled}", f"fell {better.kills}")
    if played.hurt > better.hurt and played.result != "lost":
        lost = f"lost {played.hurt} HP"
        yield Difference(lost, lost, f"lose {better.hurt or 'none'}")
    if spent := [wine for wine in played.wines if wine not in better.wines]:
        yield Difference("spent a wine", f"drank {spent[0]}", "keep that wine")
    if better.dealt > played.dealt and "won" not in (played.result, better.result):
        brief = f"missed {better.dealt - played.dealt} damage"
        yield Difference(brief, f"dealt {played.dealt or 'no'} damage", f"deal {better.dealt}")
    if missed := [combo for combo in better.combos if combo not in played.combos]:
        yield Difference("missed a combo", f"missed {missed[0]}", "land the combo")
    elif better.hype > played.hype >= 0 and played.result != "won":
        gained = f"gained {played.hype or 'no'} Hype"
        yield Difference("missed some Hype", gained, f"gain {better.hype}")
