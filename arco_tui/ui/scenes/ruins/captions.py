"""The words around the board: the status, what confirming would do, and the guide."""

from arco_tui.games.ruins.narrate import prospect
from arco_tui.games.ruins.view import RuinsView
from arco_tui.matches.seating import Seating
from arco_tui.ui.art.ruins.fighters import ACTING, ASLEEP, SIDE_ROLES, SIDE_SIGNS
from arco_tui.ui.art.words import Span, Words, joined, shortened, unstyled
from arco_tui.ui.keys import Keymap
from arco_tui.ui.scenes.ruins.aiming import Intent
from arco_tui.ui.scenes.ruins.sums import formula

WARNING_TURNS = 3
"""How long before the tide it starts to show."""
LONGEST_SIDE = 10
AT_HOME = Seating(("You", "Rival"), 0)


def sides(seating: Seating) -> list[str]:
    """What the legend calls them, in the order of their colours."""
    seats = (1, 0) if seating.you else (0, 1)
    if not seating.online:
        return [f"side {seat + 1}" for seat in seats]
    return [unstyled(shortened(seating.called(seat), LONGEST_SIDE)) for seat in seats]


def status(view: RuinsView, seating: Seating, playable: bool) -> Words:
    """In a match on a server, the bar above says whose move it is."""
    parts: list[Words] = []
    if (not playable if seating.online else seating.you is None) and not view.result:
        mover = "Your move" if view.seat == seating.you else f"{seating.names[view.seat]} to move"
        parts.append([(mover, f"{SIDE_ROLES[view.seat ^ (seating.you or 0)]} bold")])
    if view.ruin.caches and view.mode != "skirmish":
        caches = "◆" * len(view.opened) + "◇" * (len(view.ruin.caches) - len(view.opened))
        parts.append([("Caches ", "dim"), (caches, "gold")])
    return joined([*parts, f"Turn {view.turn}", _tide(view)], "   ")


def _tide(view: RuinsView) -> Words:
    if view.tide:
        return [(f"≈ The tide deals {view.tide} this turn", "bad bold")]
    spare, risen = view.low_tide - view.turn + 1, 8 * view.turn // max(1, view.low_tide)
    urgency = "warn bold" if spare <= WARNING_TURNS else "dim"
    return [("≈" * risen, "guard"), ("·" * (8 - risen), "faint"), (f" tide in {spare}", urgency)]


def preview(view: RuinsView, actor: int, intent: Intent, key: str, scouting: bool) -> list[Words]:
    """What confirming would do, and under it the dice that decide it or the risk that it runs."""
    aim, ability = intent.aim, intent.ability
    words: list[Span] = [(intent.words, "warn" if ability else "dim")]
    if intent.move:
        words = [(f"{key} ", "key"), (intent.words, "title")]
        words += [(": ", "dim"), (prospect(aim), "focus")] if aim else []
    if intent.wakes:
        names = ", ".join(view.fighter(number).name for number in intent.wakes)
        return [words, [(f"! This wakes {names}", "warn bold")]]
    if aim and ability and intent.move and ability.attacks:
        me, foe = view.fighter(actor), view.fighter(aim.target)
        hit = formula(me, "hit", view.turn)
        parry, dodge = (formula(foe, each, view.turn) for each in ("parry", "dodge"))
        odds = f"Hit {hit} must beat parry {parry} and dodge {dodge}."
        # The first two sentences of a spell's text are its cost and damage, which stand above.
        more = ability.text.split(". ", 2)[2:] if ability.kind == "cast" else []
        return [words, [(" ".join([*more, odds]), "dim")]]
    if ability:
        return [words, [(ability.text, "dim")]]
    return [words, [("° marks what sees, and is seen from, the cursor.", "guard")] * scouting]


def legend(solid: bool, seating: Seating, playing: bool = True) -> Words:
    signs = [("◆◆", "gold", "cache"), (">>", "good", "exit"), ("rz", "bad underline", "asleep")]
    if solid:
        first, second = sides(seating)
        signs = [
            (ACTING, "focus", "to act"),
            (SIDE_SIGNS[0], SIDE_ROLES[0], first),
            (SIDE_SIGNS[1], SIDE_ROLES[1], second),
            (ASLEEP, SIDE_ROLES[1], "asleep"),
            ("▅", SIDE_ROLES[0], "HP"),
        ]
    if playing:
        signs += [("·" if solid else "+", "focus", "in reach"), ("!", "bad", "wakes a mob")]
    return joined([[(sign, style), (f" {name}", "dim")] for sign, style, name in signs], "   ")


def guide(keys: Keymap, solid: bool, seating: Seating = AT_HOME) -> list[Words]:
    def key(*actions: str) -> Span:
        return keys.label(*actions), "key"

    close_up: list[str | Span] = [
        " A chest is a cache, and the green arch the exit. ", key("zoom"), " shows the whole map."
    ]  # fmt: skip
    return [
        legend(solid, seating),
        [key("left", "right", "up", "down"), " or the mouse point. ", key("next"), " jumps to the "
         "next enemy, cache or exit.", *close_up * solid],
        [key("confirm"), " or a click does what the line under the map says: it moves, attacks, "
         "searches or leaves. Digits pick an attack, spell or item."],
        [key("pass"), " ends a fighter's go, and ", key("fighter"), " picks another."],
        [key("inspect"), " opens up anybody's numbers, ", key("rolls"), " the last rolls, and ",
         key("sight"), " shows what can be seen from the cursor. What you see is lit."],
    ]  # fmt: skip
