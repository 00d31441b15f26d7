"""A step's events, laid out in time: flashes, rising numbers, banners, the enemies' turn."""

from collections.abc import Iterator, Sequence, Set
from typing import Literal, NamedTuple

from msgspec.structs import replace

from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.statuses import Status
from arco_tui.engine.game import Ended, Event
from arco_tui.games.arena import enemy_combos, events, finishers, narrate
from arco_tui.games.arena.state import CROWD, HERO
from arco_tui.games.arena.view import ArenaView, FighterView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.roar import IMPACT, Roar
from arco_tui.ui.art.stands import Crowd, CrowdMood
from arco_tui.ui.scenes.arena.banners import FEATS
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.widgets.animation import Motion, Timeline

Kind = Literal[
    "act",
    "flash",
    "float",
    "fall",
    "banner",
    "cheer",
    "jeer",
    "roar",
    "hype",
    "roll",
    "shatter",
    "deal",
    "cue",
    "score",
    "coins",
]


class Moment(NamedTuple):
    kind: Kind
    motion: Motion
    who: int = HERO
    text: str = ""
    role: str = ""
    detail: str = ""


class Frame(NamedTuple):
    """How things stood at one moment of the enemies' turn."""

    motion: Motion
    fighters: tuple[FighterView, ...]
    told: tuple[str, ...]
    played: tuple[events.CardTookEffect, ...]


class Animation:
    """Only ever an ornament: with every motion over, the view alone is on screen."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.moments: list[Moment] = []
        self.frames: list[Frame] = []
        self.before: ArenaView | None = None
        self.their_turn = Motion()
        """Runs from the pass until the next turn's roll."""
        self._at = 0.0
        self._dealt = 0
        """The damage that has been seen in this turn."""

    def start(self, snapshot: Snapshot, before: ArenaView | None, concealed: Set[str]) -> None:
        old = [moment.motion for moment in self.moments] + [frame.motion for frame in self.frames]
        for motion in (self.their_turn, *old):
            motion.cancel()
        self.moments, self.frames, self._at, self.before = [], [], 0.0, before
        if not snapshot.events:
            self._dealt = 0
        if not self.timeline.pace:
            return
        passed = before is not None and any(isinstance(e, events.Passed) for e in snapshot.events)
        fighters = (before.hero, *before.enemies) if before else ()
        told: tuple[str, ...] = ()
        played: tuple[events.CardTookEffect, ...] = ()
        upstaged = "crowd" not in concealed and any(map(_is_the_crowds_moment, snapshot.events))
        for at, event in enumerate(snapshot.events):
            if passed and isinstance(event, events.Rolled) and event.who == HERO:
                passed = self._end_their_turn()
            if passed:
                fighters = tuple(_struck(fighter, event) for fighter in fighters)
                told += tuple(filter(None, [snapshot.sentences[at]]))
                if isinstance(event, events.CardTookEffect):
                    played += (event,)
                motion = self.timeline.animate(0, delay=self._at)
                self.frames.append(Frame(motion, fighters, told, played))
            if _PART_OF.get(type(event)) not in concealed:
                if isinstance(event, events.FinisherFired):
                    self._finisher(event, snapshot.events[at + 1 :], upstaged)
                self._stage(event, snapshot)
                self._stage_for_the_crowd(event, snapshot)
        if passed:
            self._end_their_turn()

    @property
    def frame(self) -> Frame | None:
        if self.their_turn.over:
            return None
        begun = [frame for frame in self.frames if frame.motion.progress == 1]
        return begun[-1] if begun else self.frames[0]

    def playing(self, kind: Kind, who: int | None = None) -> Iterator[Moment]:
        for moment in self.moments:
            if moment.kind == kind and moment.motion.running and who in (None, moment.who):
                yield moment

    def now(self, kind: Kind, who: int | None = None) -> Moment | None:
        """Of several, the latest."""
        return [None, *self.playing(kind, who)][-1]

    def awaits(self, kind: Kind, who: int | None = None) -> bool:
        """Whether such a moment is playing or still to come."""
        left = (each for each in self.moments if not each.motion.over)
        return any(each.kind == kind and who in (None, each.who) for each in left)

    def roars(self, who: int | None = None) -> list[tuple[int, Roar]]:
        """Each with its target."""
        now = self.playing("roar", who)
        return [(each.who, Roar(int(each.text), each.motion.progress)) for each in now]

    def crowd(self, view: ArenaView) -> Crowd:
        mood: CrowdMood = "tired" if view.tired else "jeering" if self.now("jeer") else "watching"
        if (cheer := self.now("cheer")) or view.result == "won":
            mood = "roaring"
        beat = int(cheer.motion.progress * _BEATS) if cheer else 0
        return Crowd(view.hype, view.most_hype, mood, beat)

    def _end_their_turn(self) -> bool:
        self._at += 0.35
        self.their_turn = self.timeline.animate(self._at)
        return False

    def _add(self, kind: Kind, seconds: float, who: int = HERO, *words: str) -> None:
        self.moments.append(
            Moment(kind, self.timeline.animate(seconds, delay=self._at), who, *words)
        )

    def _cheer(self, seconds: float) -> None:
        """The whole crowd leaps up and throws things."""
        self._add("cheer", seconds)

    def _roar(self, who: int, amount: int, soaked: int) -> None:
        if not (self.frames or self.awaits("roar")):  # before a quick player's next key
            self._at = min(self._at, 0.3)
        seconds = Roar(amount + soaked).seconds
        self._add("roar", seconds, who, str(amount + soaked))
        self._cheer(seconds)
        self._at += seconds * IMPACT
        self._add("flash", 0.5, who)
        if soaked:
            self._float(who, f"shield −{soaked}", "guard", 0)
        self._at += seconds * 0.3

    def _float(self, who: int, text: str, role: str, wait: float = 0.2) -> None:
        self._add("float", 0.8, who, text, role)
        self._at += wait

    def _finisher(self, fired: events.FinisherFired, then: Sequence[Event], upstaged: bool) -> None:
        """One that does nothing is not shown, and a combo or a roar keeps the banner from it."""
        if not finishers.took_effect(fired, then):
            return
        school, suit = fired.school, SUITS[fired.school]
        phrase = narrate.finisher_phrase(school, fired.severity)
        if upstaged:
            self._float(HERO, f"{suit} finisher", school, 0)
        else:
            self._add("banner", 0.8, HERO, f"{suit} {school} finisher {suit}", school, phrase)
            self._at += 0.8

    def _stage(self, event: Event, snapshot: Snapshot) -> None:
        match event:
            case events.CardPlayed(attack=True):
                self._add("act", 0.22)
            case events.CardTookEffect(who) if who != HERO:
                self._add("act", 0.55, who)
                self._at += 0.3
            case events.Hurt(who, amount, soaked, source) if source == CROWD:
                self._roar(who, amount, soaked)
            case events.Hurt(who, amount, soaked):
                if amount:
                    self._add("flash", 0.3, who)
                    self._float(who, f"−{amount}", "bad", 0.25)
                if soaked:
                    self._float(who, f"shield −{soaked}", "guard")
            case events.Guarded(who, mark):
                self._float(who, "evaded" if mark == "evade" else "guarded", "guard", 0.3)
            case events.Healed(who, amount) if amount:
                self._float(who, f"+{amount}", "good")
            case events.Marked(who, mark, change) if change > 0 and mark in _MARKS:
                self._float(who, _MARKS[mark][0].format(change), _MARKS[mark][1])
            case events.Stacked(who, id, _, change) if change > 0:
                status = snapshot.lore.get(Status, id)
                role = "good" if status.helpful else "bad"
                self._float(who, narrate.stacks_phrase(status, event), role)
            case events.DiceChanged(who, _, cause) if who != HERO and cause in _MARKS:
                self._float(who, cause, cause)
            case events.Postured(who, posture) if posture:
                self._float(who, posture.title(), "warn")
            case events.Staggered(who):
                self._float(who, "staggered", "warn")
            case events.TurnLost(who):
                self._float(who, "loses the turn", "warn", 0.5)
            case events.Fizzled(who):
                self._float(who, "the die fails", "stun", 0.4)
            case events.Left(who):
                self._add("fall", 0.6, who)
            case events.Rolled(0) | events.DiceChanged(0, _, "reroll"):
                self._add("roll", 0.55)
            case events.DiceChanged(0, _, "free reroll"):
                self._add("roll", 0.4, HERO, "one")
            case events.Shattered(own):
                self._add("shatter", 1.0, own)
                self._float(HERO, f"{snapshot.view.own_dice[own - 1].name} shatters", "warn", 0)
            case events.Drawn(cards):
                self._add("deal", 0.06 * len(cards), len(cards))

    def _stage_for_the_crowd(self, event: Event, snapshot: Snapshot) -> None:
        match event:
            case events.TurnBegan():
                self._dealt = 0
            case events.Hurt(who, amount) if who != HERO:
                was, self._dealt = self._dealt, self._dealt + amount
                if feat := max((each for each in FEATS if was < each <= self._dealt), default=0):
                    self._add("banner", 2.4, HERO, f"{feat} in one turn", "gold", FEATS[feat])
                    self._cheer(2.4)
            case events.HypeSet(_, change):
                self._add("hype", 0.6, HERO, "", "hype" if change > 0 else "bad")
            case events.Modified(_, modifier) if modifier.source == CROWD:
                self._add("hype", 0.8, HERO, "", "gold")
                self._float(
                    HERO, f"gift: {_GIFTS.get(modifier.attribute, 'a favour')}", "gold", 0.3
                )
            case events.Cued(_, card):
                self._add("cue", 1.6, HERO, card)
                self._float(HERO, f"cue: {snapshot.lore.get(Card, card).name}", "stunt", 0)
            case events.Heckled(who):
                self._float(who, "Boo!", "warn")
                self._add("jeer", 0.9)
            case events.EnemyComboLanded(who, name):
                title = (snapshot.view.hero, *snapshot.view.enemies)[who].title
                self._add("banner", 1.1, who, name, "bad", f"{title} steals the show")
                self._add("jeer", 1.6)
                self._at += 0.9
            case events.EnemyComboBroke(who, name):
                self._float(who, f"{name} broken", "good", 0.3)
                self._cheer(0.9)
            case events.ComboLanded(id):
                combo = snapshot.lore.get(Combo, id)
                self._add("banner", 1.1, HERO, f"★ {combo.name} ★", "hype", combo.text)
                self._cheer(1.8)
                self._at += 1.1 if self.frames else 0.15
            case events.Strayed() | events.ChainBroke():
                self._add("jeer", 0.9)
            case events.Scored(sp):
                self._add("score", 1.0, HERO, str(sp))
            case Ended("won"):
                self._cheer(2.2)
                self._add("coins", 2.2)
            case events.CrowdTired():
                self._add("banner", 1.2, HERO, "The crowd tires", "warn", "No more SP or healing")


_BEATS = 8
_GIFTS = {"dice": "a die", "hand": "a card", "footing": "a rung"}
_PART_OF: dict[type[Event], str] = {
    events.FinisherFired: "ladder",
    **dict.fromkeys((events.ComboLanded, events.Scored, events.CrowdTired), "crowd"),
}
_MARKS = {
    "poison": ("poison {}", "poison"),
    "burn": ("burn {}", "burn"),
    "freeze": ("freeze {}", "freeze"),
    "stun": ("stun {}", "stun"),
    "shield": ("shield +{}", "guard"),
    "guard_high": ("guard ▲", "guard"),
    "guard_low": ("guard ▼", "guard"),
}


def _is_the_crowds_moment(event: Event) -> bool:
    roar = isinstance(event, events.Hurt) and event.source == CROWD
    return roar or isinstance(event, events.ComboLanded)


def _struck(fighter: FighterView, event: Event) -> FighterView:
    """A fighter's meters just after an event, which has the numbers in it."""
    if getattr(event, "who", None) != fighter.who:
        return fighter
    match event:
        case events.Hurt(_, amount, soaked):
            shield = max(0, fighter.shield - soaked)
            return replace(fighter, hp=max(0, fighter.hp - amount), shield=shield)
        case events.Healed(_, amount):
            return replace(fighter, hp=fighter.hp + amount)
        case events.Guarded(_, "guard_high" | "guard_low" as mark):
            return replace(fighter, **{mark: max(0, getattr(fighter, mark) - 1)})
        case events.Marked(_, "shield" | "guard_high" | "guard_low" as mark, change):
            return replace(fighter, **{mark: max(0, getattr(fighter, mark) + change)})
        case events.Marked(_, enemy_combos.BUILT, change) if combo := fighter.combo:
            return replace(fighter, combo=replace(combo, built=max(0, combo.built + change)))
        case events.Left():
            return replace(fighter, gone=True, intents=())
    return fighter
