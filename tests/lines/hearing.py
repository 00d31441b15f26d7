"""Listening to the plain mode."""

import re
from io import BytesIO, StringIO

from arco_tui.lines import plain_mode
from arco_tui.lines.console import Console
from arco_tui.lines.listening import Input
from arco_tui.lines.menu import main


def typed(*lines):
    return BytesIO("".join(f"{line}\n" for line in lines).encode())


def talk(session, *lines):
    sink = StringIO()
    plain_mode.play(session, typed(*lines), sink)
    return sink.getvalue()


def at_the_menu(catalog, *lines):
    sink = StringIO()
    main.run(Console(Input(typed(*lines)), sink), catalog)
    return sink.getvalue()


def lists(heard):
    """Each list of choices that was read out, by number."""
    blocks = re.findall(r"(?:^\d+\. .*\n)+", heard, re.M)
    return [dict(line.split(". ", 1) for line in block.splitlines()) for block in blocks]


def symbols(heard):
    """Each sign that is no ordinary punctuation or stands alone, outside a command to type."""
    prose = re.sub(r"(?m)(arco (play|continue) |Exported to |zip in:).*$", "", heard)
    alone = [word for word in prose.split() if not any(each.isalnum() for each in word)]
    return re.findall(r"[^\w\s.,:;!?'\"()%+’‘“”…-]|_", prose) + alone
