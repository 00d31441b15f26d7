"""The pages about games that have been played: the history, the demos and the career."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from arco_tui.content.schemas.career import Style
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, quoted
from arco_tui.journal import history, housekeeping
from arco_tui.journal.career import honours
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.goals import nearest_goal
from arco_tui.journal.encore import has_encore, start_encore
from arco_tui.journal.folders import demo_logs, demo_title
from arco_tui.journal.games import RUN
from arco_tui.journal.history import Summary
from arco_tui.journal.records import records
from arco_tui.journal.replay import Replay
from arco_tui.lines import career as told
from arco_tui.lines import summary
from arco_tui.lines.console import Option
from arco_tui.lines.menu import voyages
from arco_tui.lines.menu.home import Home
from arco_tui.lines.replaying import tell_review

_OUTFIT = {"title": "Title", "dice": "Dice", "cards": "Cards"}


def in_words(log: Summary) -> str:
    if log.problem:
        return f"a file that {log.problem}"
    fate = log.own_result or "unfinished"
    if not log.hero:
        return ", ".join([f"the {log.game.title()}", *log.terms.in_words(), fate])
    where = f"{fate} in act {log.act}" + f" on floor {log.floor}" * bool(
        log.floor and fate != "won"
    )
    facts = [summary.hero_in_words(log.name, log.hero, callings=False), where, f"score {log.score}"]
    facts += ["daily"] * bool(log.daily) + [f"tier {log.tier}"] * bool(log.tier)
    return ", ".join([*facts, *(mark.replace("-", " ") for mark in log.marks)])


def history_page(home: Home) -> None:
    def look_for() -> None:
        query = home.console.ask("Type a name, hero, seed, result, mark or date.")

        def matches(log: Summary) -> bool:
            text = f"{_dated(log)} {log.hero} {log.seed} {log.challenge} {log.played.date()}"
            return all(word in text.casefold() for word in query.casefold().split())

        if not any(map(matches, history.summaries())):
            raise ArcoError(f"nothing matches {quoted(query)}")
        _games(home, lambda: [log for log in history.summaries() if matches(log)])

    groupings: tuple[Literal["hero", "tier", "seed"], ...] = ("hero", "tier", "seed")
    options = [
        Option("Games", partial(_games, home, history.summaries)),
        Option("Search", look_for),
    ]
    options += [Option(f"Records by {by}", partial(_records, home, by)) for by in groupings]
    home.console.browse("History.", lambda: options)


def demos(home: Home) -> None:
    options = [Option(demo_title(file), partial(home.replay, file)) for file in demo_logs()]
    home.console.browse("Demos. Listen to one, and take over when you like.", lambda: options)


def career(home: Home) -> None:
    console, catalog = home.console, home.catalog
    told.bring_up_to_date(catalog, console.say_now)
    if problem := (book := Career.load()).problem:
        raise ArcoError(problem)
    goal = nearest_goal(book, catalog)
    start = partial(voyages.new_run, home, goal.hero, goal.tier)

    def laurels(earned: bool) -> None:
        lines = told.laurels_in_sentences(book, catalog, earned=earned)
        console.say(*lines or ["There are none."])

    options = [
        Option("Figures and the wall", lambda: console.say(*told.standing(book, catalog))),
        Option("Laurels earned", partial(laurels, True)),
        Option("Laurels to earn", partial(laurels, False)),
        Option("Wardrobe", partial(_wardrobe, home)),
        Option(
            f"Nearest goal: {goal.sentence}",
            start if goal.hero else partial(voyages.challenge, home, goal.challenge),
        ),
    ]
    console.browse("Career.", lambda: options)


def open_log(home: Home, log: Summary, *, own: bool = True) -> None:
    """Offer all that can be done with a log."""
    console, file = home.console, log.file
    reviewable = log.game == RUN and (log.result or not (log.daily and log.ranked))
    offers: list[tuple[object, str, Callable[[], object]]] = [
        (own and log.unfinished, "Continue", partial(home.resume, file)),
        (log.game, "Replay, and take over", partial(home.replay, file)),
        (log.game, "Summary", lambda: console.say(*summary.sentences(Replay(file)))),
        (reviewable, "Review", lambda: tell_review(Replay(file), console, home.catalog)),
        (own and has_encore(log), "Encore", lambda: home.play(*start_encore(home.catalog, file))),
        (own and not home.hall, "Export", partial(_export, home, log)),
        (own, "Delete", partial(_delete, home, log)),
    ]
    options = [Option(label, act) for wanted, label, act in offers if wanted]
    try:
        console.browse("Do what with it?", lambda: options)
    except _Deleted:
        console.say("Deleted.")


class _Deleted(Exception):
    pass


def _dated(log: Summary) -> str:
    played = log.played.astimezone()
    return f"{in_words(log)}, {played.day} {played:%B %Y}"


def _games(home: Home, logs: Callable[[], Sequence[Summary]]) -> None:
    def options() -> Iterator[Option]:
        return (Option(_dated(log), partial(open_log, home, log)) for log in logs())

    home.console.browse("Your games, the last played first.", options)


def _records(home: Home, by: Literal["hero", "tier", "seed"]) -> None:
    def options() -> Iterator[Option]:
        for each in records(history.summaries(), by):
            name = summary.hero_in_words("", each.key) if by == "hero" else f"{by} {each.key}"
            facts = f"{counted(each.runs, 'run')}, {counted(each.wins, 'win')}"
            label = f"{name}: season {each.season}, {facts}, best score {each.best.score}"
            yield Option(label, partial(open_log, home, each.best))

    home.console.browse("Records, from your finished, ranked runs.", options)


def _export(home: Home, log: Summary) -> None:
    to = home.ask_path("Type a folder or a new file. A name that ends in .gz is packed.")
    try:
        home.console.spell(f"Exported to {housekeeping.export(log.file, to).absolute()}")
    except ValueError:
        raise ArcoError("that is not a path on this computer") from None


def _delete(home: Home, log: Summary) -> None:
    warnings = "Your career keeps what it earned. " * (log.game == RUN and bool(log.result))
    warnings += "Its Encore can then no longer be started. " * has_encore(log)
    if home.console.confirm(f"{warnings}Delete it for good?"):
        housekeeping.delete(log.file, home.catalog)
        raise _Deleted


def _wardrobe(home: Home) -> None:
    catalog, styles = home.catalog, home.catalog.all(Style)

    def name(part: str, id: str) -> str:
        return "none" if not id else id if part == "title" else styles[id].name

    def change(part: str) -> None:
        book = Career.load()
        earned = getattr(honours.opened(book, catalog), "titles" if part == "title" else part)
        id = home.console.choose("Wear which?", ((name(part, id), id) for id in ("", *earned)))
        honours.wear(replace(honours.worn(book, catalog), **{part: id}), catalog)

    def options() -> Iterator[Option]:
        worn = honours.worn(Career.load(), catalog)
        for part, heading in _OUTFIT.items():
            yield Option(f"{heading}: {name(part, getattr(worn, part))}", partial(change, part))

    home.console.browse("Wardrobe. Laurels open more, and none changes a rule.", options)
