from textual import events

from arco_tui.ui.art.words import width_of
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.forms import Field, Form, Picker, PushButton, Row, Stepper, Toggle
from tests.ui.driving import driving


class Controls(ArcoScreen):
    def compose(self):
        self.picker = Picker([("[red]Ann", "ann"), ("Bo", "bo"), ("Cy", "cy")], "bo")
        self.toggle, self.field, self.heard = Toggle(), Field(limit=6, measure=width_of), []
        with Form():
            yield Row("Who", self.picker)
            yield Row("Might", Stepper("3"))
            yield Row("Bell", self.toggle)
            yield Row("Name", self.field)
            yield PushButton("Begin")

    def on_stepper_stepped(self, event):
        self.heard.append(event.by)

    def on_button_pressed(self):
        self.heard.append("pressed")


async def test_every_control_answers_the_players_own_keys_and_the_mouse():
    async with driving() as game:
        game.app.settings.keys = {"confirm": ["f5"], "down": ["f6"], "right": ["f7"]}
        game.app.apply_settings()
        await game.app.push_screen(form := Controls())
        await game.settle()
        assert "[red]Ann" in await game.press("f7", "f7")
        assert "Cy" in await game.press("f5")
        assert "Cy" not in await game.press("f6", "f5")
        assert form.picker.value == "bo"
        assert "Cy" not in await game.press("f5", "f6", "escape")
        assert (game.screen, form.picker.value) == (form, "bo")
        form.picker.show("bo", [("Al", "al"), ("Bob", "bo")])
        assert "Bob" in await game.press("f6", "f7", "left")
        await game.click("▸")
        assert "● on" in await game.press("f6", "f5")
        await game.press("f6", "f6", "f5", "f6")
        assert form.heard == [1, -1, 1, "pressed"]
        assert game.app.focused is form.picker

        await game.click("Name")
        await game.type("jk\u200d")
        await game.send(events.Paste("\x1b\u00a0漢字\nmore"))
        assert form.field.value == "jk\u200d\u00a0漢"

        form.field.clear()
        await game.type("ผึ้ง")
        await game.press("left", "left", "a", "right", "b", "left", "left", "delete")
        assert form.field.value == "abง", "the cursor steps over a letter with its marks"


async def test_a_field_leaves_up_and_down_to_its_form():
    async with driving() as game:
        await game.app.push_screen(form := Controls())
        await game.settle()
        await game.click("Name")
        assert [form.active_bindings[key].binding.id for key in ("up", "down")] == ["up", "down"]
