"""Any of Tiled's files as XML or JSON, and whom to blame when one is malformed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from xml.etree import ElementTree

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted

# What reading raises when a file has the wrong thing in some place, or nothing.
_MALFORMED = (ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError)


def parse(text: str) -> Any:
    text = text.strip()
    if not text:
        raise ArcoError("is empty")
    is_xml = text.startswith("<")
    if is_xml and "<!ENTITY" in text:
        raise ArcoError("defines XML entities, which Tiled never does")
    try:
        return ElementTree.fromstring(text) if is_xml else json.loads(text)
    except (ElementTree.ParseError, ValueError) as error:
        raise ArcoError(f"is not valid {'XML' if is_xml else 'JSON'}: {error}") from None
    except RecursionError:
        raise ArcoError("nests too deeply") from None


@contextmanager
def blaming(part: str, *, always: bool = False) -> Iterator[None]:
    try:
        yield
    except ArcoError as error:
        if always:
            raise ArcoError(f"{part} {error}") from None
        raise
    except KeyError as error:
        raise ArcoError(f"{part} lacks {quoted(str(error.args[0]))}") from None
    except _MALFORMED as error:
        raise ArcoError(f"{part} has a bad value ({str(error)[:80]})") from None
