"""How effects count a status: `stacks(soaked)` on the actor, and `foe_stacks(soaked)` on its foe.

A status is only ever named in brackets or after a bar, so no later word can take its id away.
Such a counter is kept whole, as the text of a `tree.Count`.
"""

import re

from arco_tui.content.language import words
from arco_tui.content.lore import Lore

COUNTER = re.compile(rf"(?:{'|'.join(words.STATUS_COUNTERS)})\(\w+\)", re.ASCII)
TEST = re.compile(rf"({'|'.join(words.STATUS_TESTS)})(\(\w+\))", re.ASCII)

_OWN = re.compile(r"\b((?:foe[_ ])?stacks)\b(?! ?\()")
_UNNAMED = re.compile(r"⟨(\w+)⟩")


def counted(counter: str) -> str:
    """The id of the status that a counter counts, if it counts one."""
    return counter.partition("(")[2][:-1]


def meaning(counter: str) -> words.Counter:
    """Of any counter. A status's id stands in its words until `with_names` has seen them."""
    if not (id := counted(counter)):
        return words.COUNTERS[counter]
    form = words.STATUS_COUNTERS[counter.partition("(")[0]]
    return words.Counter(form.label.format(it=f"⟨{id}⟩"), form.per.format(it=f"⟨{id}⟩"))


def with_names(text: str, lore: Lore) -> str:
    def name(found: re.Match[str]) -> str:
        status = lore.find("status", found[1])
        return status.name if status else found[1].replace("_", " ").title()

    return _UNNAMED.sub(name, text) if "⟨" in text else text


def spelt_out(passive: str, id: str) -> str:
    """In a status's own passive, `stacks` alone counts that status."""
    return _OWN.sub(lambda found: f"{found[1]}({id})", passive)
