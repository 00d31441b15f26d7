"""The challenges: each a fixed hero, deck and edicts around one idea."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList

from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.content.schemas.kit import Gem, RareDie
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.games.arena.faces import card_view
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.figures import challenges
from arco_tui.journal.starting import start_challenge
from arco_tui.run.edicts import challenge_hero, find_challenge
from arco_tui.ui.art.words import Span, Words, joined
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.text import goods, outset
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.forms import PushButton
from arco_tui.ui.widgets.hero_sheet import HeroSheet
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.text_block import TextBlock


class ChallengeList(ChoiceList):
    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Only a click chooses, since the way to the button leads over other rows."""
        event.prevent_default()


class ChallengesScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    ChallengesScreen {
        #welcome { height: 1; padding: 0 1; background: $panel; }
        #listed {
            width: 28; border: round $accent;
            border-subtitle-color: $gold;
        }
        ChoiceList { height: 1fr; }
        PushButton { width: 100%; }
        HeroSheet { border-title-color: $gold; }
    }
    ChallengesScreen.-short #welcome { display: none; }
    ChallengesScreen.-wide.-tall {
        #listed { width: 34; padding: 1 1 0 1; }
        PushButton { height: 3; }
        HeroSheet #decrees { padding-bottom: 1; }
    }
    """
    BINDINGS = [bind("confirm", priority=True), bind("inspect"), bind("deck", "inspect")]

    def __init__(self, challenge: str = "") -> None:
        """It opens on the one named, or else on the first that has not been won."""
        super().__init__()
        catalog = self.app.catalog
        self._challenges = list(catalog.all(Challenge).values())
        if not self._challenges:
            raise ArcoError("This copy of Arco has no challenges.")
        career = Career.load()
        records = [*challenges(career, catalog), *challenges(career, catalog, modded=True)]
        self._won = {each.id for each in records if each.wins}
        self._tries = Counter[str]()
        for each in records:
            self._tries[each.id] += each.tries
        left = [each for each in self._challenges if each.id not in self._won]
        first = find_challenge(catalog, challenge) if challenge else (left or self._challenges)[0]
        self._list, self._sheet = ChallengeList(map(self._choice, self._challenges)), HeroSheet()
        self._list.highlighted = self._challenges.index(first)

    def compose(self) -> ComposeResult:
        self._show()  # once mounted, each change would cost a layout
        yield TextBlock("One hero, one deck, one odd idea, and a new sea each time.", id="welcome")
        with Horizontal():
            with Vertical(id="listed") as listed:
                won = sum(each.id in self._won for each in self._challenges)
                listed.border_title = "Challenges"
                listed.border_subtitle = f"★ {won} of {len(self._challenges)} won"
                yield self._list
                button = PushButton("Take it on ▶")
                button.can_focus = False  # the confirm key presses it from the list
                yield button
            yield self._sheet
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [
            ("confirm", "set sail"),
            (("up", "down"), "choose"),
            ("inspect", "cards"),
            ("back", "back"),
        ]

    @property
    def chosen(self) -> Challenge:
        return self._challenges[self._list.highlighted or 0]

    def on_resize(self) -> None:
        self.call_later(self._show)  # by then the screen is named -wide or -narrow

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self._list:
            self._show()

    def on_button_pressed(self) -> None:
        self.action_confirm()

    def action_confirm(self) -> None:
        self.post_message(Play(*start_challenge(self.app.catalog, self.chosen.id)))

    def on_hero_sheet_picked(self, event: HeroSheet.Picked) -> None:
        self.action_inspect(event.card.id)

    def action_inspect(self, start: str = "") -> None:
        archetype = self.app.catalog.get(Archetype, self.chosen.archetype)
        self._sheet.inspect([*self._edicts, *self._goods, archetype], start)

    @property
    def _edicts(self) -> list[Edict]:
        return [self.app.catalog.get(Edict, id) for id in self.chosen.edicts]

    @property
    def _goods(self) -> list[Definition]:
        catalog, chosen = self.app.catalog, self.chosen
        dice = [catalog.get(RareDie, id) for id in dict.fromkeys(chosen.dice)]
        return [*dice, *(catalog.get(Gem, id) for id in chosen.gems)]

    def _choice(self, challenge: Challenge) -> Choice:
        return Choice([self._standing(challenge)[0], challenge.name])

    def _standing(self, challenge: Challenge) -> tuple[Span, str]:
        """As a sign, and in words."""
        if challenge.id in self._won:
            return ("★ ", "gold bold"), "★ Won"
        if tries := self._tries[challenge.id]:
            return ("× ", "warn"), f"No win in {counted(tries, 'try', 'tries')}"
        return ("· ", "faint"), "Not tried yet"

    def _show(self) -> None:
        catalog, chosen, sheet = self.app.catalog, self.chosen, self._sheet
        roomy, hero = self.has_class("-wide", "-tall"), challenge_hero(catalog, chosen.id)
        deck = goods.by_rank(card_view(catalog, id) for id in chosen.deck)
        sheet.border_title = content(chosen.name)
        sheet.border_subtitle = self._standing(chosen)[1]
        sheet.show(hero, self._facts(hero.name, roomy), deck)
        sheet.show_edicts([outset.rule_in_full(each) for each in self._edicts])
        if roomy:
            sheet.show_deck(roomy)
        else:
            names: list[Words] = [
                [(card.name, card.school), f" ×{n}" * (n > 1)] for card, n in deck
            ]
            sheet.show_note(sheet.deck_title, [joined(names, [(", ", "dim")])])

    def _facts(self, name: str, roomy: bool) -> list[Words]:
        chosen = self.chosen
        archetype = self.app.catalog.get(Archetype, chosen.archetype)
        known = replace(archetype, combos=chosen.combos or archetype.combos)
        combos = outset.first_combos(self.app.catalog, known, chosen.deck)
        who: Words = [(f"{name} the {archetype.name}", "accent bold")]
        idea: Words = [(chosen.text, "title")]
        flavour: list[Words] = [[(chosen.flavour, "dim italic")]] * bool(chosen.flavour)
        if roomy:
            kit = [*outset.entries(self._goods), *outset.recipes(combos)]
            return [joined([who, outset.schools(archetype)], "  "), idea, *flavour, "", *kit]
        return [who, idea, *outset.named("With", self._goods, "rare"), *flavour]
