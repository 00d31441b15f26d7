"""A step's events, laid out in time: flashes, rising numbers, banners, the enemies' turn."""

from collections.abc import Iterator, Set
from typing import Literal, NamedTuple

from msgspec.structs import replace

from arco_tui.content.schemas.cards import Combo
from arco_tui.engine.game import Ended, Event
from arco_tui.games.arena import events, narrate
from arco_tui.games.arena.state import HERO
from arco_tui.games.arena.view import ArenaView, FighterView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.stands import Crowd, CrowdMood
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.widgets.animation import Motion, Timeline

Kind = Literal[
    "act", "flash", "float", "fall", "banner", "roar", "jeer", "roll", "deal", "score", "coins"
]


class Cue(NamedTuple):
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
        self.cues: list[Cue] = []
        self.frames: list[Frame] = []
        self.before: ArenaView | None = None
        self.their_turn = Motion()
        """Runs from the pass until the next turn's roll."""
        self._at = 0.0

    def start(self, snapshot: Snapshot, before: ArenaView | None, concealed: Set[str]) -> None:
        old = [cue.motion for cue in self.cues] + [frame.motion for frame in self.frames]
        for motion in (self.their_turn, *old):
            motion.cancel()
        self.cues, self.frames, self._at, self.before = [], [], 0.0, before
        if not self.timeline.pace:
            return
        passed = before is not None and any(isinstance(e, events.Passed) for e in snapshot.events)
        fighters = (before.hero, *before.enemies) if before else ()
        told: tuple[str, ...] = ()
        played: tuple[events.CardTookEffect, ...] = ()
        for at, event in enumerate(snapshot.events):
            if passed and isinstance(event, events.Rolled) and event.who == HERO:
                passed = self._end_their_turn()
            if passed:
                fighters = tuple(_struck(fighter, event) for fighter in fighters)
                told += tuple(filter(None, [snapshot.sentences[at]]))
                if isinstance(event, events.CardTookEffect):
                    played += (event,)
                cue = self.timeline.animate(0, delay=self._at)
                self.frames.append(Frame(cue, fighters, told, played))
            if _PART_OF.get(type(event)) not in concealed:
                self._cue(event, snapshot)
        if passed:
            self._end_their_turn()

    @property
    def frame(self) -> Frame | None:
        if self.their_turn.over:
            return None
        begun = [frame for frame in self.frames if frame.motion.progress == 1]
        return begun[-1] if begun else self.frames[0]

    def playing(self, kind: Kind, who: int | None = None) -> Iterator[Cue]:
        for cue in self.cues:
            if cue.kind == kind and cue.motion.running and who in (None, cue.who):
                yield cue

    def now(self, kind: Kind, who: int | None = None) -> Cue | None:
        return next(self.playing(kind, who), None)

    def awaits(self, kind: Kind, who: int | None = None) -> bool:
        """Whether such a cue is playing or still to come."""
        return any(c.kind == kind and who in (None, c.who) and not c.motion.over for c in self.cues)

    def crowd(self, view: ArenaView) -> Crowd:
        mood: CrowdMood = "tired" if view.tired else "jeering" if self.now("jeer") else "watching"
        if (roar := self.now("roar")) or view.result == "won":
            mood = "roaring"
        beat = int(roar.motion.progress * _BEATS) if roar else 0
        return Crowd(view.hype, view.most_hype, mood, beat)

    def _end_their_turn(self) -> bool:
        self._at += 0.35
        self.their_turn = self.timeline.animate(self._at)
        return False

    def _add(self, kind: Kind, seconds: float, who: int = HERO, *words: str) -> None:
        self.cues.append(Cue(kind, self.timeline.animate(seconds, delay=self._at), who, *words))

    def _roar(self, seconds: float) -> None:
        """The whole crowd leaps up and throws things."""
        self._add("roar", seconds)

    def _float(self, who: int, text: str, role: str, wait: float = 0.2) -> None:
        self._add("float", 0.8, who, text, role)
        self._at += wait

    def _cue(self, event: Event, snapshot: Snapshot) -> None:
        match event:
            case events.CardPlayed(attack=True):
                self._add("act", 0.22)
            case events.CardTookEffect(who) if who != HERO:
                self._add("act", 0.55, who)
                self._at += 0.3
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
            case events.Drawn(cards):
                self._add("deal", 0.06 * len(cards), len(cards))
            case events.FinisherFired(school, severity):
                title = f"{SUITS[school]} {school} finisher {SUITS[school]}"
                phrase = f"a drop of {severity}: {narrate.finisher_phrase(school, severity)}"
                self._add("banner", 0.8, HERO, title, school, phrase)
                self._at += 0.8
            case events.ComboLanded(id):
                combo = snapshot.lore.get(Combo, id)
                self._add("banner", 1.1, HERO, f"★ {combo.name} ★", "hype", combo.text)
                self._roar(1.8)
                self._at += 1.1 if self.frames else 0.5
            case events.Strayed() | events.ChainBroke():
                self._add("jeer", 0.9)
            case events.Scored(sp):
                self._add("score", 1.0, HERO, str(sp))
            case Ended("won"):
                self._roar(2.2)
                self._add("coins", 2.2)
            case events.CrowdTired():
                self._add("banner", 1.2, HERO, "The crowd tires", "warn", "No more SP or healing")


_BEATS = 8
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
        case events.Left():
            return replace(fighter, gone=True, intents=())
    return fighter
