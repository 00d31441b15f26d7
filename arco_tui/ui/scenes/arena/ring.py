"""The ring: the hero and up to three enemies side by side, each as wide as its picture needs."""

from collections.abc import Sequence

from textual.app import ComposeResult

from arco_tui.content.schemas.fighters import MOST_ENEMIES
from arco_tui.games.arena.view import FighterView
from arco_tui.ui.art.avatar import Outfit
from arco_tui.ui.art.portraits import Portrait, Size, portrait_size, sprite_of
from arco_tui.ui.art.spectators import Gap, Spectator, seated
from arco_tui.ui.art.stands import Backdrop, Crowd
from arco_tui.ui.scenes.arena.animation import Animation
from arco_tui.ui.widgets.base import Pool
from arco_tui.ui.widgets.fighter import FighterPanel, Figure, Place, Rising

_LARGE, _BOSS, _SMALL = (48, 11), (26, 6), (14, 5)
_MOST_SAND = 6


def portrait_of(fighter: FighterView) -> Portrait:
    outfit = Outfit(fighter.hat, fighter.weapon, *fighter.callings) if fighter.callings else None
    return Portrait(fighter.enemy, outfit, fighter.art, fighter.large_art)


def in_motion(figure: Figure, animation: Animation) -> Figure:
    """A fighter at rest, as the animation has it now: lunging, flinching, reeling or falling."""
    who, mood = figure.now.who, figure.portrait.mood
    flash, act, fall = (animation.now(kind, who) for kind in ("flash", "act", "fall"))
    step, lift = max((roar.reeling for _, roar in animation.roars(who)), default=(0, 0))
    hurt, tint = flash or step, ""
    if act:
        step += round(3 * (1 - abs(2 * act.motion.progress - 1))) * (-1 if who else 1)
    if flash:
        step += (1, -1, 0)[min(2, int(flash.motion.progress * 4))]
        tint = "title" if flash.motion.progress < 0.3 else "bad"
    fallen = who and figure.after.gone and (fall or not animation.awaits("fall", who))
    mood = "down" if fallen else "hurt" if hurt else "fierce" if act else mood
    gone = bool(who) and figure.now.gone and not animation.awaits("fall", who)
    floats = animation.playing("float", who)
    return figure._replace(
        portrait=figure.portrait._replace(mood=mood, tint=tint),
        acting=bool(act),
        step=step,
        lift=lift,
        sunk=fall.motion.progress if fall and who else float(gone),
        rising=tuple(Rising(each.text, each.role, each.motion.progress) for each in floats),
    )


class Ring(Pool):
    DEFAULT_CSS = """
    Ring { layout: horizontal; height: 1fr; }
    Ring FighterPanel { width: 0; height: 100%; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.panels = [FighterPanel(id=f"fighter-{who}") for who in range(1 + MOST_ENEMIES)]

    def compose(self) -> ComposeResult:
        yield from self.panels

    def line_up(
        self, fighters: Sequence[FighterView], crowd: Crowd, spectators: Sequence[Spectator] = ()
    ) -> list[Place]:
        """Give each a panel, and say where it stands. All are drawn large, or all small."""
        width, height = self.size
        portraits = [*map(portrait_of, fighters)]
        sizes = [self._size_of(each, _LARGE) for each in portraits]
        if sum(w + 2 for w, _ in sizes) > width or max(h for _, h in sizes) + 4 > height:
            sizes = [*map(self._small_size_of, portraits)]
        tallest = max(h for _, h in sizes)
        spare = height - tallest
        least = 2 if len(fighters) > 2 else 1  # a crowded ring has no room for intents at the sides
        sand = max(least, min(spare, _MOST_SAND, max(4, spare * 2 // 3)))
        backdrop = Backdrop(width, height, sand, self.app.look.act, crowd)
        widths = _shared(width, [w for w, _ in sizes])
        self.share_out(self.panels, widths)
        places = [Place(backdrop, sum(widths[:n]), size, widths[n]) for n, size in enumerate(sizes)]
        if not spectators:
            return places
        backdrop = backdrop._replace(seats=seated(spectators, _gaps(places)))
        return [place._replace(backdrop=backdrop) for place in places]

    def _size_of(self, portrait: Portrait, room: Size) -> Size:
        return portrait_size(portrait, self.app.catalog, self.app.look, *room)

    def _small_size_of(self, portrait: Portrait) -> Size:
        """A small creature's large sprite would fit a boss's room, so the least is tried first."""
        small = sprite_of(portrait, self.app.catalog, *_SMALL)
        return self._size_of(portrait, _SMALL if small else _BOSS)


def _gaps(places: Sequence[Place]) -> list[Gap]:
    """In a low ring, an enemy's words may fill all that is to its right."""
    backdrop = places[0].backdrop
    starts = [each.left + each.inset for each in places]
    ends = [start + each.picture[0] + 1 for start, each in zip(starts, places, strict=True)]
    between = map(Gap, ends, [*starts[1:], backdrop.width], [*(p.left for p in places[1:]), 0])
    low = backdrop.height - backdrop.sand < _LARGE[1]
    return [*[*between][: 1 if low else None], Gap(0, starts[0])]


def _shared(room: int, pictures: Sequence[int]) -> list[int]:
    """Each has its picture's width and a share of the rest: a half share for the hero, who has
    no intents to show."""
    spare = room - sum(pictures)
    share = 2 * spare // (2 * len(pictures) - 1)
    enemies = [max(1, each + share) for each in pictures[1:]]
    return [max(1, room - sum(enemies)), *enemies]
