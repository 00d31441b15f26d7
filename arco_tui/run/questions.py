"""The answers to a question about the hero's combos or dice, and what each of them does."""

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.kit import PLAIN_FACES, RareDie
from arco_tui.engine.text import counted
from arco_tui.games.arena.faces import die_view
from arco_tui.games.arena.state import OwnDie
from arco_tui.run import repertoire, smithy
from arco_tui.run.helm import Helm
from arco_tui.run.state import RunState
from arco_tui.run.stops import Question


class Answer(Struct, frozen=True):
    label: str
    act: Callable[[Helm], None]
    combo: Combo | None = None
    die: OwnDie | None = None
    """The combo or the die that it is about; a die with a new face as it would then be."""
    place: int = 0
    side: int | None = None
    """Which of the hero's dice that is, and which of its sides, both from 0."""


def prompt(run: RunState, question: Question) -> str:
    match question.purpose:
        case "rehearse":
            levels = counted(repertoire.highest_level(run), "level")
            return f"Which combo will you rehearse? Each can rise {levels}."
        case "forget":
            name = run.lore.get(Combo, question.newcomer).name
            return f"You know all the combos that you can. Which will you forget for {name}?"
        case "reforge":
            return "Which face will you change?"
        case "face":
            return f"What will the {run.dice[question.die].faces[question.side]} become?"
    return f"Which die will you give up for the {run.lore.get(RareDie, question.newcomer).name}?"


def answers(run: RunState, question: Question) -> list[Answer]:
    """No answer leads back to an earlier question, so any way of choosing comes to an end."""
    return list(_ANSWERS[question.purpose](run, question))


def _rehearsing(run: RunState, question: Question) -> Iterator[Answer]:
    def answer(combo: Combo) -> Answer:
        return Answer(f"Rehearse {combo.name}", lambda h: repertoire.rehearse(h, combo.id), combo)

    return map(answer, repertoire.rehearsable(run))


def _forgetting(run: RunState, question: Question) -> Iterator[Answer]:
    new = run.lore.get(Combo, question.newcomer)

    def answer(old: Combo) -> Answer:
        return Answer(f"Forget {old.name}", lambda h: repertoire.exchange(h, old.id, new.id), old)

    yield from map(answer, repertoire.learned(run))
    yield Answer(f"Do without {new.name}", lambda helm: None, new)


def _reforging(run: RunState, question: Question) -> Iterator[Answer]:
    def answer(place: int, side: int) -> Answer:
        die, then = run.dice[place], replace(question, purpose="face", die=place, side=side)
        label = f"The {die.faces[side]} of {_named(run, die)}"
        return Answer(label, lambda helm: helm.stop_at(then), None, die, place, side)

    return (answer(*each) for each in smithy.distinct_sides(run))


def _facing(run: RunState, question: Question) -> Iterator[Answer]:
    if question.die >= len(run.dice):  # newer content gives the hero fewer
        return iter(())
    place, side, old = question.die, question.side, run.dice[question.die]

    def answer(face: int) -> Answer:
        def act(helm: Helm) -> None:
            smithy.reforge(helm, place, side, face)

        die = smithy.with_face(old, side, face)
        return Answer(f"Make it a {face}", act, None, die, place, die.faces.index(face))

    return (answer(face) for face in PLAIN_FACES if face != old.faces[side])


def _replacing(run: RunState, question: Question) -> Iterator[Answer]:
    def answer(place: int, die: OwnDie) -> Answer:
        def act(helm: Helm) -> None:
            smithy.replace_die(helm, place, question.newcomer)

        return Answer(f"Give up {_named(run, die)}", act, None, die, place)

    return (answer(*each) for each in enumerate(run.dice))


def _named(run: RunState, die: OwnDie) -> str:
    return f"the {die_view(run.lore, die).name} ({' '.join(map(str, die.faces))})"


_ANSWERS: dict[str, Callable[[RunState, Question], Iterator[Answer]]] = {
    "rehearse": _rehearsing,
    "forget": _forgetting,
    "reforge": _reforging,
    "face": _facing,
    "replace": _replacing,
}
