"""The poses as stick figures, for ASCII and for few colours. `###` is the hat."""

from functools import cache

WIDTH, MIDDLE = 12, 4

_NAMES = """
stance      punch       uppercut    kick        high        sweep       throw
cast        charge      block       leap        flying      crouch      lean
flex        hurt        thrown      down        victory
"""
_SHEET = r"""
                           ###o
   ###          ###        (o)|       ###         ###    _                  ###
   (o) o        (o)        /|/        (o)o        (o)o  /                   (o) _o
   /|\/        /|----o     \|_        /|/         /|/ /       ###          /|--=o
    |           |           | \        |-----=      \/        (o)o          |
   / \         / \         /           |            |         /|/          / \
  /   |       /   |                   /            /         <_\_____=    /   |
                                       ###         ###
    ###                   ###         \(o)/        (o)o
    (o)           ###     (o) |         |         /|/                    ###
    /|--=(      __(o)      |\_|        /\          \------=              (o) o
    |--=(      / /\_o      |          / /         </            ###       \\/
   / \          /\        / \                                  (o)o        \
  /   |       _/  |      /   |                                <</>        / \

   ###        ###           \ /                      ###o
 o (o) o      (x) o          |                       (o)|
  \_|_/        \\/           |                       /|/
    |           \           /|\                      \|
   / \          /\          (x)     ###   /\         / \
  /   \        /  \         ###     (x)--/  \_       | |
"""
_MIRRORED = str.maketrans("/\\()<>", "\\/)(><")


@cache
def stick_figure(pose: str, hat: str, facing: int) -> list[str]:
    down, across = divmod(_NAMES.split().index(pose), 7)
    rows = _SHEET.split("\n")[1 + 7 * down :][:7]
    rows = [row[across * WIDTH :][:WIDTH].ljust(WIDTH).replace("#", hat) for row in rows]
    return rows if facing > 0 else [row[::-1].translate(_MIRRORED) for row in rows]
