"""What sets a run apart from the usual one: a kit, edicts, a challenge, an Encore or a race."""

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.engine.text import listed
from arco_tui.journal.format import CHALLENGE, CUSTOM, ENCORE, RACE
from arco_tui.journal.history import Summary
from arco_tui.ui.art.words import Words
from arco_tui.ui.text import captions

EXPLAINED_MARKS = frozenset({CHALLENGE, CUSTOM, ENCORE, RACE})


def title(log: Summary) -> Words:
    """For a list, which in a narrow window has no column for marks."""
    if ENCORE in log.marks:
        return [("Encore: ", "magic"), (captions.archetype(log), "title")]
    if RACE in log.marks:
        return [("Race: ", "magic"), (captions.archetype(log), "title")]
    if log.challenge:
        return [("Challenge: ", "magic"), (_name(Challenge, log.challenge), "title")]
    if CUSTOM in log.marks:
        return [("Custom: ", "magic"), (captions.archetype(log), "title")]
    if log.terms.best_of > 1:
        who = captions.who(log).replace(" against ", " vs ", 1)
        return [(f"Game {len(log.terms.earlier) + 1}: ", "magic"), (who, "title")]
    return [(captions.who(log), "title" if log.game else "warn")]


def description(log: Summary) -> str:
    """Empty for the usual run."""
    edicts = listed([_name(Edict, id) for id in log.edicts]) if log.edicts else ""
    under = f", under {edicts}" * bool(edicts)
    sentences = ["An Encore: a won run that sailed on."] * (ENCORE in log.marks)
    if RACE in log.marks:
        sentences.append(
            "A race that goes on, so it has no replay yet." if log.withheld else "A race."
        )
    if log.challenge:
        sentences.append(f"The challenge {_name(Challenge, log.challenge)}{under}.")
    elif edicts:
        sentences.append(f"{'The daily' if log.daily else 'A custom'} run{under}.")
    if log.kit:
        sentences.append(f"Began with the {_name(StartingKit, log.kit)} kit.")
    return " ".join(sentences)


def _name(kind: type[Definition], id: str) -> str:
    """A list reads only the ends of a log, and needs no mod, so a mod's id must stand in."""
    known = builtin().all(kind).get(id)
    return known.name if known else id.replace("_", " ").title()
