"""A game by ear. It has only a `MatchClient`, and so does not know who sits opposite."""

from arco_tui.engine.errors import ArcoError, IllegalMove
from arco_tui.engine.game import ONLOOKER
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.side import SideGame
from arco_tui.journal.career.tracker import Tracker
from arco_tui.journal.format import ABANDON, CANCEL, UNDO
from arco_tui.lines import career, questions, telling
from arco_tui.lines.choices import Choice, Numbering, gathered
from arco_tui.lines.console import QUITTING, Console, command
from arco_tui.lines.ruins import signposted
from arco_tui.lines.situation import cards_by_move, in_play
from arco_tui.lines.speech import sentence
from arco_tui.matches.client import MatchClient
from arco_tui.matches.update import next_to_move

CURTAIN = 100
"""Blank lines that scroll one player's hand away before the other sits down."""
RESIGN = "resign"


class Conversation:
    def __init__(self, client: MatchClient, console: Console) -> None:
        """The client's first update must have come."""
        self.client, self.console, self.say = client, console, console.say
        self.seen = client.updates[0]
        self.teller = telling.Teller()
        self.tracker = Tracker(client.session) if client.session else None
        self.choices: dict[int, Choice] = {}
        """Those last offered. There are none while it is somebody else's move."""
        self.numbering = Numbering()
        self._begun = 0
        """The number of the game of the match that has been announced."""
        self._at_keyboard: int | None = None
        self._waiting = False

    def hold(self) -> None:
        """Until the match has an outcome. Quitting is an `EOFError`, like the input's end."""
        watching = self.seen.seat == ONLOOKER
        self.say("You are watching. Type help." if watching else "Type a choice's number, or help.")
        while True:
            if self.client.updates:
                self._catch_up()
            if self.seen.outcome:
                return
            self.console.company.tell()
            if self.client.updates:
                continue
            if (text := self.console.listen(waiting=not self.seen.moves)) is not None:
                self.obey(text)

    # Telling

    def _catch_up(self) -> None:
        while self.client.updates:
            step = [self.client.updates.popleft() for _ in self.client.seats]
            self.teller.note(step)
            if step[0].game.result:
                self.seen = next((each for each in step if each.seat == self.seen.seat), step[0])
                self._end_game()
                if self.seen.outcome:
                    return
            else:
                self.seen = next_to_move(step)
        if not self.seen.game.result:
            self._go_on()

    def _end_game(self) -> None:
        alone = len(self.client.seats) == 1 and self.seen.seat != ONLOOKER
        self._tell_news()
        self.say(*telling.ending(self.seen, self.seen.seat if alone else None))
        self.teller.forget()
        self.choices, self._waiting = {}, False

    def _go_on(self) -> None:
        seen = self.seen
        if self._begun != seen.number:
            self._begun = seen.number
            self.say(*telling.opening(seen))
        if len(self.client.seats) > 1 and seen.seat != self._at_keyboard:
            self._hand_over()
        told = self._tell_news()
        self.say(*self.teller.introduction(seen))
        if not seen.moves:
            self.choices = {}
            self.say(*self.teller.outline(seen))
            if not self._waiting and seen.seat != ONLOOKER:
                self.say(f"Waiting for {self._other}.")
        elif self.choices and not told:  # both choose at once, and the other was quicker
            self.say(f"{self._other} has chosen.")
        else:
            self.say(*["Your move."] * self._waiting)
            self.look()
        self._waiting = not seen.moves

    def _tell_news(self) -> bool:
        news = self.teller.news(self.seen)
        laurels = self.tracker.earned() if self.tracker else []
        news += [career.announced(each, self.seen.game.catalog) for each in laurels]
        self.say(*[""] * bool(news), *news)
        return bool(news)

    def _hand_over(self) -> None:
        first, self._at_keyboard = self._at_keyboard is None, self.seen.seat
        self.teller.forget()
        if isinstance(self.seen.game, Ruins):
            self.say(f"Player {self.seen.seat + 1} is to move.")
            return
        self.say(*[""] * CURTAIN * (not first))
        self.say(f"Pass the keyboard to player {self.seen.seat + 1}, then press Enter.")
        if command(self.console.hear()) in QUITTING:
            raise EOFError

    @property
    def _other(self) -> str:
        return telling.name_of(self.seen, 1 - self.seen.seat)

    def look(self) -> None:
        self.say(*self.teller.changes(self.seen))
        self.offer(self.all_choices())

    def all_choices(self) -> list[Choice]:
        game, seat, session = self.seen.game, self.seen.seat, self.client.session
        if not self.seen.moves:
            return []
        labels = {str(move): game.label(move) for move in game.legal_moves()}
        if CANCEL in self.seen.moves or (session and session.position.before_prompt() is not None):
            labels.setdefault(CANCEL, "Cancel")
        cards = cards_by_move(game, seat)
        choices = [
            Choice(label, move, card=cards.get(" ".join(move.split()[:2]), ""))
            for move, label in labels.items()
        ]
        if isinstance(playing := in_play(game), Ruins):
            choices = signposted(choices, playing.view(seat))
        return gathered(choices)

    def offer(self, choices: list[Choice]) -> None:
        picking = in_play(self.seen.game).asking
        self.choices = self.numbering.of(choices) if picking else dict(enumerate(choices, 1))
        self.say(*(f"{n}. {sentence(each.label)}" for n, each in self.choices.items()))

    # Obeying

    def obey(self, text: str) -> None:
        word, game = command(text), self.seen.game
        if word in QUITTING:
            raise EOFError
        if word in ("look", "l"):
            self.teller.forget()
            self.look()
        elif word in ("help", "h", "?"):
            self.say(*questions.help_for(self.seen), *self.console.company.help())
        elif word in ("tip", "t"):
            session = self.client.session
            self.say(*questions.tip(session) if session else ["There is no coach in this game."])
        elif word in (ABANDON, RESIGN) and self.seen.seat != ONLOOKER:
            self._give_up(word if isinstance(game, SideGame) else ABANDON)
        elif self.console.company.obey(word):
            pass
        elif self.seen.moves:
            self._move(word, text)
        else:
            self._out_of_turn(text)

    def _move(self, word: str, text: str) -> None:
        if word.isdecimal():
            self._choose(int(word))
        elif word in ("", "choices", "back"):
            self.offer(self.all_choices())
        elif word.startswith("preview"):
            self._preview(word.removeprefix("preview").strip())
        elif word in (UNDO, "u"):
            self.attempt(UNDO)
        elif word in (CANCEL, *map(str.lower, self.seen.moves)):
            self.attempt(word)
        elif answer := questions.answer(self.seen.game, self.seen.seat, text):
            self.say(*answer)
        else:
            self.attempt(text)

    def _out_of_turn(self, text: str) -> None:
        watching = self.seen.seat == ONLOOKER
        if answer := questions.answer(self.seen.game, self.seen.seat, text):
            self.say(*answer)
        elif self.console.input.ahead:
            self.console.input.keep(text)
        elif watching:
            self.say("Only a player can move. Type look, say or quit.")
        else:
            self.say(f"It is not your move: waiting for {self._other}.")

    def _choose(self, number: int) -> None:
        if (choice := self.choices.get(number)) is None:
            gone = f"{number} is not on the list now. " * (0 < number < max(self.choices))
            self.say(f"{gone}Choose {self._a_number()}.")
        elif choice.group:
            self.offer(list(choice.group))
            self.say("Or type back.")
        else:
            self.attempt(choice.move)

    def _preview(self, number: str) -> None:
        numbered = {str(n): choice for n, choice in self.choices.items()}
        if (choice := numbered.get(number)) is None:
            self.say(f"Type preview and {self._a_number()}.")
        else:
            move = choice.group[0].move if choice.group else choice.move
            self.say(*questions.preview(self.seen.game, move))

    def _a_number(self) -> str:
        return f"a number from {min(self.choices)} to {max(self.choices)}"

    def _give_up(self, how: str) -> None:
        resigning = how == RESIGN or self.seen.terms.players
        asked = "Resign this game?" if resigning else "Abandon this game for good?"
        if not self.console.confirm(asked):
            self.say("The game goes on.")
        elif not any(each.game.result for each in self.client.updates):  # or the next would go
            self.attempt(RESIGN if resigning else ABANDON, resigning=bool(resigning))

    def attempt(self, text: str, *, resigning: bool = False) -> None:
        try:
            if resigning:
                self.client.resign(self.seen.seat)
            else:
                self.client.submit(self.seen, text)
        except ArcoError as error:
            hint = " Type help for the commands." * isinstance(error, IllegalMove)
            self.say(sentence(str(error)) + hint)
            return
        self.choices = {}
        if not (text.startswith("pick") and in_play(self.client.updates[-1].game).asking):
            self.numbering = Numbering()
        if text == UNDO:
            self.say("Taken back.")
