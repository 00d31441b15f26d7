from arco_tui.ui.keys import bind
from tests.ui.widgets.hosting import UNRULY, Host, hosting, times_as_text


class Counter(Host):
    BINDINGS = [bind("left", "add(-1)"), bind("right", "add(1)"), bind("undo")]
    count = 0

    def hints(self):
        unbound, too_long = ("pass", "pass"), ("back", "long " * 20)
        return [
            (("left", "right"), "count"),
            ("undo", "reset"),
            unbound,
            too_long,
            ("back", UNRULY),
        ]

    def check_action(self, action, parameters):
        return action != "undo" or bool(self.count)

    def action_add(self, step):
        self.count += step

    def action_undo(self):
        self.count = 0


async def test_it_shows_the_keys_that_work_as_they_are_bound_and_takes_clicks():
    async with hosting(screen := Counter(), {"undo": ["ctrl+r"], "right": ["]"]}) as game:
        assert game.lines[-1].startswith(" ←] count  Esc [b]x")
        assert game.lines[-1].endswith("? help")
        assert times_as_text(game.text) == 1
        assert "count  Ctrl+R reset  Esc" in await game.press("]", "right", "u")
        assert screen.count == 1
        assert "reset" not in await game.click("reset")
        await game.click("←")
        assert screen.count == -1
        await game.press("ctrl+r")
        assert screen.count == 0


async def test_too_small_a_window_gets_a_notice_that_fits_and_takes_no_keys():
    async with hosting(screen := Counter()) as game:
        assert "Arco needs 80×24, and this is 79×24." in await game.resize((79, 24))
        assert "Arco needs 80×24, and this is 80×23." in await game.resize((80, 23))
        assert (await game.resize((24, 1))).strip() == "Too small: needs 80×24"
        assert (await game.resize((6, 2))).strip() == "80×24"
        await game.press("right")
        assert "larger" not in await game.resize((80, 24))
        await game.press("right")
        assert screen.count == 1
