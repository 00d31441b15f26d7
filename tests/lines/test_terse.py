"""How much is said, over whole runs."""

import re
from io import StringIO

from arco_tui.bots.players import GreedyBot
from arco_tui.journal.replay import Replay
from arco_tui.lines import plain_mode, review, summary
from arco_tui.lines.speech import spoken
from arco_tui.preferences import Preferences
from tests.journal.logs import run
from tests.lines.hearing import lists, symbols, talk


class Player(StringIO):
    def __init__(self, answer):
        super().__init__()
        self.answer, self.heard, self.lines = answer, 0, 0

    def readline(self, _):
        news, self.heard = self.getvalue()[self.heard :], self.tell()
        self.lines += 1
        assert self.lines < 3000
        return f"{self.answer(news)}\n".encode()


def played(session, answer):
    player = Player(answer)
    plain_mode.play(session, player, player)
    assert session.game.result in ("won", "lost")
    return player.getvalue()


def test_a_bot_s_run_keeps_to_240_words_a_turn_and_has_no_symbols(catalog):
    session, bot = run(catalog, seed="words 2"), GreedyBot("any")
    heard = played(session, lambda _: bot.choose(session.game))
    turns = len(re.findall(r"^Your dice", heard, re.M))
    assert turns > 15 and len(heard.split()) / turns <= 240
    assert not symbols(heard)


def test_a_script_that_takes_the_first_choice_listed_finishes_a_run(catalog):
    session = run(catalog)
    played(session, lambda news: next(iter(lists(news)[-1])))
    replay = Replay(session.file)
    told = [*summary.sentences(replay), *review.in_sentences(*review.reviewed(replay, catalog))]
    assert "Result: Lost in act" in told[1] and not symbols("\n".join(map(spoken, told)))


def test_a_play_tells_what_it_changed_and_no_more(catalog):
    session = run(catalog, seed="salt")
    session.play("go 1")
    enemy = session.game.view().game.enemies[0]
    face = max(die.face for die in session.game.view().game.dice)
    after = talk(session, f"kick {face}").split("\n\n")[-1]
    lost = enemy.hp - session.game.view().game.enemies[0].hp
    assert after.startswith(
        f"Kick.\n{enemy.name.split()[-1]} takes {lost}: {enemy.hp - lost} HP.\nDice "
    )
    assert "intends" not in after and "You:" not in after


def test_verbose_brings_the_long_form_back_and_is_kept(catalog):
    assert "A pass would" not in talk(run(catalog), "1", "verbose")
    assert Preferences.load().verbose
    heard = talk(run(catalog), "1")
    assert "A pass would" in heard and "choices of dice" in heard
    assert not symbols(heard)
