"""Every use of Textual's private parts, each with its reason.

tests/ui/test_textual_compat.py fails once Textual no longer needs one of them.
"""

import codecs
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import cast

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual.app import App
from textual.keys import Keys, _character_to_key
from textual.message import Message
from textual.message_pump import MessagePump
from textual.worker import WorkerFailed


class QuietCrashes(App[None], inherit_bindings=False):
    """Textual prints a traceback with its locals, and has no hook to write a crash log instead."""

    crash: BaseException | None = None

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        pass


class GuardedHandlers(MessagePump):
    """Any error in a message handler ends the app, and there is no hook to make a notice of one."""

    async def _dispatch_message(self, message: Message) -> None:
        guard: Callable[[], AbstractContextManager[None]] = self.app.reporting_errors  # type: ignore[attr-defined]
        with guard():
            await super()._dispatch_message(message)


def name_of_character(character: str) -> str:
    """Bindings take "?" for "question_mark", but not in "alt+?", and an event never does."""
    return _character_to_key(character)


def forgive_stray_bytes() -> None:
    """Textual's reader dies of a byte that is not UTF-8, as an old terminal sends for "é"."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        lenient = partial(codecs.getincrementaldecoder("utf-8"), "ignore")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: lenient


def keep_escapes() -> None:
    """On a slow link Esc and the next key come as one. Textual would lose the Esc of some pairs."""
    sequences = cast(dict[str, object], ANSI_SEQUENCES_KEYS)
    sequences |= {"\x1b\r": (Keys.Escape, Keys.Enter), "\x1b ": (Keys.Escape, Keys.Space)}
    for key in "0123456789-=bf":  # read as a Mac's Option key; now as alt, which the app parts
        sequences.pop(f"\x1b{key}", None)
