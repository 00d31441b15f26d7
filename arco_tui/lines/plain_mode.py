"""The mode for screen readers and slow links: short sentences and numbered choices."""

from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO, TextIO

from arco_tui.content.schemas.career import Laurel
from arco_tui.engine.errors import ArcoError, IllegalMove
from arco_tui.engine.text import plain, shell_path
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.rulebook import Explained
from arco_tui.journal.career.ending import ending as career_ending
from arco_tui.journal.career.entries import is_own
from arco_tui.journal.career.tracker import Tracker
from arco_tui.journal.format import ABANDON, CANCEL, UNDO
from arco_tui.journal.games import RUN
from arco_tui.journal.seats import people, viewer
from arco_tui.journal.session import Session
from arco_tui.lines import career, questions
from arco_tui.lines.choices import Choice, Numbering, gathered
from arco_tui.lines.ruins import signposted
from arco_tui.lines.situation import cards_by_move, ending, in_play, situation
from arco_tui.lines.speech import sentence, spoken
from arco_tui.lines.talk import read_lines
from arco_tui.run.events import Resumed
from arco_tui.run.game import Run
from arco_tui.run.story import passage

QUITTING = ("quit", "exit", "q")
CURTAIN = 100
"""Blank lines that scroll one player's hand away before the other sits down."""


def play(session: Session, source: BinaryIO, sink: TextIO, *, name_file: bool = True) -> None:
    """Until the game has a result, the player quits or the input ends."""
    try:
        conversation = _Conversation(session, source, sink)
        conversation.hold()
        conversation.look_ahead(name_file)
    except EOFError:
        again = f" Go on with: arco continue --plain {shell_path(str(session.file))}" * name_file
        print(plain(f"Saved.{again}"), file=sink)


class _Conversation:
    def __init__(self, session: Session, source: BinaryIO, sink: TextIO) -> None:
        self.session, self.sink = session, sink
        self.lines = read_lines(source)
        self.tracker = Tracker(session)
        self.laurels: list[Laurel] = []
        """Those that the last move earned, to tell after its news."""
        self.seat = viewer(session.game)
        self.news: dict[int, list[str]] = {seat: [] for seat in people(session.game)}
        """What each person has yet to hear."""
        self.choices: dict[int, Choice] = {}
        self.numbering = Numbering()
        self.known: list[str] = []
        """The situation as last told, so that only what has changed is told again."""
        self.introduced: set[str] = set()
        """The games whose rules have been told, and the passages of the story."""
        self.open_handed = isinstance(session.game, Ruins)
        """With nothing hidden, two players hear everything together."""

    def hold(self) -> None:
        self.say(["Type a choice's number, or help."])
        self.gather_news()
        if len(self.news) > 1 and not self.session.game.result:
            self.hand_over()
        while not self.session.game.result:
            if self.seat != viewer(self.session.game):
                self.hand_over()
            self.tell_news()
            self.introduce()
            # Two drafts or lessons running may share a heading, and an offer too.
            self.look(afresh=Resumed() in self.session.events)
            while not self.obey(self.hear()):
                pass
            self.gather_news()
            self.laurels = self.tracker.earned()
        self.tell_news()
        self.say(ending(self.session.game, self.seat))

    def look_ahead(self, at_home: bool) -> None:
        """After a run of the player's own: what it earned, and what to try next."""
        session, catalog = self.session, self.session.game.catalog
        if session.header.game != RUN or not is_own(session.marks):
            return
        with suppress(ArcoError):  # the ending says what is wrong
            career.bring_up_to_date(catalog, self.say_now)
        told = career_ending(session.file, catalog)
        self.say(career.at_the_end(told))
        if at_home:
            print(
                plain(f"Start on it with: {career.command_for(told.goal)} --plain"), file=self.sink
            )
        if at_home and session.game.result == "won":
            again = f"arco continue --encore {shell_path(str(session.file))} --plain"
            print(plain(f"Or sail on, in an Encore, with: {again}"), file=self.sink)

    def obey(self, text: str) -> bool:
        """Act on a line, and say whether it made a step."""
        word = text.lower().rstrip(".")
        if word.isdecimal():
            return self.choose(int(word))
        if word in QUITTING:
            raise EOFError
        if word in ("look", "l"):
            self.look(afresh=True)
        elif word in ("", "choices", "back"):
            self.offer(self.all_choices())
        elif word in ("tip", "t"):
            self.say(questions.tip(self.session))
        elif word.startswith("preview"):
            self.preview(word.removeprefix("preview").strip())
        elif word == ABANDON:
            self.say(["Abandon this game for good? Type yes or no."])
            if self.hear().lower() in ("yes", "y"):
                return self.attempt(ABANDON)
            self.say(["The game goes on."])
        else:
            return self.attempt(UNDO if word == "u" else text)
        return False

    def choose(self, number: int) -> bool:
        if (choice := self.choices.get(number)) is None:
            gone = f"{number} is not on the list now. " * (0 < number < max(self.choices))
            self.say([f"{gone}Choose {self.a_number()}."])
            return False
        if choice.group:
            self.offer(list(choice.group))
            self.say(["Or type back."])
            return False
        return self.attempt(choice.move)

    def preview(self, number: str) -> None:
        numbered = {str(n): choice for n, choice in self.choices.items()}
        if (choice := numbered.get(number)) is None:
            self.say([f"Type preview and {self.a_number()}."])
        else:
            move = choice.group[0].move if choice.group else choice.move
            self.say(questions.preview(self.session.game, move))

    def a_number(self) -> str:
        return f"a number from {min(self.choices)} to {max(self.choices)}"

    def attempt(self, text: str) -> bool:
        """Play a move; or else, if the words are a question, answer it."""
        try:
            self.session.play(text)
        except ArcoError as error:
            refused = isinstance(error, IllegalMove)
            answer = questions.answer(self.session.game, self.seat, text) if refused else []
            self.say(answer or [sentence(str(error)) + " Type help for the commands." * refused])
            return False
        if not (text.lower().startswith("pick") and in_play(self.session.game).asking):
            self.numbering = Numbering()
        if text.lower() == UNDO:
            self.say(["Taken back."])
        return True

    def gather_news(self) -> None:
        game = self.session.game
        for seat, news in self.news.items():
            seen = [event.seen_by(seat) for event in self.session.events]
            news += filter(None, game.tell_all(seen, seat))

    def tell_news(self) -> None:
        self.say(["", *self.news[self.seat]])
        for seat in self.news if self.open_handed else [self.seat]:
            self.news[seat].clear()
        self.tell_story()
        self.say(career.announced(each, self.session.game.catalog) for each in self.laurels)

    def tell_story(self) -> None:
        game = self.session.game
        if isinstance(game, Run) and game.scene in ("map", "over"):
            told = passage(game.catalog, game.view())
            self.say([told] * (bool(told) and told not in self.introduced))
            self.introduced.add(told)

    def introduce(self) -> None:
        game = in_play(self.session.game)
        if isinstance(game, Explained) and game.name not in self.introduced:
            self.introduced.add(game.name)
            self.say([*game.rulebook().basics, "Type rules for more."])

    def hand_over(self) -> None:
        self.seat, self.known = viewer(self.session.game), []
        if self.open_handed:
            self.say([f"Player {self.seat + 1} is to move."])
            return
        self.say([""] * CURTAIN * bool(self.choices))
        self.say([f"Pass the keyboard to player {self.seat + 1}, then press Enter."])
        if self.hear().lower() in QUITTING:
            raise EOFError

    def look(self, *, afresh: bool) -> None:
        now = situation(self.session.game, self.seat)
        same_place = not afresh and now[:1] == self.known[:1]
        self.say(line for line in now if not (same_place and line in self.known))
        self.known = now
        self.offer(self.all_choices())

    def all_choices(self) -> list[Choice]:
        game = self.session.game
        labels = {str(move): game.label(move) for move in game.legal_moves()}
        if self.session.position.before_prompt() is not None:
            labels[CANCEL] = "Cancel"
        cards = cards_by_move(game, self.seat)
        choices = [
            Choice(label, move, card=cards.get(" ".join(move.split()[:2]), ""))
            for move, label in labels.items()
        ]
        if isinstance(playing := in_play(game), Ruins):
            choices = signposted(choices, playing.view(self.seat))
        return gathered(choices)

    def offer(self, choices: list[Choice]) -> None:
        picking = in_play(self.session.game).asking
        self.choices = self.numbering.of(choices) if picking else dict(enumerate(choices, 1))
        self.say(f"{n}. {sentence(each.label)}" for n, each in self.choices.items())

    def say(self, lines: Iterable[str]) -> None:
        self.sink.writelines(f"{spoken(line)}\n" for line in lines)

    def say_now(self, line: str) -> None:
        self.say([line])
        self.sink.flush()

    def hear(self) -> str:
        if self.sink.isatty():
            self.sink.write("> ")
        self.sink.flush()
        if (line := next(self.lines, None)) is None:
            raise EOFError
        return line
