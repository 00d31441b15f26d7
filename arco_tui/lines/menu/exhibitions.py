"""Setting up a side game against the computer, or for two at one keyboard."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from arco_tui.content.schemas.ruins import Delver, Ruin
from arco_tui.content.tiled import find_map, map_ids, survey
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import listed
from arco_tui.games.ruins.muster import LARGEST_PARTY
from arco_tui.games.ruins.rulebook import GOALS
from arco_tui.games.rulebook import Explained
from arco_tui.games.side import PERSON, SideState
from arco_tui.games.table import Setup
from arco_tui.journal.format import Terms
from arco_tui.journal.games import game_type
from arco_tui.journal.session import Session
from arco_tui.journal.starting import chosen_seed
from arco_tui.lines.console import Option
from arco_tui.lines.menu import fighters, tutorial
from arco_tui.lines.menu.home import Home, stats_in_words
from arco_tui.lines.plain_room import ask_fighter
from arco_tui.teaching.courses import courses
from arco_tui.wording.glossary import COMPUTERS


def exhibition(home: Home, game: str) -> None:
    form = {"duel": _DuelForm, "ruins": _RuinsForm}.get(game, _Form)(home, game)
    home.console.browse(f"The {game.title()}.", form.options)


class _Form:
    def __init__(self, home: Home, game: str) -> None:
        self.home, self.console, self.catalog = home, home.console, home.catalog
        self.game, self.rules = game, game_type(game)
        self.fields: dict[str, Any] = {}
        """Those of the setup that are the game's own."""
        self._picked: dict[str, int] = {}
        self._seed: str | None = None

    def options(self) -> Iterator[Option]:
        yield Option("Start", self._start)
        yield self.row("Against", self._rivals(), default=1)
        yield self.row("Length", ["one game", "best of three"])
        yield from self.own_options()
        yield Option(f"Seed: {self._seed or 'random'}", self._ask_seed)
        yield Option("Rules", self._read_rules)
        if self.game in courses(self.catalog):
            yield Option("Guided game", partial(tutorial.course, self.home, self.game))

    def own_options(self) -> Iterable[Option]:
        return ()

    def row(self, name: str, labels: list[str], default: int = 0) -> Option:
        """One of a few answers, whose place `picked` gives."""

        def ask() -> None:
            self._picked[name] = self.console.choose(
                f"{name}?", ((e, n) for n, e in enumerate(labels))
            )

        label = labels[self._picked.setdefault(name, default)]
        return Option(f"{name}: {label.partition(': ')[0]}", ask)

    def picked(self, name: str) -> int:
        return self._picked[name]

    def setup(self) -> Setup:
        level = self.picked("Against") + 1
        levels = PERSON, PERSON if level == len(self._rivals()) else level
        return self.rules.setup_type(
            seed=chosen_seed(self._seed), **self.fields | {"levels": levels}
        )

    def _rivals(self) -> list[str]:
        assert issubclass(self.rules.state_type, SideState)
        return [*COMPUTERS[: self.rules.state_type.strongest], "A friend, here"]

    def _start(self) -> None:
        terms = Terms(best_of=3 if self.picked("Length") else 1)
        self.home.play(Session.create(self.catalog, self.rules, self.setup(), terms=terms))

    def _ask_seed(self) -> None:
        typed = self.console.ask("Type any text as the seed, or press Enter for a random one.")
        self._seed = chosen_seed(typed) if typed else None

    def _read_rules(self) -> None:
        game = self.rules.start(self.catalog, self.setup())
        assert isinstance(game, Explained)
        book, say = game.rulebook(), self.console.say
        options = [Option("The basics", partial(say, *book.basics))]
        for title, entries in book.chapters.items():
            options.append(
                Option(title, partial(say, *(f"{term}: {text}" for term, text in entries)))
            )
        self.console.browse(f"The rules of the {self.game.title()}.", lambda: options)


class _DuelForm(_Form):
    def own_options(self) -> Iterator[Option]:
        for seat, fighter in enumerate(self.fields.setdefault("fighters", (None, None))):
            label = f"{('Your', 'Their')[seat]} fighter: {fighter.name if fighter else 'any'}"
            yield Option(label, partial(self._ask_fighter, seat))
        yield self.row("Hand", ["refill it", "draw seven: and again only when all are gone"])
        self.fields["draw_seven"] = bool(self.picked("Hand"))
        yield Option("Build or edit fighters", partial(fighters.roster, self.home))

    def _ask_fighter(self, seat: int) -> None:
        chosen = list(self.fields["fighters"])
        chosen[seat] = ask_fighter(self.console, self.catalog, "Which fighter?")
        self.fields["fighters"] = tuple(chosen)


class _RuinsForm(_Form):
    def own_options(self) -> Iterator[Option]:
        yield self.row("Game", [f"skirmish: {GOALS['skirmish']}", f"delve: {GOALS['delve']}"])
        self.fields["mode"] = "delve" if self.picked("Game") else "skirmish"
        ruin = self.fields.get("ruin")
        yield Option(f"Map: {ruin.name if ruin else 'any'}", self._ask_map)
        for side, party in enumerate(self.fields.setdefault("parties", ((), ()))):
            names = listed([self.catalog.get(Delver, id).name for id in party]) if party else "any"
            yield Option(
                f"{('Your', 'Their')[side]} party: {names}", partial(self._ask_party, side)
            )

    def _ask_map(self) -> None:
        maps = (find_map(self.catalog, id) for id in map_ids(self.catalog))
        options = [Option(f"{each.name}: {each.text}", partial(self._use, each)) for each in maps]
        options += [Option("Any", partial(self._use, None))]
        options += [Option("Open a Tiled map", self._open_map)] * (not self.home.hall)
        self.console.choose("Which map?", options)()

    def _use(self, ruin: Ruin | None) -> None:
        self.fields["ruin"] = ruin

    def _open_map(self) -> None:
        found = survey(
            self.home.ask_path("Type the path of a .tmx, .tmj or .json file."), self.catalog
        )
        self._use(ruin := found.playable())
        self._picked["Game"] = int(ruin.peopled)
        self.console.say(*found.warnings)

    def _ask_party(self, side: int) -> None:
        def toggle(id: str) -> None:
            parties = list(self.fields["parties"])
            if id not in parties[side] and len(parties[side]) == LARGEST_PARTY:
                raise ArcoError(f"a party has {LARGEST_PARTY} at most; take one out first")
            others = tuple(each for each in parties[side] if each != id)
            parties[side] = others if id in parties[side] else (*others, id)
            self.fields["parties"] = tuple(parties)

        def options() -> Iterator[Option]:
            for each in self.catalog.all(Delver).values():
                about = f"{each.hp} HP, {stats_in_words(each.stats)}. {each.text}"
                joined = each.id in self.fields["parties"][side]
                yield Option(
                    f"{each.name}: {'in the party' if joined else about}", partial(toggle, each.id)
                )

        self.console.browse("Add delvers or take them out, then type back.", options)
