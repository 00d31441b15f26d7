"""The drawings of the sea chart: the water, the islands, the boss's keep and the ship."""

from arco_tui.run.view import SpotView
from arco_tui.ui.art import sprites
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.chart.emblems import emblem_of
from arco_tui.ui.art.colours import Look, hex_of, mix
from arco_tui.ui.art.drawings import coloured
from arco_tui.ui.art.portraits import paint_sprite

_BEACH = "ttttttttt .nnnnnnn."
_LANDMARKS = {
    "bout": "......... .r.....r. .ttttttt. .tbtbtbt. .nnnnnnn. .tktktkt.",
    "elite": ".r.....r. .rwwwwwr. ..rkwkr.. ..wwwww.. ...wkw... ...w.w...",
    "shop": "......... ..rwrwr.. .wrwrwrw. .b.....b. .b.y.y.b. .bbbbbbb.",
    "camp": "......... ...w..... ..www.... ..wkw..y. .wwkwwoo. .wkkkwbb.",
    "treasure": "......... .w....... ..bbbbb.. .bbbbbbb. .yyywyyy. .bbbybbb.",
    "event": "...yyy... ...ppp... ...www... ...ppp... ..wwwww.. ..ppkpp..",
    "tavern": "..wwww... .wwwww... ..yyyyss. ..yoyy.s. ..yyoyss. ..yyyy...",
    "duel": ".w.....w. ..s...s.. ...s.s... ....s.... ..ys.sy.. ..by.yb..",
    "ruins": "......... .ssss.... .sdds..s. .s..s..s. .s..s.ds. .sg.sddsg",
    "?": "......... ...ss.... ..swwss.. .sswssss. ssdssdsss ..d...d..",
}
_KEEP = """
    ......krr....
    ......k......
    .d.d.sss.d.d.
    .ddd.srs.ddd.
    .dod.sss.dod.
    .dddsssssddd.
    .dddsrsrsddd.
    .dodsssssdod.
    .dddskkksddd.
    gdddskoksdddg
    ttttttttttttt
    .nnnnnnnnnnn.
"""
_SMALL_KEEP = "...kr.. s.sss.s sssosss drdddrd ddkkkdd ttttttt"
_SHIP = "....brr.. ..wwwww.. .wwrwrww. .wwrwrww. ..wwwww.. n...b..nn nnnnnnnn. .bbbbbb.."
_SMALL_SHIP = "..br. .www. .wrw. .www. nnnnn .bbb."

_PLAIN_SHIP = ("   |▶  ", "  /|\\  ", " /_|_\\ ", "\\_____/")
_PLAIN_SMALL_SHIP = (" |▶ ", "\\__/")
_PLAIN_KEEP = (" |▶   |▶ ", "n_n_n_n_n", "|∩ ∩Ω∩ ∩|", "|∩_∩_∩_∩|")
_PLAIN_SMALL_KEEP = ("n_n_n", "| Ω |", "|_∩_|")


def paint_sea(canvas: Canvas) -> None:
    for y in range(canvas.height):
        depth = mix("sea", "wave", 0.16 * (1 - y / canvas.height))
        canvas.put(0, y, " " * canvas.width, f"on {depth}")


def paint_island(
    canvas: Canvas, x: int, y: int, spot: SpotView, look: Look, large: bool, faded: bool
) -> None:
    sign, role, art = emblem_of(spot.kind, spot.name)
    if spot.kind == "boss":
        _paint_keep(canvas, x, y, look, large)
    elif not look.solid:
        art = art if large and art else (f" {sign} " if faded else f"({sign})",)
        canvas.art(x - len(art[0]) // 2, y, art, "faint" if faded else f"{role} bold")
    elif large:
        landmark = _LANDMARKS.get(spot.kind, _LANDMARKS["?"]).split()
        _paint(canvas, x, y + 2, _on_island(landmark), look, faded)
    else:
        land = mix("sea", "land", 0.2) if faded else mix("land", role, 0.75)
        canvas.put(x - 1, y - 1, "▗▄▖", land)
        canvas.put(x - 1, y, f" {sign} ", f"{'dim' if faded else 'pip bold'} on {land}")
        canvas.put(x - 1, y + 1, "▝▀▘", land)


def paint_ship(canvas: Canvas, x: int, y: int, look: Look, large: bool) -> None:
    if look.solid:
        _paint(canvas, x, max(3, y + 1 + large), _SHIP if large else _SMALL_SHIP, look)
    else:
        art = _PLAIN_SHIP if large else _PLAIN_SMALL_SHIP
        canvas.art(x - len(art[0]) // 2, y - len(art) // 2, art, "accent bold")


def _paint_keep(canvas: Canvas, x: int, y: int, look: Look, large: bool) -> None:
    if look.solid:
        _paint(canvas, x, y + 1 + large, _KEEP if large else _SMALL_KEEP, look)
    else:
        art = _PLAIN_KEEP if large else _PLAIN_SMALL_KEEP
        canvas.art(x - len(art[0]) // 2, y - len(art) // 2, art, "hp bold")


def _on_island(landmark: list[str]) -> str:
    """Its last row stands in the grass."""
    return " ".join([*landmark[:-1], landmark[-1].replace(".", "g"), _BEACH])


def _paint(
    canvas: Canvas, x: int, floor: int, drawing: str, look: Look, faded: bool = False
) -> None:
    sea = hex_of(look, "sea")
    pixels = sprites.against(coloured(drawing), sea)
    pixels = sprites.tinted(sprites.fallen(pixels), sea, 0.6) if faded else pixels
    paint_sprite(canvas, x - len(pixels[0]) // 2, floor, pixels)
