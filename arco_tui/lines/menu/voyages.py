"""The pages that start a run, or go on with one."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.content.schemas.voyage import tuning
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import listed
from arco_tui.games.arena.faces import card_view
from arco_tui.journal import history
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.collection import collection
from arco_tui.journal.hero_builder import HeroBuilder
from arco_tui.journal.starting import daily, start_challenge, start_daily, start_run
from arco_tui.lines import fight
from arco_tui.lines.console import Option
from arco_tui.lines.menu import pages
from arco_tui.lines.menu.home import Home, stats_in_words
from arco_tui.lines.summary import hero_in_words
from arco_tui.run.hero import Hero, completed
from arco_tui.run.seeds import tidy_seed
from arco_tui.wording.compendium import marks


def go_on(home: Home) -> None:
    if not (saved := history.latest_unfinished(game=None)):
        raise ArcoError("no game is unfinished; type new run to start one")
    home.resume(saved.file)


def new_run(home: Home, hero: Hero | None = None, tier: int = 0) -> None:
    home.console.browse("New run.", _Form(home, hero, tier).options)


def daily_run(home: Home) -> None:
    offer, say = daily(home.catalog), home.console.say
    say(f"Today everybody sails as {hero_in_words(offer.hero.name, str(offer.hero))}.")
    say(*(f"Edict: {each.name}. {each.text}" for each in offer.edicts), offer.terms)

    def start() -> None:
        if daily(home.catalog).day != offer.day:
            raise ArcoError("it is past midnight UTC, and a new day's run has begun")
        home.play(start_daily(home.catalog, offer.day)[0])

    options = []
    if offer.unfinished:
        options.append(Option("Continue today's run", partial(home.resume, offer.unfinished)))
    if not offer.why_no_start:
        options.append(Option("Start a practice run" if offer.tried else "Set sail", start))
    home.console.choose(f"The daily run of {offer.day}.", options)()


def challenges(home: Home) -> None:
    earned, words = collection(Career.load()), marks("Challenges")

    def option(each: Challenge) -> Option:
        mark = words.get(earned.mark(each.table(), each.id))
        return Option(each.name + f": {mark}" * bool(mark), partial(challenge, home, each.id))

    home.console.browse("Challenges.", lambda: map(option, home.catalog.all(Challenge).values()))


def challenge(home: Home, id: str) -> None:
    chosen = home.catalog.get(Challenge, id)
    home.console.say(*pages.of_definition(chosen, home.catalog))
    tries = (run for run in history.summaries() if run.challenge == id and not run.problem)
    going = [Option("Continue", partial(home.resume, run.file)) for run in tries if run.unfinished]
    start = Option("Set sail", lambda: home.play(*start_challenge(home.catalog, id)))
    home.console.choose("Will you try it?", [*going[:1], start])()


class _Form:
    def __init__(self, home: Home, hero: Hero | None, tier: int) -> None:
        self.home, self.console, self.catalog = home, home.console, home.catalog
        self.builder = HeroBuilder(home.catalog, history.summaries(), Career.load(), hero, tier)
        self.seed: str | None = None

    def options(self) -> Iterator[Option]:
        builder, hero = self.builder, self.builder.hero
        yield Option("Set sail", self._sail)
        yield Option(f"Archetype: {builder.archetype.name}", self._archetype)
        for part in ("hat", "weapon"):
            yield Option(f"{part}: {builder.calling(part).name}", partial(self._calling, part))
        yield Option(f"Kit: {builder.kit.name if builder.kit else 'standard'}", self._kit)
        yield Option(f"Tier: {builder.tier}", self._tier)
        yield Option(f"Edicts: {listed([each.name for each in builder.edicts])}", self._edicts)
        yield Option(f"Seed: {self.seed or 'random'}", self._seed)
        yield Option(f"Name: {hero.name}", self._name)
        yield Option(f"Stats: {stats_in_words(hero.stats or builder.archetype.stats)}", self._stats)
        yield Option("Hear this hero and its deck", self._describe)

    def _sail(self) -> None:
        builder = self.builder
        edicts, first = [each.id for each in builder.edicts], builder.first_run and not self.seed
        self.home.play(
            *start_run(
                self.catalog,
                self.seed,
                builder.hero,
                builder.tier,
                edicts=edicts,
                first_voyage=first,
            )
        )

    def _archetype(self) -> None:
        archetypes = self.catalog.all(Archetype).values()
        options = ((f"{each.name}: {each.hp} HP. {each.text}", each.id) for each in archetypes)
        self.builder.pick("archetype", self.console.choose("Which archetype?", options))

    def _calling(self, part: str) -> None:
        options = (
            (f"{each.name}: {each.text or each.owns}", each.id)
            for each in self.builder.callings_for(part)
        )
        self.builder.pick(part, self.console.choose("Which calling? Each brings cards.", options))

    def _kit(self) -> None:
        options = [("Standard", "")]
        for id, kit in self.builder.kits.items():
            laurel = self.builder.laurel_for(id)
            shut = f" It is practice until you earn the laurel {laurel.name}" if laurel else ""
            options.append((f"{kit.name}: {kit.text}{shut}", id))
        self.builder.pick("kit", self.console.choose("Which starting kit?", options))

    def _tier(self) -> None:
        builder = self.builder
        self.console.say(
            *(f"Tier {e.number}: {e.text}" for e in builder.tiers[: builder.highest_tier])
        )
        if not builder.highest_tier:
            raise ArcoError("only tier 0 is open; a win opens the next")
        typed = self.console.ask(f"Type a tier from 0 to {builder.highest_tier}.")
        if not typed.isdecimal() or int(typed) > builder.highest_tier:
            raise ArcoError(f"the tier stays at {builder.tier}")
        builder.tier = int(typed)

    def _edicts(self) -> None:
        def toggle(edict: Edict) -> None:
            if edict not in self.builder.edicts and (clash := self.builder.why_not(edict)):
                raise ArcoError(clash)
            self.builder.toggle(edict)

        def options() -> Iterator[Option]:
            for each in self.catalog.all(Edict).values():
                on = "on. " * (each in self.builder.edicts)
                yield Option(f"{each.name}: {on}{each.text}", partial(toggle, each))

        self.console.browse(
            "Turn edicts on or off, then type back. Any makes the run unranked.", options
        )

    def _seed(self) -> None:
        typed = self.console.ask("Type any text as the seed, or press Enter for a random one.")
        self.seed = tidy_seed(typed) if typed else None

    def _name(self) -> None:
        name = self.console.ask("Type a name for the crowd to shout.")
        self.builder.hero = completed(self.catalog, replace(self.builder.hero, name=name))

    def _stats(self) -> None:
        self.console.say("Stats count in events, the Duel and the Ruins.")
        stats = self.home.ask_stats(tuning(self.catalog).stat_points)
        self.builder.hero = replace(self.builder.hero, stats=stats)

    def _describe(self) -> None:
        archetype = self.builder.archetype
        self.console.say(f"{archetype.name}: {archetype.hp} HP. {archetype.text}")
        self.console.say(*fight.cards([card_view(self.catalog, id) for id in self.builder.deck]))
