"""The career's figures, each of which opens the replay that shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.widgets import OptionList

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.journal.career.book import Career, Place
from arco_tui.journal.career.figures import (
    Best,
    ChallengeRecord,
    Counted,
    Figures,
    figures,
    hero_of,
)
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.career.base import CareerPage, Framed, has_replay, replay_at, replay_words
from arco_tui.ui.text.career import EARNED, UNEARNED, how_far
from arco_tui.ui.widgets.base import Across
from arco_tui.ui.widgets.charts import headed
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.scores import ScoreChart
from arco_tui.ui.widgets.sections import Section, SectionList
from arco_tui.ui.widgets.text_block import TextBlock


class Fact(NamedTuple):
    sentence: str
    place: Place | None = None


class FigureList(SectionList):
    BINDINGS = [bind("watch_moment", "select")]

    @property
    def fact(self) -> Fact:
        return self.current.value if self.current else Fact("")

    @property
    def told(self) -> list[Words]:
        return [self.fact.sentence, replay_words(self.fact.place, self.app.keymap.label("confirm"))]

    def hints(self) -> list[Hint]:
        return [("confirm", "watch it")] if has_replay(self.fact.place) else []

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.fact.place is None:
            raise ArcoError("This figure has no moment to watch.")
        self.post_message(replay_at(self.fact.place))


class FiguresPage(CareerPage):
    DEFAULT_CSS = """
    FiguresPage ScoreChart { display: none; height: 11; margin: 0 1; }
    .-tall FiguresPage ScoreChart { display: block; height: 28%; }
    FiguresPage TextBlock { height: 2; padding: 0 2; }
    .-wide FiguresPage Framed { padding: 0 2; }
    .-narrow FiguresPage Framed:last-of-type { min-width: 29; }
    """
    BINDINGS = [bind("left", "app.focus_previous"), bind("right", "app.focus_next")]

    def __init__(self) -> None:
        super().__init__()
        self._lists = [FigureList() for _ in range(3)]
        self._chosen, self._foot = self._lists[0], TextBlock()
        self._chart = headed(ScoreChart(), "The scores of your latest runs")

    def compose(self) -> ComposeResult:
        yield self._chart
        yield Across(*map(Framed, self._lists))
        yield self._foot

    def show(self, career: Career, modded: bool) -> None:
        told = figures(career, self.app.catalog, modded=modded)
        self._career, self._chart.value = career, career.of("ranked", modded=modded)
        tall = self.screen.has_class("-tall")
        runs, bests, cards, combos, killers = sections(told, 10 if tall else 7)
        killers = killers._replace(choices=killers.choices[: 10 if tall else 5])
        columns = [runs, bests, killers], [cards, combos], [_challenges(told.challenges)]
        for column, listed in zip(self._lists, columns, strict=True):
            column.show(listed)
        self._tell()

    def hints(self) -> Sequence[Hint]:
        return [(("left", "up", "down", "right"), "choose"), *self._chosen.hints()]

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        if event.tag is None or not self._chart.value:
            self._tell()
            return
        run = self._chart.value[event.tag]
        fate = f"{run.result} in {how_far(run.act, run.floor)}, with {run.score:,} SP"
        replay = replay_words(self._career.end_of(run), "A click", "the run")
        self._foot.show([f"{hero_of(run, self.app.catalog)}, at tier {run.tier}: {fate}.", replay])

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if runs := self._chart.value:
            self.post_message(replay_at(self._career.end_of(runs[event.tag]), from_start=True))

    @on(events.DescendantFocus)
    @on(OptionList.OptionHighlighted)
    def _tell(self) -> None:
        self._chosen = next((each for each in self._lists if each.has_focus), self._chosen)
        self._foot.show(self._chosen.told)


def sections(told: Figures, most: int) -> list[Section]:
    """All but the challenges, with so many of each favourite."""
    return [
        Section("Ranked runs", _runs(told)),
        Section("Bests", _bests(told)),
        Section("Favourite cards", _most(told.cards[:most], "You have played {} {}.")),
        Section("Favourite combos", _most(told.combos[:most], "You have landed {} {}.")),
        Section("What kills you", _most(told.killers[:most], "You have fallen to {} {}.")),
    ]


def challenges_won(told: Figures) -> Section:
    """The challenges in one row."""
    won = _won(told.challenges)
    return Section("Challenges", [_row("Won", won, f"You have won {won} challenges.")])


def _row(label: Words, figure: str, sentence: str, place: Place | None = None) -> Choice:
    style = "faint" if not figure else "dim" if place and not place.log else "title"
    return Choice(label, note=[(figure or "–", style)], value=Fact(sentence, place))


def _runs(told: Figures) -> list[Choice]:
    others = f" Practice and custom runs: {told.other_runs:,}."
    won = f"You have won {told.wins:,} of {counted(told.runs, 'ranked run')}."
    now, best = told.streak, told.best_streak
    return [
        _row("Won", f"{told.wins:,} of {told.runs:,}", won + others * bool(told.other_runs)),
        _row("Win rate", f"{told.win_rate}%" * bool(told.runs), "An abandoned run is not won."),
        _row("Streak", str(now.wins), f"{counted(now.wins, 'win')} in a row, so far.", now.place),
        _row("Best streak", str(best.wins), f"{counted(best.wins, 'win')} in a row.", best.place),
    ]


def _bests(told: Figures) -> list[Choice]:
    def row(label: str, best: Best | None, unit: str) -> Choice:
        if best is None:
            return _row(label, "", "The first ranked run that has one sets this record.")
        return _row(
            label, f"{best.amount:,}", f"{best.amount:,} {unit}, by {best.hero}.", best.place
        )

    encore = _row("Encore", "", "A won run may sail on, in an Encore, for a record of its own.")
    if far := told.encore:
        reached = how_far(far.act, far.floor)
        sentence = f"{far.hero} sailed on to {reached}, for {far.score:,} SP."
        encore = _row("Encore", reached.partition(",")[0], sentence, far.place)
    return [
        row("Score", told.best_score, "SP"),
        row("Biggest turn", told.biggest_turn, "damage in one turn"),
        row("Biggest roar", told.biggest_roar, "damage in one roar"),
        encore,
    ]


def _most(things: Sequence[Counted], sentence: str) -> list[Choice]:
    rows = [
        _row(it.name, f"{it.times:,}", sentence.format(it.name, _times(it.times)), it.place)
        for it in things
    ]
    return rows or [_row([("None yet", "dim")], "", "Every ranked run adds to this list.")]


def _times(times: int) -> str:
    return "once" if times == 1 else f"{times:,} times"


def _won(records: Sequence[ChallengeRecord]) -> str:
    return f"{sum(bool(each.wins) for each in records)} of {len(records)}"


def _challenges(records: Sequence[ChallengeRecord]) -> Section:
    def row(each: ChallengeRecord) -> Choice:
        tries = counted(each.tries, "try", "tries")
        if each.wins:
            sentence = f"{each.name}: won {_times(each.wins)} in {tries}, with {each.score:,} SP."
            return Choice([EARNED, each.name], value=Fact(sentence, each.place))
        sentence = f"{each.name}: " + (f"no win in {tries}." if each.tries else "not tried yet.")
        sign = ("× ", "warn") if each.tries else UNEARNED
        return Choice([sign, (each.name, "dim")], value=Fact(sentence))

    none = [Choice([("None installed", "dim")], value=Fact(""))]
    return Section("Challenges", [*map(row, records)] or none, _won(records))
