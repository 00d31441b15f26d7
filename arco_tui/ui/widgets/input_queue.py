"""Keys and clicks, acted on one at a time.

Textual passes each along its widgets' queues while the next is already on its way. A quick typist's
second key would then be read against the view, or sent to the screen, that the first was changing.
"""

import asyncio

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.screen import ModalScreen
from textual.signal import Signal

from arco_tui.ui.keys import Keymap, from_textual, to_textual
from arco_tui.ui.terminal.keyboards import readings
from arco_tui.ui.terminal.page import in_browser
from arco_tui.ui.textual_compat import WholeFrames
from arco_tui.ui.widgets.mashing import MashGuard
from arco_tui.ui.widgets.touches import Touches

LEAST_WIDTH, LEAST_HEIGHT = 80, 24
MOST_WAITING = 1000
"""Input beyond this many events is dropped."""


class OrderlyApp(WholeFrames, inherit_bindings=False):
    """Its `take_input` must be started as a worker."""

    def __init__(self) -> None:
        super().__init__()
        self.keymap = Keymap()
        self.mash_guard = MashGuard()
        self.interrupted: Signal[None] = Signal(self, "interrupted")
        """Published before each key or click is acted on, so that animations can end."""
        self.settled: Signal[None] = Signal(self, "settled")
        """Published once it has been."""
        self.inputs: asyncio.Queue[events.Event] = asyncio.Queue(MOST_WAITING)
        self._click_counts = True
        self._touches = Touches() if in_browser() else None

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif not self.inputs.full():
            self.inputs.put_nowait(event)

    async def take_input(self) -> None:
        await self.settle()
        while True:
            taken = await self.inputs.get()
            for event in self._touches.as_mouse(taken, self.screen) if self._touches else [taken]:
                if isinstance(event, events.MouseMove):
                    await self._deliver(event)
                    continue
                async with self.one_frame():
                    await self._deliver(event)
                    await self.settle()
            self.inputs.task_done()

    async def run_binding(self, id: str) -> None:
        """Do what an action's key would do now, as for a click on the key line."""
        for node, binding, enabled, _ in self.screen.active_bindings.values():
            if binding.id == id and enabled:
                await self.run_action(binding.action, node)
                return

    async def settle(self) -> None:
        """Wait until a key has bubbled up to the app, and what its action posted has followed."""
        if not await self.comes_to_rest():  # some handler waits, which may be none of the key's
            for _ in range(2):
                await self._catch_up()
            while await self._catch_up():
                pass
        self.settled.publish(None)

    async def _catch_up(self) -> bool:
        """Let each queue from the focus up to the app catch up. True if the screen changed."""
        screen, focused = self.screen, self.focused
        covered = [each for each in self.screen_stack[-2::-1] if each.message_queue_size]
        nodes = [*(focused or screen).ancestors_with_self[:-1], *covered, self]
        for node in nodes:
            await _caught_up(node)
        return (screen, focused) != (self.screen, self.focused)

    async def _deliver(self, event: events.Event) -> None:
        if (
            isinstance(event, events.Key)
            and event.key.startswith(("left_", "right_"))
            and not event.character
        ):
            return  # Shift or Ctrl on its own, which some terminals report
        if (
            isinstance(event, events.MouseEvent)
            and not self.screen.region.contains(*event.screen_offset)
            and not self.mouse_captured
        ):
            return  # Textual would take the focus away, and with it a scene's keys
        too_small = self.size.width < LEAST_WIDTH or self.size.height < LEAST_HEIGHT
        if isinstance(event, events.Key | events.MouseDown):
            self.clear_notifications()
            self.interrupted.publish(None)
            if self.focused and any(n.message_queue_size for n in self.focused.ancestors_with_self):
                await self._catch_up()  # an animation's end may have sent a move, which comes first
        if isinstance(event, events.Key):
            await self._press(event, too_small)
        elif not too_small:
            await self._point(event)

    async def _press(self, event: events.Key, too_small: bool) -> None:
        if self.focused and self.focused.check_consume_key(event.key, event.character):
            if not too_small:
                await super().on_event(event)
            return
        key = self._meaning(event)
        actions = self.keymap.actions(key)
        if too_small and "quit" not in actions:
            return
        if key.startswith("alt+") and not actions:  # Esc and a key that came at once
            for each in ("escape", key.removeprefix("alt+")):
                typed = {"space": " "}.get(each, each if len(each) == 1 else None)
                await self._press(events.Key(to_textual(each), typed), too_small)
                await self.settle()
        elif not actions or self.mash_guard.lets(actions[-1]):
            await super().on_event(events.Key(to_textual(key), event.character))

    def _meaning(self, event: events.Key) -> str:
        key = from_textual(event.key, event.character)
        if (keys := readings(key, event.character)) == [key]:
            return key
        bound = [each for each in keys if to_textual(each) in self.screen.active_bindings]
        if not bound and not self.keymap.actions(key):
            # Quitting works over a dialog too, where it is not among the screen's bindings.
            bound = [each for each in keys if each in self.keymap.keys["quit"]]
        return next(iter(bound), key)

    async def _point(self, event: events.Event) -> None:
        if isinstance(event, events.MouseDown):
            self._click_counts = event.button == 1 and self.mash_guard.lets("click")
            if event.button != 1:
                await self.run_binding(
                    "back" if isinstance(self.screen, ModalScreen) else "inspect"
                )
        if self._click_counts or not isinstance(event, events.MouseDown | events.MouseUp):
            await super().on_event(event)


class _Answer(asyncio.Future[None]):
    def give(self) -> None:
        """Textual reads each callback's signature, and remembers it only for a method like this."""
        self.set_result(None)


async def _caught_up(node: DOMNode) -> None:
    """One that is removed meanwhile never answers, so its task's end counts too."""
    done = _Answer()
    if node.is_running and node.post_message(events.Callback(done.give)):
        ends = [done] if isinstance(node, App) else [done, node.task]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
