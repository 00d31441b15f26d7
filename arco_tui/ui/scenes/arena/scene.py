"""The fight's layout, and the piece of the view that each widget gets."""

from msgspec.structs import replace
from textual.app import ComposeResult

from arco_tui.content.schemas.sprites import Mood
from arco_tui.games.arena.faces import card_view
from arco_tui.games.arena.state import HERO
from arco_tui.games.arena.view import ArenaView, CardView, FighterView
from arco_tui.ui.art.stands import Crowd
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import PICKS
from arco_tui.ui.scenes.arena import answers, phrases
from arco_tui.ui.scenes.arena.advice import hint_topics
from arco_tui.ui.scenes.arena.animation import Animation, Frame
from arco_tui.ui.scenes.arena.banners import Banner, Outcome, OutcomeSign, Ribbon, verdict_words
from arco_tui.ui.scenes.arena.captions import (
    Answer,
    AnswerPanel,
    Chain,
    ComboList,
    Line,
    Paragraphs,
    Told,
)
from arco_tui.ui.scenes.arena.hand import MOST_CARDS
from arco_tui.ui.scenes.arena.mouse import MouseControls
from arco_tui.ui.scenes.arena.ring import Ring, in_motion, portrait_of
from arco_tui.ui.scenes.arena.scoreboard import Scoreboard, Standing
from arco_tui.ui.seen import note_seen
from arco_tui.ui.text.content import content
from arco_tui.ui.text.hints import HINTS, first_new, keyed
from arco_tui.ui.widgets.base import Across, Down
from arco_tui.ui.widgets.card import CardFace, Mark
from arco_tui.ui.widgets.dice import DieFace, tumbled
from arco_tui.ui.widgets.fighter import Figure, Place
from arco_tui.ui.widgets.ladder import Ladder, Rungs
from arco_tui.ui.widgets.log import LogPanel

_MOODS: dict[str | None, Mood] = {"won": "glad", "lost": "down"}


class ArenaScene(MouseControls):
    DEFAULT_CSS = """
    ArenaScene {
        layers: fight banner;
        #forecast { height: 1; }
        #pass { padding: 0 1 0 2; }
        #table, #ending { height: 52%; min-height: 14; max-height: 24; }
        #ladder { height: 1; }
        #chain { width: 1fr; padding-left: 1; }
        #foot { height: 4; }
        #prompt { width: 1fr; height: 100%; padding: 0 1; background: $panel; }
        #sidebar { display: none; width: 26%; max-width: 56; }
        #book, #log {
            height: 1fr; padding: 0 1; border: round $frame;
            border-subtitle-color: $dim;
        }
        #ending { display: none; }
        #ending OutcomeSign { height: 1fr; }
        #verdict { height: 1fr; padding: 0 2; }
        Banner { display: none; layer: banner; position: absolute; height: 4; }
        #carried { display: none; layer: banner; position: absolute; height: 1; }
    }
    ArenaScene.-no-ladder #foot, .-tall ArenaScene #foot { height: 5; }
    .-tall ArenaScene #ladder { height: 3; }
    .-wide ArenaScene #sidebar { display: block; }
    """

    lesson: Words = ""
    """Advice to show while nothing is selected, in place of first-time hints."""
    _hint = ""
    _room: object = None

    def __init__(self, playable: bool) -> None:
        super().__init__(playable)
        self.ring, self.ladder = Ring(), Ladder(id="ladder")
        self._scoreboard, self._pass = Scoreboard(), Line(id="pass")
        self._chain, self.prompt = Chain(id="chain"), AnswerPanel(id="prompt")
        self._book, self._log = ComboList(id="book"), LogPanel(phrases.log_words, id="log")
        self._table, self._ending = Across(id="table"), Down(id="ending")
        self._sign, self._verdict = OutcomeSign(), Paragraphs(id="verdict")
        self._banner, self._carried = Banner(), Line(id="carried")
        self._book.border_title = "Combos"

    def compose(self) -> ComposeResult:
        yield self._scoreboard
        yield self.ring
        with self._table:
            with Down():
                yield self.ladder
                yield Across(self._chain, self._pass, id="forecast")
                yield self.hand
                yield Across(self.tray, self.prompt, id="foot")
            yield Down(self._book, self._log, id="sidebar")
        with self._ending:
            yield self._sign
            yield self._verdict
        yield self._banner
        yield self._carried

    def changed(self, before: ArenaView | None) -> None:
        super().changed(before)
        if before is None:
            self.animation = Animation(self.timeline)
        self.animation.start(self.snapshot, before, self.concealed)
        if self._hint and before:  # it has been on show for a whole move
            note_seen(f"hint-{self._hint}")
        topics = hint_topics(self.view, self.snapshot.can_undo)
        wanted = self.live and self.snapshot.in_run and not self.view.choice
        self._hint = first_new(topics, self.app.settings) if wanted else ""

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._fit(), True)

    def _fit(self) -> None:
        """Fighters, cards and dice share out their room, so they are drawn again if it changes."""
        if self.display and hasattr(self, "view"):
            room = [each.size for each in (self.ring, self.hand, self.prompt, self._log)]
            if room != self._room:
                self._room = room
                self.redraw()

    def redraw(self) -> None:
        """While the enemies' turn is acted out, it is the view before it that is on show."""
        frame = self.animation.frame
        view = (frame and self.animation.before) or self.view
        self._draw_ring(view, frame)
        self._draw_scoreboard(view)
        self._draw_overlays()
        ended = bool(self.view.result and not frame)
        self._table.display, self._ending.display = not ended, ended
        if ended:
            self._draw_ending()
        else:
            self._draw_strips(view, frame)
            self._draw_hand(frame)
            self._draw_dice(frame)
            self.prompt.value = self._answer(frame)

    def _draw_ring(self, view: ArenaView, frame: Frame | None) -> None:
        crowd = Crowd() if "crowd" in self.concealed else self.animation.crowd(view)
        fighters = frame.fighters if frame else (view.hero, *view.enemies)
        places = self.ring.line_up(fighters, crowd, self.spectators)
        roars = tuple(
            roar._replace(at=places[who].left + places[who].inset + 4, cramped=places[who].cramped)
            for who, roar in self.animation.roars()
            if who < len(places)
        )
        for panel, fighter, place in zip(self.ring.panels, fighters, places, strict=False):
            panel.value = self._figure(fighter, place)._replace(roars=roars)

    def _figure(self, fighter: FighterView, place: Place) -> Figure:
        selection, who = self.selection, fighter.who
        at_rest, after = not self.animation.frame, fighter
        if at_rest and (preview := self.preview):
            # A panel shows neither of these, so they are no reason to draw it again.
            after = replace((preview.hero, *preview.enemies)[who], dice=after.dice, sums=after.sums)
            if selection.passing:  # its intents and guards stay on show
                after = replace(fighter, hp=after.hp)
        mood = _MOODS.get(self.view.result, "calm") if who == HERO and at_rest else "calm"
        aimed = at_rest and self.live and who == selection.target and who in selection.targets
        figure = Figure(fighter, after, portrait_of(fighter)._replace(mood=mood), place, aimed)
        title = self.hero_title if who == HERO else ""
        return in_motion(figure._replace(title=title), self.animation)

    def _draw_scoreboard(self, view: ArenaView) -> None:
        self._book.display = scored = "crowd" not in self.concealed
        gain = sum(int(each.text) for each in self.animation.playing("score"))
        flash = moment.role if (moment := self.animation.now("hype")) else ""
        place, encore = self.snapshot.place, self.snapshot.in_encore
        self._scoreboard.value = Standing(view, place, scored, gain, flash, encore)

    def _draw_strips(self, view: ArenaView, frame: Frame | None) -> None:
        preview, held = self.preview, self.selection.held
        landing, coming = preview.counter if preview else 0, held.card if held else None
        pushes_off = bool(preview and preview.outlook and phrases.stance_ended(preview.outlook))
        reach = view.ladder, view.counter, view.highest_rank
        self.ladder.value = Rungs(*reach, landing, coming, view.held_rungs, pushes_off)
        self.ladder.display = "ladder" not in self.concealed
        self.set_class(not self.ladder.display, "-no-ladder")
        self._chain.value = view
        self._chain.visible = "crowd" not in self.concealed
        on_pass = None if frame else view.on_pass
        self._pass.value = [("Pass: ", "dim"), *phrases.pass_words(on_pass)] if on_pass else ""
        if self._log.size:
            self._book.value = view
            self._log.show(*self._told(frame))
            piles = f"draw {len(view.draw)} · discards {len(view.discards)}"
            for box, foot in (
                (self._log, piles),
                (self._book, f"{self.app.keymap.label('combos')} all"),
            ):
                if box.border_subtitle != foot:
                    box.border_subtitle = content(foot)

    def _draw_hand(self, frame: Frame | None) -> None:
        if frame:
            names = {each.who: each.name for each in frame.fighters}
            theirs = [
                self._bare(card_view(self.snapshot.lore, each.card))._replace(
                    note=(names.get(each.who, ""), "bad"),
                    focused=each is frame.played[-1],
                    dice=(each.face,),
                    own=False,
                )
                for each in frame.played[-5:]
            ]
            self.hand.show(theirs, say_if_empty=False)
            return
        cards = self.picking.choice.cards if self.picking else [h.card for h in self.view.hand]
        shown = list(enumerate(cards, 1))[self.first_shown :][:MOST_CARDS]
        deal = self.animation.now("deal")
        undealt = int(deal.who * (1 - deal.motion.progress)) if deal else 0
        faces = [self._face(place, card) for place, card in shown]
        for cue in self.animation.playing("cue"):
            for n in [n for n, face in enumerate(faces) if face.card.id == cue.text][-1:]:
                faces[n] = faces[n]._replace(focused=True, marks=(phrases.CUED, *faces[n].marks))
        if not self.carried[0]:  # no card moves away from under a drag
            chosen = self.picking.cursor if self.picking else self.selection.card
            self.hand.raised = chosen - self.first_shown - 1
        self.hand.show(faces, undealt)

    def _bare(self, card: CardView) -> CardFace:
        if "crowd" in self.concealed:
            card = replace(card, stunt="", sp=0)
        return CardFace(card, ranked="ladder" not in self.concealed)

    def _face(self, place: int, card: CardView) -> CardFace:
        view, selection = self.view, self.selection
        face = self._bare(card)._replace(key=self.app.keymap.label(PICKS[(place - 1) % MOST_CARDS]))
        if picking := self.picking:
            picked = (Mark(("✓ picked", "✓"), "base bold on focus"),) * (place in picking.picked)
            return face._replace(marks=picked, focused=place == picking.cursor)
        held, chosen = view.hand[place - 1], place == selection.card
        dice = selection.dice if chosen else ()
        outlook = held.outlook(selection.target, dice)
        loose = selection.dice[0] if selection.dice and not selection.card else 0
        return face._replace(
            focused=chosen,
            greyed=bool(held.why_not or (loose and not selection.fits(place, loose))),
            dice=tuple(view.dice[die - 1].face for die in dice),
            marks=tuple(phrases.card_marks(view, held, outlook, self.concealed)),
            aside=phrases.damage_mark(card, held.damage(selection.target, dice)),
        )

    def _draw_dice(self, frame: Frame | None) -> None:
        roll, faces, own = self.animation.now("roll"), [], self.view.own_dice
        for place, die in enumerate(() if frame else self.view.dice, 1):
            face = DieFace(die.face, die.mark or "die", die.mark, place in self.selection.dice)
            if roll and (not roll.text or place == self.rerolled):
                face = DieFace(tumbled(die.face, roll.motion, place))
            if die.own:
                face = face.as_own(own[die.own - 1], self.app.catalog)
            faces.append(DieFace(0) if self.carried == ("die", place) else face)
        for each in self.animation.playing("shatter"):
            pieces = DieFace(1, burst=max(0.01, each.motion.progress))
            faces.append(pieces.as_own(own[each.who - 1], self.app.catalog))
        self.tray.show(faces, max(40, self.hand.size.width * 2 // 5))

    def _draw_overlays(self) -> None:
        self._banner.display = bool(said := self.animation.now("banner"))
        if said:
            self._banner.value = Ribbon(said.text, said.detail, said.role, said.motion.progress)
            self._banner.offset = (0, self.ring.size.height + (self.ladder.size.height or 3) - 2)
        kind, place = self.carried
        self._carried.display = bool(kind)
        if kind:
            view = self.view
            name = view.dice[place - 1].face if kind == "die" else view.hand[place - 1].card.name
            self._carried.value = [(f" {name} ", "base bold on focus")]
            self._carried.offset = self.pointer - self.region.offset + (1, -1)

    def _draw_ending(self) -> None:
        view, coins = self.view, self.animation.now("coins")
        progress = coins.motion.progress if coins else 1
        self._sign.value = Outcome(view.result == "won", 12 + view.purse if coins else 0, progress)
        last = phrases.unconcealed(self.snapshot.told[:-1], self.concealed)[-3:]
        verdict = verdict_words(view, "crowd" not in self.concealed)
        self._verdict.value = [verdict, "", *([(line, "dim")] for line in last)]

    def _told(self, frame: Frame | None) -> Told:
        """The log as far as the animation has got."""
        earlier = self.transcript[: max(0, len(self.transcript) - len(self.snapshot.told))]
        fresh = phrases.unconcealed(frame.told if frame else self.snapshot.told, self.concealed)
        return Told([*phrases.unconcealed(earlier[-30:], self.concealed), *fresh], len(fresh))

    def _answer(self, frame: Frame | None) -> Answer:
        view, lore, keymap = self.view, self.snapshot.lore, self.app.keymap
        if frame or not self.live:
            asking = view.choice.prompt if view.choice and not frame else ""
            return Answer(asking, told=self._told(frame))
        answer = answers.about_selection(self) or answers.about_pointed(self.pointed, view, lore)
        if answer:
            return answer
        if self.lesson:
            return Answer("", self.lesson)
        if self._hint and not view.plays_warning:
            return Answer("", [("Hint: ", "accent bold"), *keyed(HINTS[self._hint], keymap)])
        if (
            view.turn == 1
            and not any(view.ladder)
            and (rules := answers.about_rules(view.enemies, lore))
        ):
            return rules
        if self._log.size or not (told := self._told(None)).sentences:
            return answers.about_turn(view, keymap, self.concealed)
        stuck: Words = [("Nothing to play: ", "title"), (keymap.label("pass"), "key"), " passes"]
        return Answer(body=stuck if self.stuck else answers.plays_warning(view), told=told)
