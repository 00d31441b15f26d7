"""Lays the fight out for the window's size, paints it, and says what the mouse can touch."""

from functools import partial
from typing import TYPE_CHECKING

from arco_tui.games.arena.faces import card_view
from arco_tui.games.arena.state import HERO
from arco_tui.games.arena.view import CardView, FighterView
from arco_tui.ui.legacy.arena import banners, panel, phrases, sidebar, strips
from arco_tui.ui.legacy.arena.drama import Frame
from arco_tui.ui.legacy.arena.fighters import PLATE, TALL, Figure, paint_fighter
from arco_tui.ui.legacy.arena.hand import MOST_CARDS, Hand, Tray
from arco_tui.ui.legacy.arena.scenery import Backdrop, Crowd, CrowdWidget, Mood
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.captions import act_label
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.widgets.avatar import Outfit
from arco_tui.ui.legacy.widgets.card import CardFace
from arco_tui.ui.legacy.widgets.dice import DIE_HEIGHT, DieFace, paint_die, tumbled
from arco_tui.ui.legacy.widgets.log import LOG_TITLE
from arco_tui.ui.legacy.words import width_of

if TYPE_CHECKING:
    from arco_tui.ui.legacy.arena.stage import ArenaStage

SIDEBAR_FROM = 120


class Board:
    def __init__(self, stage: "ArenaStage") -> None:
        self.stage = stage
        self.hand, self.tray = Hand(), Tray()
        self.crowd, self.backdrop = CrowdWidget(), Backdrop()
        self.book, self.log = sidebar.Book(), sidebar.Log()

    def paint(self, canvas: Canvas) -> None:
        stage, main = self.stage, canvas
        canvas.hot(hover=partial(stage.pointer.point, ""))
        wide = canvas.width >= SIDEBAR_FROM
        if wide:
            main, side = canvas.columns(None, min(56, canvas.width // 4 + 1))
            self._paint_sidebar(side)
        stands, rungs, cards = _heights(canvas.height)
        header, crowd, ring, ladder, chain, hand, low = main.rows(
            1, stands, None, rungs, 1, cards, DIE_HEIGHT
        )
        self._paint_header(header, crowd)
        self._paint_ring(ring, main.part(0, 1, None, stands + ring.height))
        if stage.view.result and stage.drama.interlude.over:
            below = main.part(0, ladder.top - main.top)
            banners.paint_ending(below, stage.view, stage.sight.told, stage.drama.now("coins"))
        else:
            self._paint_strips(ladder, chain)
            self._paint_hand(hand)
            room = max(40, low.width * 2 // 5)
            tray, rest = low.columns(sum(Tray.widths(len(stage.view.dice), room)), None)
            self._paint_dice(tray)
            panel.paint_panel(rest.fill("on panel").inset(1), stage, logged=wide)
        for cue in stage.drama.playing("banner"):
            banners.paint_banner(main.part(0, ladder.top - main.top - 2, None, rungs + 5), cue)
        self._paint_carried(canvas)

    def _topic(self, canvas: Canvas, topic: str) -> None:
        """Pointing at it makes it what the inspect key explains, and a click explains it."""
        canvas.hot(
            partial(self.stage.inspect, topic), hover=partial(self.stage.pointer.point, topic)
        )

    def _paint_header(self, header: Canvas, stands: Canvas) -> None:
        view, drama, run = self.stage.shown, self.stage.drama, self.stage.sight.place
        place = f"{act_label(run[0])}, floor {run[1]}" if run else ""
        gain = sum(int(cue.text) for cue in drama.playing("score"))
        left = strips.standing_words(view, place)
        right = strips.score_words(view, f"{gain:+} SP" * bool(gain))
        row = header.inset(1)
        start, bench, end = row.columns(width_of(left), None, max(17, width_of(right)), gap=2)
        start.text(0, 0, left)
        end.text(0, 0, right, align="right")
        mood: Mood = "tired" if view.tired else "jeering" if drama.now("jeer") else "watching"
        cheer = drama.now("cheer")
        if cheer or view.result == "won":
            mood = "cheering"
        beat = int(cheer.motion.progress * 14) if cheer else 0
        seats = stands if stands.height else bench
        self.crowd.paint(seats, Crowd(view.hype, view.most_hype, mood, beat))
        if stands.height and bench.width > view.most_hype:
            bench.bar(
                bench.width - view.most_hype, 0, view.most_hype, view.hype, view.most_hype, "hype"
            )
        self._topic(start, "turn")
        for part in (seats, bench, end):
            self._topic(part, "crowd")

    def _paint_ring(self, ring: Canvas, with_stands: Canvas) -> None:
        """Tall fighters' intents may rise in front of the stands."""
        stage, view, frame = self.stage, self.stage.view, self.stage.drama.frame
        self.backdrop.paint(ring, (stage.ui.act, PLATE if ring.height >= TALL else 2))
        ring = with_stands if ring.height >= TALL else ring
        fighters = frame.fighters if frame else (view.hero, *view.enemies)
        count = len(fighters) - 1
        own = ring.width // 4 if count == 3 or ring.width < 100 else ring.width * 3 // 10
        tight = ring.width < 30 * count
        places = ring.inset(not tight).columns(own - 1, *[None] * count, gap=1 if tight else 2)
        for place, fighter in zip(places, fighters, strict=True):
            paint_fighter(place, self._figure(fighter), stage.drama)
            place.hot(
                partial(stage.pointer.touch_fighter, fighter.who),
                hover=partial(stage.pointer.point, f"fighter {fighter.who}"),
                drop=partial(stage.pointer.drop_on_fighter, fighter.who),
            )

    def _figure(self, fighter: FighterView) -> Figure:
        stage, selection, who = self.stage, self.stage.selection, fighter.who
        preview, after = stage.preview, fighter
        if preview and not stage.drama.frame:
            after = (preview.hero, *preview.enemies)[who]
            if selection.passing:
                after = panel.only_health(fighter, after)
        aimed = stage.live and who == selection.target and who in selection.targets
        mood = {"won": "glad", "lost": "down"}.get(stage.view.result or "", "calm")
        if who != HERO or stage.drama.frame:
            mood = "calm"
        outfit = Outfit(fighter.hat, fighter.weapon, *stage.callings(fighter))
        return Figure(fighter, after, outfit, aimed and not stage.drama.frame, mood)

    def _paint_strips(self, ladder: Canvas, chain: Canvas) -> None:
        stage, view, preview = self.stage, self.stage.shown, self.stage.preview
        held = stage.selection.held
        landing = preview.counter if preview else 0
        strips.paint_ladder(ladder, view, landing, held.card if held else None)
        self._topic(ladder, "ladder")
        if view.on_pass and not stage.drama.frame:
            words = [("Pass: ", "dim"), *phrases.pass_words(view.on_pass), (" ", "")]
            chain, corner = chain.columns(None, width_of(words), gap=1)
            corner.text(0, 0, words)
            self._topic(corner, "pass")
        strips.paint_chain(chain, view)
        chain.hot(stage.do_combos, hover=partial(stage.pointer.point, "chain"))

    def _paint_hand(self, canvas: Canvas) -> None:
        stage, picking = self.stage, self.stage.picking
        if frame := stage.drama.frame:
            self._paint_their_cards(canvas, frame)
            return
        cards = picking.choice.cards if picking else [held.card for held in stage.view.hand]
        first = stage.first_shown
        shown = list(enumerate(cards, 1))[first : first + MOST_CARDS]
        narrow = canvas.width // max(5, len(shown)) - 2
        faces = [self._face(place, card, narrow) for place, card in shown]
        dealt = len(faces)
        if deal := stage.drama.now("deal"):
            dealt -= int(deal.who * (1 - deal.motion.progress))
        for (place, _), spot in zip(shown, self.hand.paint(canvas, faces, dealt), strict=True):
            spot.hot(
                partial(stage.pointer.touch_card, place),
                hover=partial(stage.pointer.point, f"card {place}"),
                drag=None if picking else ("card", place),
                drop=partial(stage.pointer.drop_on_card, place),
            )
        if picking:
            canvas.hot(scroll=picking.turn)
        elif not cards:
            canvas.centred(canvas.width, 1).text(0, 0, "No cards in hand", "faint", align="centre")

    def _paint_their_cards(self, canvas: Canvas, frame: Frame) -> None:
        lore, names = self.stage.sight.lore, {each.who: each.name for each in frame.fighters}
        faces = [
            CardFace(
                card_view(lore, each.card),
                note=(names.get(each.who, ""), "bad"),
                focused=each is frame.played[-1],
                dice=(each.face,),
            )
            for each in frame.played[-5:]
        ]
        self.hand.paint(canvas, faces, len(faces))

    def _face(self, place: int, card: CardView, room: int) -> CardFace:
        stage, selection = self.stage, self.stage.selection
        key = stage.ui.keymap.label(PICKS[(place - 1) % MOST_CARDS])
        if picking := stage.picking:
            picked = place in picking.picked
            note = ("✓ picked", "base bold on focus") if picked else ("", "")
            return CardFace(card, key, note, focused=place == picking.cursor)
        held, chosen = stage.view.hand[place - 1], place == selection.card
        outlook = held.outlook(selection.target, tuple(selection.dice) if chosen else ())
        note = phrases.crowd_note(outlook, 14 if chosen else room) if outlook else ("", "")
        if outlook and outlook.crowd in ("stray", "breaks") and not phrases.strays_cost(stage.view):
            note = ("", "")
        if held.why_not:
            note = phrases.refusal_note(held.why_not, 14 if chosen else room)
        elif held.drop and not note[0].startswith(("★", "»", "✗")):
            note = (f"↓ {held.drop}", card.school)
        misfit = bool(selection.dice and not selection.card)
        misfit = misfit and not selection.fits(place, selection.dice[0])
        dice = tuple(stage.view.dice[die - 1].face for die in selection.dice) if chosen else ()
        return CardFace(card, key, note, chosen, bool(held.why_not) or misfit, dice)

    def _paint_dice(self, tray: Canvas) -> None:
        stage, roll = self.stage, self.stage.drama.now("roll")
        dice = []
        for place, die in enumerate(() if stage.drama.frame else stage.view.dice, 1):
            face = DieFace(die.face, die.mark or "die", die.mark, place in stage.selection.dice)
            if roll and (not roll.text or place == stage.rerolled):
                face = DieFace(tumbled(die.face, roll.motion, place))
            dice.append(DieFace(0) if stage.ui.mouse.carrying == ("die", place) else face)
        for place, spot in enumerate(self.tray.paint(tray, dice), 1):
            spot.hot(
                partial(stage.pointer.touch_die, place),
                hover=partial(stage.pointer.point, "dice"),
                drag=("die", place),
            )

    def _paint_carried(self, canvas: Canvas) -> None:
        mouse, view = self.stage.ui.mouse, self.stage.view
        x, y = mouse.x - canvas.left, mouse.y - canvas.top
        match mouse.carrying:
            case ("die", int(place)) if place <= len(view.dice):
                die = view.dice[place - 1]
                spot = canvas.part(x - 3, y - 2, 7, DIE_HEIGHT).fill()
                paint_die(spot, DieFace(die.face, die.mark or "die"))
            case ("card", int(place)) if place <= len(view.hand):
                canvas.put(x - 1, y, f" {view.hand[place - 1].card.name} ", "base bold on focus")

    def _paint_sidebar(self, side: Canvas) -> None:
        stage, keymap = self.stage, self.stage.ui.keymap
        book, log = side.rows(side.height * 9 // 20 // 2 * 2, None)
        inside = book.frame("Combos", foot=f"{keymap.label('combos')} all")
        self.book.paint(inside.inset(1), stage.view)
        book.hot(stage.do_combos)
        piles = f"draw {len(stage.view.draw)} · discards {len(stage.view.discards)}"
        self.log.paint(log.frame(LOG_TITLE, foot=piles).inset(1), stage.told)
        log.hot(stage.do_log)


def _heights(height: int) -> tuple[int, int, int]:
    """The rows of the stands, the ladder and the hand. The ring takes what is left."""
    for least, rows in (
        (47, (4, 3, 14)),
        (42, (3, 3, 13)),
        (38, (3, 3, 11)),
        (33, (3, 1, 11)),
        (29, (2, 1, 8)),
        (26, (2, 1, 9)),
        (24, (0, 1, 9)),
        (23, (0, 1, 8)),
    ):
        if height >= least:
            return rows
    return 0, 1, 7
