from arco_tui.ui.widgets.lists import Choice, ChoiceList, Column, Table, TextPane
from tests.ui.driving import LARGE
from tests.ui.widgets.hosting import UNRULY, Host, hosting, times_as_text

KEYS = {"down": ["n"], "last": ["z"], "confirm": ["y"], "pick_2": ["q"]}


class Chooser(Host):
    def on_mount(self):
        self.chosen = []

    def on_option_list_option_selected(self, event):
        self.chosen.append(event.option_index)

    def on_data_table_row_selected(self, event):
        self.chosen.append(event.cursor_row)


async def test_a_list_of_choices():
    rows = [Choice(UNRULY, note=UNRULY), Choice("Second"), Choice("Shut", refusal=f"No {UNRULY}")]
    async with hosting(screen := Chooser(choices := ChoiceList(numbered=True)), KEYS) as game:
        choices.set_choices(rows)
        await game.send()
        assert times_as_text(game.text) == 2
        assert game.lines[0].endswith("[31my") and len(game.lines[0]) > 70
        assert "q Second" in await game.press("down", "2", "enter")
        assert (choices.highlighted, screen.chosen) == (0, [])
        await game.press("n", "y", "1", "y", "q", "y", "z", "y")
        await game.sees("No [b]x[/b]")
        assert screen.chosen == [1, 0, 1]
        await game.click("Second")
        assert screen.chosen[3:] == [1]
        choices.set_choices(rows[:1])
        assert choices.current == rows[0]
        choices.set_choices([])
        assert choices.current is None


async def test_a_table():
    names = {1: UNRULY, 2: "Second", 3: "Third"}
    columns = [Column(UNRULY, 20), Column("extra", 8, wide=True), Column("n", -4)]
    async with hosting(screen := Chooser(table := Table()), KEYS) as game:
        table.show(columns, names, lambda n: [names[n], "more", f"{n}"])
        assert times_as_text(await game.press("down", "enter")) == 2
        assert (table.chosen, screen.chosen) == (1, [])
        await game.press("n", "y", "z", "y")
        assert screen.chosen == [1, 2]
        names[2] = "Renamed"
        table.rewrite(1)
        await game.send()
        assert game.lines[2].split() == ["Renamed", "2"]
        await game.resize(LARGE)
        assert game.lines[2].split() == ["Renamed", "more", "2"]
        assert table.chosen == 3


async def test_a_pane_of_text():
    pane = TextPane([UNRULY, *(f"line {n}" for n in range(50))])
    async with hosting(Host(pane), KEYS) as game:
        assert times_as_text(await game.press("down", "end")) == 1
        await game.press("n")
        await game.sees("line 22")
        await game.press("z")
        await game.sees("line 49")
        pane.show(["anew", *["more"] * 50])
        await game.sees("anew")
