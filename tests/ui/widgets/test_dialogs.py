from functools import partial

from textual.widgets import Input

from arco_tui.engine.errors import ArcoError
from arco_tui.ui.widgets.dialogs import (
    Prompt,
    Question,
    TextDialog,
    Topic,
    TopicBrowser,
    log_dialog,
)
from arco_tui.ui.widgets.lists import Choice
from tests.ui.widgets.hosting import UNRULY, Host, hosting, times_as_text

KEYS = {"down": ["f2"], "confirm": ["f3"], "back": ["f4"], "right": ["f5"]}


async def opened(game, dialog, then=None):
    await game.app.push_screen(dialog, then)
    return await game.send()


async def test_text_to_read():
    answers = []
    async with hosting(host := Host(), KEYS) as game:
        text = await opened(game, TextDialog(UNRULY, [UNRULY]), answers.append)
        assert times_as_text(text) == 2
        assert "F4 close" in await game.press("escape", "enter")
        await game.press("f3")
        await opened(game, log_dialog([f"line {n}" for n in range(60)]), answers.append)
        await game.sees("line 59")
        await game.click((0, 5))
        assert (game.screen, answers) == (host, [True, None])


async def test_a_question():
    answers = []
    choices = [Choice(UNRULY), Choice("Yes", partial(answers.append, "yes"), "why " * 20 + UNRULY)]
    async with hosting(host := Host(), KEYS) as game:
        assert times_as_text(await opened(game, Question(UNRULY, UNRULY, choices))) == 3
        assert times_as_text(await game.press("f2")) == 4
        await game.press("f4")
        assert (game.screen, answers) == (host, [])
        await opened(game, Question("Sure?", "", choices))
        await game.press("f2", "f3")
        assert (game.screen, answers) == (host, ["yes"])


async def test_a_key_that_a_question_lists_answers_it():
    answers = []
    choices = [Choice(n, partial(answers.append, n), action=n) for n in ("watch", "summary")]
    async with hosting(host := Host(), {"summary": ["f6"]}) as game:
        assert "F6" in await opened(game, Question("A log", "", choices))
        await game.press("s", "f6")
        assert (game.screen, answers) == (host, ["summary"])


async def test_a_prompt_stays_while_its_answer_is_refused():
    answers = []

    def keep(line):
        if not line.endswith("!"):
            raise ArcoError(f"{line} is too quiet.")
        answers.append(line)

    async with hosting(host := Host(), KEYS) as game:
        assert times_as_text(await opened(game, Prompt(UNRULY, UNRULY, Input(), keep))) == 2
        await game.type("[b]o?")
        await game.press("f3")
        await game.sees("[b]o? is too quiet.")
        await game.press("!", "f3")
        assert (game.screen, answers) == (host, ["[b]o?!"])


async def test_topics():
    topics = [Topic("a", UNRULY, [UNRULY]), Topic("b", "Long", [f"line {n}" for n in range(30)])]
    async with hosting(host := Host(), KEYS) as game:
        assert times_as_text(await opened(game, TopicBrowser(UNRULY, topics))) == 4
        assert "line 0" not in await game.press("down")
        assert "line 29" not in await game.press("f2")
        await game.press("f5")
        await game.sees("line 29")
        await game.press("f4")
        assert game.screen is host
        assert "line 0" in await opened(game, TopicBrowser("Topics", topics, start="b"))
