import pytest
from textual.widgets import Input

from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.tabs import TabBar


class Tabbed(BaseApp):
    def compose(self):
        yield TabBar("One", "[bold]Two", "Three", index=1)
        yield Input()


@pytest.mark.parametrize("plain", [False, True])
async def test_tabs_are_a_row_of_plain_text_that_shows_the_active_one(monkeypatch, plain):
    monkeypatch.setenv("NO_COLOR", "1") if plain else monkeypatch.delenv("NO_COLOR", False)
    async with Tabbed().run_test() as pilot:
        await pilot.pause()
        app, tabs = pilot.app, pilot.app.query_one(TabBar)
        assert (tabs.size.height, tabs.index) == (1, 1)
        assert tabs.active_tab.label.plain == "[bold]Two"
        active, other = (app.screen.get_style_at(x, 0) for x in (7, 2))
        assert active.bold and not other.bold
        assert bool(active.reverse) == (not app.look.rich)
        tabs.index += 2
        tabs.pick(7)
        assert tabs.index == 0
        assert isinstance(app.focused, Input)
