"""Closing screens that cannot go on, and saying why."""

from arco_tui.ui.widgets.base import ArcoScreen


def close_above(screen: ArcoScreen[None], why: str) -> None:
    """Nothing is closed if the screen itself has gone."""
    while screen in screen.app.screen_stack[:-1]:
        screen.app.pop_screen()
    screen.app.say(why, "warning")


def close_from(screen: ArcoScreen[None], why: str) -> None:
    """The screen, and all that covers it."""
    if screen in screen.app.screen_stack:
        close_above(screen, why)
        screen.app.close_screen()
