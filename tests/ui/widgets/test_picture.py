from arco_tui.engine.errors import ArcoError
from arco_tui.ui.keys import bind
from arco_tui.ui.widgets.picture import Picture
from tests.ui.widgets.hosting import UNRULY, Host, hosting, times_as_text


class Label(Picture):
    DEFAULT_CSS = "Label { height: 3; border: round $frame; }"

    def __init__(self, value):
        super().__init__(value)
        self.drawn = []

    def draw(self, canvas, value):
        self.drawn.append(value)
        if value == "bad":
            raise ArcoError("That cannot be drawn.")
        canvas.part(0, 0, canvas.text(0, 0, value)).tag(value)


class Listener(Host):
    BINDINGS = [bind("inspect")]

    def on_mount(self):
        self.heard = []

    def on_picture_clicked(self, event):
        self.heard.append(("clicked", event.tag))

    def on_picture_pointed(self, event):
        self.heard.append(("pointed", event.tag))

    def action_inspect(self):
        self.heard.append("inspected")


async def test_it_is_drawn_again_only_for_a_new_value_size_or_look():
    async with hosting(Host(label := Label("a"))) as game:
        for label.value in ("a", "b", "b"):
            label.refresh()
            await game.send()
        assert label.drawn == ["a", "b"]
        await game.resize((90, 24))
        game.app.set_act(2)
        await game.send()
        assert label.drawn == ["a", "b", "b", "b"]

        label.value = UNRULY
        assert times_as_text(await game.send()) == 1
        label.value = "bad"
        await game.sees("That cannot be drawn.")


async def test_the_mouse_finds_what_is_tagged():
    async with hosting(screen := Listener(Label("word")), {"inspect": ["z"]}) as game:
        await game.click((1, 1))
        await game.click((5, 1))
        assert screen.heard == [("pointed", "word"), ("clicked", "word"), ("pointed", None)]
        await game.click((5, 1), button=3)
        await game.press("i", "z")
        assert screen.heard[3:] == ["inspected"] * 2
