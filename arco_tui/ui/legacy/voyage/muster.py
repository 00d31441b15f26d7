"""Making a hero, and setting sail."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.fighters import LONGEST_NAME
from arco_tui.content.schemas.kit import Gear
from arco_tui.games.arena.faces import card_view, combo_book
from arco_tui.games.arena.view import CardView
from arco_tui.games.ladder import SUITS
from arco_tui.journal import history, venue
from arco_tui.journal.starting import start_run
from arco_tui.run.hero import starting_deck
from arco_tui.run.seeds import LONGEST_SEED
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import explain, highlighted
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.voyage.recruit import Recruit
from arco_tui.ui.legacy.voyage.scenery import paint_shore
from arco_tui.ui.legacy.widgets.avatar import CALLING_ROLES, paint_avatar
from arco_tui.ui.legacy.widgets.browser import Browser, Topic
from arco_tui.ui.legacy.widgets.field import Field
from arco_tui.ui.legacy.widgets.paragraphs import paint_paragraphs, paint_rule
from arco_tui.ui.legacy.words import Words, joined

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_GROUPS = (("archetype", "hat", "weapon"), STATS, ("name", "seed", "tier"))
_ROWS = tuple(row for group in _GROUPS for row in group)


class HeroPage(Page):
    scope = "hero"

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.recruit = Recruit(ui.catalog, history.summaries())
        self.fields = {
            "name": Field(limit=LONGEST_NAME),
            "seed": Field(limit=LONGEST_SEED, placeholder="random"),
        }
        self._go_to(_ROWS[0])

    def paint(self, canvas: Canvas) -> None:
        roomy = canvas.width >= 120 and canvas.height >= 34
        top, body = canvas.rows(1, None)
        self._paint_welcome(top.fill("on panel").inset(1))
        form, sheet = body.columns(40 if roomy else 33, None)
        self._paint_form(form.frame("New run", "accent").inset(1, roomy), roomy)
        self._paint_sheet(sheet, roomy)

    def hints(self) -> Sequence[Hint]:
        typing = self.row in self.fields
        return [
            ("confirm", "done" if typing else "set sail"),
            (("up", "down"), "row"),
            (() if typing else ("left", "right"), "change"),
            (() if typing else "suggest", "suggest"),
            (() if typing else "inspect", "cards"),
            ("back", "back"),
        ]

    def do_up(self) -> None:
        self._go_to(_ROWS[_ROWS.index(self.row) - 1])

    def do_down(self) -> None:
        self._go_to(_ROWS[(_ROWS.index(self.row) + 1) % len(_ROWS)])

    do_previous, do_next = do_up, do_down

    def do_left(self) -> None:
        self._turn(self.row, -1)

    def do_right(self) -> None:
        self._turn(self.row, 1)

    def do_suggest(self) -> None:
        self.recruit.suggest()

    def do_confirm(self) -> None:
        if self.row in self.fields:
            self._go_to(_ROWS[-1])
        else:
            self._set_sail()

    def do_inspect(self, start: str = "") -> None:
        catalog, archetype = self.ui.catalog, self.recruit.archetype
        topics = [
            Topic(card.id, goods.name_of(card), explain(card, catalog), f"×{n}" * (n > 1))
            for card, n in self._deck
        ]
        topics += [
            Topic(each.id, each.name, explain(each, catalog))
            for each in (archetype, *(catalog.get(Gear, id) for id in archetype.gear))
        ]
        self.ui.open(Browser(self.ui, "What you start with", topics, start))

    do_deck = do_inspect

    @property
    def _deck(self) -> list[tuple[CardView, int]]:
        catalog = self.ui.catalog
        cards = [card_view(catalog, id) for id in starting_deck(catalog, self.recruit.hero)]
        return goods.by_rank(cards)

    def _go_to(self, row: str) -> None:
        self.row, self.focus = row, self.fields.get(row)

    def _turn(self, row: str, by: int) -> None:
        self._go_to(row)
        if row == "archetype":
            self.recruit.turn_archetype(by)
        elif row == "tier":
            self.recruit.turn_tier(by)
        elif row in STATS:
            self.recruit.turn_stat(row, by)
        elif row not in self.fields:
            self.recruit.turn_calling(row, by)

    def _set_sail(self) -> None:
        hero, seed = self.recruit.named(self.fields["name"].text), self.fields["seed"].text
        session, notice = start_run(self.ui.catalog, seed.strip() or None, hero, self.recruit.tier)
        self.ui.swap(self, "play", session)
        if notice:
            self.ui.say(notice, "warn")

    def _paint_welcome(self, row: Canvas) -> None:
        key = (self.ui.keymap.label("confirm"), "key")
        if self.row in ("hat", "weapon"):
            row.text(0, 0, "Hat and weapon stand for your two callings. Each brings cards.", "ink")
        elif self.recruit.first_run:
            row.text(0, 0, ["Your first run? This hero is ready: ", key, " sets sail."], "ink")
        else:
            row.text(0, 0, ["Three picks make a hero, or ", key, " takes this one."], "ink")

    def _paint_form(self, canvas: Canvas, roomy: bool) -> None:
        self.fields["name"].placeholder = self.recruit.archetype.hero_name
        unspent, y = self.recruit.unspent, 0
        for group in _GROUPS:
            if group is STATS:
                paint_rule(canvas.part(0, y), f"Stats: {unspent} to spend" if unspent else "Stats")
            elif y:
                canvas.put(0, y, "─" * canvas.width, "frame")
            y += bool(y)
            for row in group:
                self._paint_row(canvas.part(0, y, None, 1), row)
                y += 1 + (roomy and (group is not STATS or row == STATS[-1]))
        about, button = canvas.part(0, y).rows(None, 3 if roomy else 1)
        about.put(0, 0, "─" * canvas.width, "frame")
        y = about.wrap(self._about(), "dim", y=1, cut=True)
        self._paint_roster(about.part(0, max(y + 1, 5)))
        button.fill("on select").hot(self._set_sail)
        button.text(0, button.height // 2, "Set sail ▶", "focus", align="centre")

    def _paint_roster(self, canvas: Canvas) -> None:
        """All that the highlighted pick could be, if there is room."""
        roster, row = self.recruit.roster(self.row), self.row
        if len(roster) > 2 * canvas.height:
            return
        at = next(
            (n for n, each in enumerate(roster) if each.id == getattr(self.recruit.hero, row)), 0
        )
        for n, each in enumerate(roster):
            place = canvas.part(n % 2 * canvas.width // 2, n // 2, canvas.width // 2, 1)
            place.text(
                0,
                0,
                f"{'▸' if n == at else ' '}{each.name}",
                "focus" if n == at else "ink",
                cut=True,
            )
            place.hot(partial(self._turn, row, n - at))

    def _paint_row(self, canvas: Canvas, row: str) -> None:
        focused = row == self.row
        canvas.fill("on raised" if focused else "").hot(partial(self._go_to, row))
        canvas.put(0, 0, "▸" * focused, "focus")
        canvas.text(1, 0, row.title(), "title" if focused else "dim")
        if row in self.fields:
            self.fields[row].paint(canvas.part(11, 0), focused)
            return
        less, value, more = canvas.part(11, 0).columns(1, None, 1)
        value.text(0, 0, self._value(row), "title", align="centre", cut=True)
        less.put(0, 0, "◂", "key" if focused else "faint")
        more.put(0, 0, "▸", "key" if focused else "faint")
        canvas.part(10, 0, 3).hot(partial(self._turn, row, -1))
        canvas.part(canvas.width - 3, 0).hot(partial(self._turn, row, 1))

    def _value(self, row: str) -> Words:
        recruit = self.recruit
        if row in STATS:
            points = recruit.stats[row]
            return [f"{points:>2} ", ("●" * points, "accent"), ("·" * (10 - points), "faint")]
        if row == "tier":
            return [str(recruit.tier), (f" of {len(recruit.tiers)}", "dim")]
        if row == "archetype":
            return recruit.archetype.name
        calling = recruit.calling(row)
        return [(calling.name, f"{CALLING_ROLES.get(calling.id, 'accent')} bold")]

    def _about(self) -> Words:
        recruit, row = self.recruit, self.row
        if row == "archetype":
            return recruit.archetype.flavour or "It gives your schools, a passive and some cards."
        if row in STATS:
            return "Stats open options in events, gate moves in the Duel, and feed the Ruins."
        if row == "name":
            return "Type a name for the crowd to shout."
        if row == "seed" and not venue.current.ranks_typed_seeds:
            return "Leave this empty for a ranked run. Here, one from a typed seed is practice."
        if row == "seed":
            return "Type any text. The same seed gives the same maps, enemies and events."
        if row == "tier":
            reached = [tier for tier in recruit.tiers if tier.number <= recruit.tier]
            if not reached:
                return "No hardships. A win opens the next tier, which adds one."
            return [
                (reached[-1].text, "warn"),
                " And those of the tiers below." * (len(reached) > 1),
            ]
        calling = recruit.calling(row)
        favours = f"Its cards favour a {calling.face}, and {calling.owns}."
        return highlighted(calling.text or favours)

    def _paint_sheet(self, canvas: Canvas, roomy: bool) -> None:
        recruit, archetype = self.recruit, self.recruit.archetype
        name = self.fields["name"].text.strip() or archetype.hero_name
        inside = canvas.frame(f"{name} the {archetype.name}").inset(1)
        upper, heading, lower = inside.rows(12 if roomy else 9, 1, None)
        picture, facts = upper.columns(26 if roomy else 13, None, gap=1 + roomy)
        shore = paint_shore(picture, 9)
        paint_avatar(
            shore.centred(12, shore.height), recruit.calling("hat"), recruit.calling("weapon")
        )
        paint_paragraphs(facts, self._facts(roomy))
        if self.row == "tier" and recruit.tier:
            paint_rule(heading, "Hardships")
            hardships = [f"{t.number}. {t.text}" for t in recruit.tiers if t.number <= recruit.tier]
            lower.wrap("\n".join(reversed(hardships)), "ink", cut=True)
        else:
            self._paint_deck(heading, lower, roomy)

    def _facts(self, roomy: bool) -> list[Words]:
        catalog, archetype = self.ui.catalog, self.recruit.archetype
        schools = [[(f"{SUITS[each]} {each.title()}", each)] for each in archetype.schools]
        lines: list[Words] = [joined([[(f"{archetype.hp} HP", "hp bold")], *schools], "  "), ""]
        lines += [[("Passive: ", "accent"), *highlighted(archetype.text)], ""]
        gear = [catalog.get(Gear, id) for id in archetype.gear]
        if not roomy:
            return [*lines, [(", ".join(each.name for each in gear), "dim")]]
        lines += [[(f"{each.name}: ", "accent"), *highlighted(each.text)] for each in gear]
        book = combo_book(catalog, starting_deck(catalog, self.recruit.hero))
        combos = ", ".join(combo.name for combo in book if combo.makeable)
        return [*lines, "", [("Combos: ", "accent"), (combos, "hype")] if combos else ""]

    def _paint_deck(self, heading: Canvas, canvas: Canvas, roomy: bool) -> None:
        deck = self._deck
        paint_rule(heading, f"Starting deck: {sum(count for _, count in deck)} cards")
        across = canvas.width // 16 if roomy else 1 + (len(deck) > canvas.height)
        rows = -(-len(deck) // across)
        height = min(12, canvas.height // rows)
        for n, (card, count) in enumerate(deck):
            width, copies = canvas.width // across, f"×{count}" * (count > 1)
            if roomy and height >= 7:
                place = canvas.part(n % across * width, n // across * height, width, height)
                goods.paint_good(place, card, copies)
            else:
                place = canvas.part(n // rows * width, n % rows, width - 1, 1)
                line = goods.in_brief(card, count) if across == 1 else goods.name_of(card, count)
                place.text(0, 0, line, "ink", cut=True)
            place.hot(partial(self.do_inspect, card.id))
