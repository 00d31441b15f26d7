"""How an act is named, and what history, the demos and a server's boards say of a game."""

from arco_tui.journal.history import Summary
from arco_tui.ui.art.words import Span
from arco_tui.wording.glossary import act_label as act_label

_FATES = {
    "won": ("★ won", "gold bold"),
    "lost": ("† lost", "bad"),
    "drawn": ("= drawn", "ink"),
    "abandoned": ("× abandoned", "dim"),
    None: ("▸ unfinished", "guard"),
}


def who(log: Summary) -> str:
    if log.hero:
        return f"{log.name} the {archetype(log)}".removeprefix(" the ")
    if opponent := log.terms.opponent:
        return f"{log.game.title()} against {opponent}"
    return f"The {log.game.title()}" if log.game else "Unreadable file"


def archetype(log: Summary) -> str:
    return log.hero.partition(":")[0].replace("_", " ").title()


def callings(log: Summary) -> str:
    return "/".join(log.hero.split(":")[1:])


def picks(log: Summary) -> str:
    """Such as "Duelist warrior/fire"."""
    return f"{archetype(log)} {callings(log)}".strip()


def fate(log: Summary) -> Span:
    return ("! damaged", "warn") if log.problem else _FATES[log.own_result]


def reached(log: Summary) -> Span:
    return f"{log.act}-{log.floor}" * bool(log.act), "ink"


def score(log: Summary) -> Span:
    return f"{log.score:,}" * bool(log.hero), "hype"


def seed(log: Summary) -> str:
    return "(hidden)" if log.seed_hidden else log.seed


def when(log: Summary) -> Span:
    return log.played.astimezone().strftime("%Y-%m-%d %H:%M"), "dim"


def hero_in_full(name: str, picks: str) -> str:
    """Such as "Mara the Deckhand (sailor, cook)"."""
    archetype, *callings = picks.split(":")
    return f"{name} the {archetype.title()} ({', '.join(callings)})".removeprefix(" the ")
