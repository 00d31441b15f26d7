"""The fight screen over a fight laid out by hand, with cards that no rebalance touches."""

from arco_tui.ui.legacy.arena.practice import Practice
from tests.scene import Scene, card, dummy
from tests.ui.legacy.driving import Driver

JAB = card("damage|X", name="Jab", slots="any", stunt="punch", sp=10)
BOOT = card("damage|5", name="Boot", slots="+3", rank=2, school="bones", height="low")
WALL = card("guard_high|1", name="Wall", slots="-4", school="stones")
METEOR = card("damage|10, burn|5", name="Meteor", slots="5|6", school="stars", rarity=3)
CRUSH = card("damage|20", name="Crush", slots="any", rank=4)
SIFT = card("discard|1, shield|2", name="Sift", slots="any")
HAND = (JAB, BOOT, WALL, METEOR, CRUSH)

BITE = card("damage|6", name="Bite", slots="any", pool="enemy")
SPIT = card("damage|2, poison|1", name="Spit", slots="any", pool="enemy", height="low")
ART = ("^..^__", "(oo)  )~", " || ||")


def hound(name="Hound", hp=30, tactics=(BITE,)):
    return dummy(*tactics, name=name, hp=hp, art=ART)


class Fight(Driver):
    def __init__(self, hand=HAND, dice=(2, 4, 5, 6), enemies=None, animation="off", **scene):
        super().__init__(animation=animation)
        game = Scene(hand, dice, enemies or [hound()], draw=[JAB] * 10, **scene).game
        game.events = []
        self.page = Practice(self.ui, game)
        self.ui.open(self.page)

    @property
    def view(self):
        return self.page.stage.view

    @property
    def faces(self):
        return [die.face for die in self.view.dice]

    @property
    def health(self):
        return [fighter.hp for fighter in (self.view.hero, *self.view.enemies)]

    @property
    def words(self):
        """The panel beside four dice, with its line breaks taken out."""
        return " ".join(" ".join(line[36:] for line in self.lines[18:23]).split())


def die(place):
    """Where a die lies at 80 by 24."""
    return 9 * place - 5, 20
