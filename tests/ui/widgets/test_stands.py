import pytest

from arco_tui.matches import messages as m
from arco_tui.ui.art.words import GLUE, unstyled, width_of
from arco_tui.ui.keys import bind
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.stands import Audience, Stands
from tests.ui.screens.meeting import hall as hall
from tests.ui.widgets.hosting import hosting

WIDE_NAME = "海" * 10


class StandsScreen(ArcoScreen[None]):
    BINDINGS = [bind("say")]

    def compose(self):
        self.stands = Stands()
        yield from (self.stands, KeyLine())

    def action_say(self):
        self.stands.ask_what_to_say()


@pytest.mark.parametrize(
    ("width", "shown"),
    [(40, "Bo, Cy, [b]Dee watching"), (20, "Bo, Cy +1 watching"), (12, "3 watching")],
)
def test_watchers_are_named_as_far_as_there_is_room(width, shown):
    assert unstyled(Audience(("Bo", "Cy", "[b]Dee")).words(width)).replace(GLUE, " ") == shown


@pytest.mark.parametrize("words", [*m.SHOUTS, *m.PHRASES])
def test_the_latest_words_are_whole_in_the_least_room(words):
    said = (m.Said(WIDE_NAME, words, True), m.Said("Bo", m.SHOUTS[0], True))
    shown = Audience((), said).words(22)
    assert width_of(shown) <= 22
    assert unstyled(shown).startswith("海")
    assert unstyled(shown).endswith(words)


async def test_a_player_hears_the_stands_for_a_while_and_answers(hall, monkeypatch):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    ada.reads_by_itself = True
    bo.ask(m.Watch(ada.id))
    bo.ask(m.Say("Look out!"))
    ada.link.receive()
    ada.link.news.append(m.Closed("for another reader"))
    async with hosting(StandsScreen(), lobby=ada.lobby, hall=ada.link) as game:
        await game.sees("Bo watching")  # and not what was said before
        monkeypatch.setattr(Stands, "SECONDS", 0.3)
        bo.ask(m.Say("Bravo!"))
        await game.sees("Bo: Bravo!")
        await game.sees("Bo watching")
        await game.press("y", "2")
        assert bo.news[-1] == m.Said("Ada", "Good luck.", False)
        await game.sees("Bo watching")
        game.app.settings.shouts = False
        bo.ask(m.Say("Bravo!"))
        hall.come("Cy").ask(m.Watch(ada.id))
        await game.sees("Bo, Cy watching")
        assert not game.screen.stands.audience.said
        assert "turned off" in await game.press("y")
    assert list(ada.link.news) == [m.Closed("for another reader")]
