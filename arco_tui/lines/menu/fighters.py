"""Building the Duel's fighters. Each change is saved at once."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from arco_tui.content.schemas.duel import AVATARS, DuelCard, duel_rules
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain
from arco_tui.games.duel import saved
from arco_tui.games.duel.fighter import LONGEST_NAME, Fighter, new_fighter, ready_made, sound_deck
from arco_tui.lines.console import Option
from arco_tui.lines.menu.home import Home, stats_in_words
from arco_tui.lines.speech import sentence


def roster(home: Home) -> None:
    def build() -> None:
        starts = [new_fighter(home.catalog), *ready_made(home.catalog)]
        labels = ["An even spread", *(f"{e.name}: {stats_in_words(e.stats)}" for e in starts[1:])]
        fighter = home.console.choose("Start from which?", zip(labels, starts, strict=True), 0)
        _Builder(home, fighter, saved.save(fighter)).edit()

    def edit(each: saved.Saved) -> None:
        if each.fighter:
            _Builder(home, each.fighter, each.file).edit()
        elif home.console.confirm(f"{sentence(each.fault)} Delete it?"):
            saved.delete(each.file)

    def options() -> Iterator[Option]:
        yield Option("Build a new one", build)
        for each in saved.saved_fighters(home.catalog):
            yield Option(each.name + ": cannot fight yet" * bool(each.fault), partial(edit, each))

    home.console.browse("Your fighters.", options)


class _Deleted(Exception):
    pass


class _Builder:
    def __init__(self, home: Home, fighter: Fighter, file: Path) -> None:
        self.home, self.console, self.catalog = home, home.console, home.catalog
        self.fighter, self.file, self.rules = fighter, file, duel_rules(home.catalog)

    def edit(self) -> None:
        try:
            self.console.browse("A fighter. Each change is saved.", self._options)
        except _Deleted:
            self.console.say("Deleted.")

    def _options(self) -> Iterator[Option]:
        fighter, catalog = self.fighter, self.catalog
        yield Option(f"Name: {fighter.name}", self._name)
        yield Option(f"Avatar: {fighter.avatar}", self._avatar)
        yield Option(f"Stats: {stats_in_words(fighter.stats)}", self._stats)
        yield Option(
            f"Deck: {self._counts()}",
            partial(self.console.browse, "Change which card?", self._cards),
        )
        yield Option(
            "Suggest a deck", lambda: self._change(deck=sound_deck(fighter.stats, catalog))
        )
        yield Option("Empty the deck", partial(self._change, deck={}))
        yield Option("Check", self._check)
        yield Option("Delete", self._delete)

    def _change(self, **fields: object) -> None:
        changed = replace(self.fighter, **fields)
        saved.save(changed, self.file)
        self.fighter = changed

    def _counts(self) -> str:
        cards, deck = self.catalog.all(DuelCard), self.fighter.deck
        resources = sum(n for id, n in deck.items() if id in cards and cards[id].kind == "resource")
        moves = f"{sum(deck.values()) - resources} of {self.rules.moves} moves"
        return f"{moves}, {resources} of {self.rules.resources} resources"

    def _name(self) -> None:
        if (
            not 0
            < len(name := plain(" ".join(self.console.ask("Type a name.").split())))
            <= LONGEST_NAME
        ):
            raise ArcoError(f"a name has 1 to {LONGEST_NAME} characters")
        self._change(name=name)

    def _avatar(self) -> None:
        self._change(avatar=self.console.choose("Which avatar?", ((e, e) for e in AVATARS)))

    def _stats(self) -> None:
        self._change(stats=self.home.ask_stats(self.rules.points))
        self.console.say(*map(sentence, self.fighter.warnings(self.catalog)))

    def _cards(self) -> Iterator[Option]:
        for card in self.catalog.all(DuelCard).values():
            count = self.fighter.deck.get(card.id, 0)
            yield Option(
                card.name + f": {count} in the deck" * bool(count), partial(self._copies, card)
            )

    def _copies(self, card: DuelCard) -> None:
        most = self.rules.most_copies(card)
        self.console.say(card.text)
        if not (typed := self.console.ask(f"How many, from 0 to {most}? Enter changes nothing.")):
            return
        if not typed.isdecimal() or int(typed) > most:
            raise ArcoError(f"a deck holds from 0 to {most} of {card.name}")
        deck = self.fighter.deck | {card.id: int(typed)}
        self._change(deck={id: copies for id, copies in deck.items() if copies})
        self.console.say(f"The deck has {self._counts()}.")

    def _check(self) -> None:
        found = [*self.fighter.faults(self.catalog), *self.fighter.warnings(self.catalog)]
        self.console.say(*map(sentence, found or [f"{self.fighter.name} is ready to fight"]))

    def _delete(self) -> None:
        if self.console.confirm(f"Delete {self.fighter.name} for good?"):
            saved.delete(self.file)
            raise _Deleted
