"""The hero's own dice: changing a face, and taking a rare die in place of another."""

from typing import Literal, cast

from msgspec.structs import replace

from arco_tui.content.schemas.kit import Faces, RareDie
from arco_tui.games.arena.state import OwnDie
from arco_tui.run import events
from arco_tui.run.helm import Helm
from arco_tui.run.state import RunState
from arco_tui.run.stops import Question


def distinct_sides(run: RunState) -> list[tuple[int, int]]:
    """Each die and side, from 0, but one for dice that are alike, and for faces that are."""
    return [
        (place, side)
        for place, die in enumerate(run.dice)
        if run.dice.index(die) == place
        for side, face in enumerate(die.faces)
        if die.faces.index(face) == side
    ]


def with_face(die: OwnDie, side: int, face: int) -> OwnDie:
    faces = sorted([*die.faces[:side], face, *die.faces[side + 1 :]])
    return replace(die, faces=cast(Faces, tuple(faces)))


def reforge(helm: Helm, place: int, side: int, face: int) -> None:
    _put(helm, place, with_face(helm.state.dice[place], side, face), "reforged")


def gain_die(helm: Helm, id: str, source: str) -> None:
    """In place of a plain one or, with none left, of one that the player picks."""
    helm.define(RareDie, id)
    if OwnDie() in helm.state.dice:
        replace_die(helm, helm.state.dice.index(OwnDie()), id)
    else:
        helm.stop_at(Question("replace", source, id))


def replace_die(helm: Helm, place: int, id: str) -> None:
    _put(helm, place, new_die(helm.state.lore.get(RareDie, id)), "gained")


def new_die(rare: RareDie) -> OwnDie:
    return OwnDie(cast(Faces, tuple(sorted(rare.faces))), rare.id)


def _put(helm: Helm, place: int, die: OwnDie, how: Literal["gained", "reforged"]) -> None:
    dice = helm.state.dice
    helm.emit(events.DieChanged((*dice[:place], die, *dice[place + 1 :]), place, how))
