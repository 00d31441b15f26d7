"""A game by ear. It has only a `MatchClient`, and so does not know who sits opposite."""

import re
from collections import deque

from arco_tui.engine.errors import ArcoError, IllegalMove
from arco_tui.engine.game import ONLOOKER, View
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.side import SideGame
from arco_tui.journal.career.tracker import Tracker
from arco_tui.journal.format import ABANDON, CANCEL, UNDO
from arco_tui.lines import career, questions, telling
from arco_tui.lines.choices import Choice
from arco_tui.lines.chooser import Chooser
from arco_tui.lines.console import Console, command
from arco_tui.lines.moves import choices_in
from arco_tui.lines.naming import called
from arco_tui.lines.situation import in_play, situation
from arco_tui.lines.speech import sentence
from arco_tui.matches.client import MatchClient
from arco_tui.matches.update import next_to_move

CURTAIN = 100
"""Blank lines that scroll one player's hand away before the other sits down."""
RESIGN = "resign"
_SHORT = {"u": UNDO, "wind up": "wind-up", "windup": "wind-up"}


class Conversation:
    greeting: tuple[str, ...] = ("Type a choice's number, or help.",)

    def __init__(self, client: MatchClient, console: Console) -> None:
        """The client's first update must have come."""
        self.client, self.console, self.say = client, console, console.say
        self.seen = client.updates[0]
        self.teller, self.chooser = telling.Teller(console.preferences), Chooser(console)
        self.tracker = Tracker(client.session) if client.session else None
        self._begun = 0
        """The number of the game of the match that has been announced."""
        self._at_keyboard: int | None = None
        self._waiting = False
        self._rest: deque[str] = deque()
        """What is left of a line that picks several cards."""

    def hold(self) -> None:
        """Until the match has an outcome. Quitting is an `EOFError`, like the input's end."""
        watching = self.seen.seat == ONLOOKER
        self.console.forget_list()
        self.say(*["You are watching. Type help."] if watching else self.greeting)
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

    def advice(self) -> list[str]:
        session = self.client.session
        return questions.tip(session) if session else ["There is no coach in this game."]

    def guidance(self) -> list[str]:
        """What a lesson has to say before the choices."""
        return []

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
        self.chooser.withdraw()
        self._waiting = False

    def _go_on(self) -> None:
        seen = self.seen
        if self._begun != seen.number:
            self._begun = seen.number
            self.say(*telling.opening(seen))
        if len(self.client.seats) > 1 and seen.seat != self._at_keyboard:
            self._hand_over()
        told = self._tell_news()
        self.say(*self.teller.introduction(seen))
        view = in_play(seen.game).view(seen.seat)
        if not seen.moves:
            self.chooser.withdraw()
            self.say(*self.teller.outline(seen, view))
            if not self._waiting and seen.seat != ONLOOKER:
                self.say(f"Waiting for {self._other} to move.")
        elif self.chooser.offered and not told:  # both choose at once, and the other was quicker
            self.say(f"{self._other} has chosen.")
        elif not self._pick_on(view):
            self.say(*["Your move."] * self._waiting)
            self.say(*self.teller.changes(seen, view), *(guidance := self.guidance()))
            self.chooser.renew(self._choices(view), view, in_play(seen.game).asking)
            self.chooser.offer(again=bool(guidance))
        self._waiting = not seen.moves

    def _pick_on(self, view: View) -> bool:
        """Go on with a line of picks, and say whether that made a step."""
        if self._rest and in_play(self.seen.game).asking:
            self.chooser.renew(self._choices(view), view, picking=True)
            self.chooser.number()
            words = self._rest.popleft()
            self._move(words, words)
        if not self.client.updates:
            self._rest.clear()
        return bool(self.client.updates)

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
        self.console.hear()

    @property
    def _other(self) -> str:
        return telling.name_of(self.seen, 1 - self.seen.seat)

    def _choices(self, view: View) -> list[Choice]:
        seen, session = self.seen, self.client.session
        choices = choices_in(in_play(seen.game), view)
        asked = CANCEL in seen.moves or (session and session.position.before_prompt() is not None)
        if asked and all(each.move != CANCEL for each in choices):
            choices.append(Choice("Cancel", CANCEL, verbs=(CANCEL,)))
        return [each for each in choices if each.move in (*seen.moves, CANCEL, "")]

    def _look(self) -> None:
        self.say(*situation(self.seen.game, self.seen.seat))
        if self.seen.moves:
            self.chooser.offer(again=True, long=True)

    # Obeying

    def obey(self, text: str) -> None:
        word, game = command(text), self.seen.game
        if word in ("look", "l"):
            self._look()
        elif word in ("verbose", "terse", "brief"):
            self.console.prefer("verbose", word == "verbose")
            self.say(
                "Everything is told in full. Type terse for less."
                if word == "verbose"
                else "Only changes are told."
            )
            self.teller.forget()
        elif word in ("help", "h", "?"):
            self.say(*questions.help_for(self.seen), *self.console.company.help())
            self.say(f"Type {'menu or ' * self.console.has_menu}quit to leave.")
        elif word in ("tip", "t"):
            self.say(*self.advice())
        elif word in (ABANDON, RESIGN) and self.seen.seat != ONLOOKER:
            self._give_up(word if isinstance(game, SideGame) else ABANDON)
        elif self.console.company.obey(word):
            pass
        elif self.seen.moves:
            first, *rest = _picks(word, in_play(game).asking) or [word]
            self._rest = deque(rest)
            self._move(first, first if rest else text)
            if not self.client.updates:
                self._rest.clear()
        else:
            self._out_of_turn(text)

    def _move(self, word: str, text: str) -> None:
        chooser, game, seat = self.chooser, self.seen.game, self.seen.seat
        texts = {each.lower() for each in (*self.seen.moves, UNDO, CANCEL)}
        move: str | None = ""
        if word.isdecimal():
            move = chooser.by_number(int(word))
        elif word in ("", "choices", "back"):
            chooser.offer(again=True)
        elif word.startswith("preview"):
            previewed = chooser.likeliest(word.removeprefix("preview").strip())
            wanted = f"Type preview and a card that you can play, or {chooser.a_number()}."
            self.say(*questions.preview(game, previewed) if previewed else [wanted])
        elif _SHORT.get(word, word) in texts:
            move = _SHORT.get(word, word)
        elif (move := chooser.by_answer(word)) is None:
            if answer := questions.answer(game, seat, text):
                self.say(*answer)
            elif (move := chooser.by_name(word)) is None:
                self.say(*(answer := self._partly_named(word)))
                move = "" if answer else text  # whoever owns the game says what is wrong with it
        if move:
            self.attempt(move)

    def _partly_named(self, word: str) -> list[str]:
        """A part of a name explains too."""
        game, seat, choices = self.seen.game, self.seen.seat, self.chooser.all
        if any(word.split()[0] in each.verbs for each in choices):
            return []
        meant = [choices[place] for place in called(word, [each.name for each in choices])]
        names = dict.fromkeys(each.name for each in meant)
        lines = [line for name in names for line in questions.answer(game, seat, name)]
        lines = lines or questions.mentions(game, seat, word) or [sentence(e.label) for e in meant]
        return list(dict.fromkeys(lines))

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
        self.chooser.withdraw()
        if text == UNDO:
            self.say("Taken back.")


def _picks(line: str, asking: bool) -> list[str]:
    """The single steps of "2 5 done", "pick kick, punch" or "wind up kick, punch"."""
    if asking and re.fullmatch(r"\d+([ ,]+(\d+|done))+", line):
        return re.findall(r"\w+", line)
    if not (found := re.fullmatch(r"(wind[ -]?up|discard|pick) (?![\d ,]+$)(.+)", line)):
        return []
    picks = [f"pick {name}" for name in re.split(r" ?, ?", found[2])]
    return picks if asking or found[1] == "pick" else [found[1], *picks, "done"]
