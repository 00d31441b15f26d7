"""The app for somebody who follows a link to a replay. They have no account to play on."""

from textual.message import Message

from arco_tui.ui.app import ArcoApp
from arco_tui.ui.screens import navigation

_FOR_LOOKING = {"replay", "summary", "deck", "combos", "gear", "wine", "map", "rules", "compendium"}


class ViewerApp(ArcoApp):
    """Whatever would lead into the game closes the viewer, and its page then offers the game."""

    def post_message(self, message: Message) -> bool:
        looking = isinstance(message, navigation.Open) and message.place in _FOR_LOOKING
        if type(message).__module__ == navigation.__name__ and not looking:
            self.exit()
            return False
        return super().post_message(message)
