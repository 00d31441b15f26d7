"""The board of the Ruins and its sprites, on a bare canvas."""

import pytest
from msgspec.structs import replace

from arco_tui.content import loader
from arco_tui.content.grid import FAR
from arco_tui.content.schemas.ruins import Delver, Lair, Mob, Ruin
from arco_tui.content.schemas.sprites import HatSprite
from arco_tui.content.tiled import find_map, map_ids
from arco_tui.games.ruins.muster import RuinsSetup
from arco_tui.games.ruins.rules import Ruins
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.ruins.board import Board, paint_board
from arco_tui.ui.art.ruins.camera import SQUARES, TINY, Camera, Focus, Size
from arco_tui.ui.art.ruins.fighters import figure_of, hero_figure, token
from arco_tui.ui.art.ruins.terrain import Terrain
from tests.content.test_mods import install

HALL = Ruin(
    id="hall",
    name="The Hall",
    rows=("############", "#..........#", "#...#..~~..#", "#..........#", "############"),
    start=(2, 2),
    exit=(11, 2),
    caches=((8, 4), (2, 4)),
    lairs=(Lair((5, 2), "crab"), Lair((11, 4), "warden")),
)


@pytest.fixture
def board(catalog):
    setup = RuinsSetup(seed="a", ruin=HALL, mode="delve", parties=(("theon", "rheon", "ilsa"), ()))
    fighters = Ruins.start(catalog, setup).view(0).fighters
    figures = {each.number: figure_of(catalog, each.name, each.glyph) for each in fighters}
    return Board(Terrain(HALL, True), Focus(), fighters=fighters, figures=figures, actor=1)


def drawn(board, square=SQUARES[0], solid=True):
    canvas = Canvas(12 * square.width, 5 * square.height, solid)
    paint_board(canvas, Camera((1, 1), square, Size(12, 5)), board, loader.builtin())
    return "\n".join(canvas.lines())


def test_every_mob_and_delver_has_a_sprite_of_its_own(catalog):
    bodies = [*catalog.all(Mob).values(), *catalog.all(Delver).values()]
    figures = [hero_figure(catalog), *(figure_of(catalog, b.name, b.glyph) for b in bodies)]
    assert None not in figures
    for pictures, width in zip(zip(*figures, strict=True), (4, 6, 12), strict=True):
        assert len(set(pictures)) == len(figures)
        assert {len(each[0]) for each in pictures} == {width}
    assert figure_of(catalog, "Bilge Rat 2", "r~") == figure_of(catalog, "Bilge Rat", "r~")


def test_the_hero_wears_its_calling_s_colour(catalog):
    tunic = catalog.get(HatSprite, "ice").dye["A"]
    assert all(tunic in set().union(*each) for each in hero_figure(catalog, "ice", "fire"))


def test_a_mod_may_bring_a_sprite_or_letters_in_place_of_one(catalog):
    install("red", '[mob_sprite.rat]\nsmall = ["R"]\nlarge = []\nportrait = []')
    modded = loader.load_catalog()
    red = "#f0503f"
    assert figure_of(modded, "Bilge Rat", "r~") == (((red,),), ((red,),), ((red, red),) * 2)
    assert modded.fingerprint == catalog.fingerprint
    install("letters", '[mob.crab]\nglyph = "CC"')
    assert figure_of(loader.load_catalog(), "Gate Crab", "CC") is None


def test_sides_sleep_and_health_read_without_colour(board):
    theon, rheon, ilsa, crab, warden = board.fighters
    crab = replace(crab, at=theon.at, hp=1, asleep=False)
    board = board._replace(fighters=[theon, rheon, ilsa, crab, warden])
    for square in SQUARES[:2]:
        assert [drawn(board, square).count(sign) for sign in "★●♠z"] == [1, 2, 1, 1]
        assert drawn(board, square).count("▇") == 4 * (square.height - 1)
    assert [token(f, solid=False)[1].split(" on ")[1] for f in (theon, crab)] == ["good", "base"]


def test_letters_stand_in_where_a_sprite_cannot(board):
    assert "Rh" not in drawn(board)
    assert "(Rh)" in drawn(board, solid=False)
    assert "<Wz>" in drawn(board._replace(figures={}))


@pytest.mark.parametrize("square", SQUARES)
def test_the_cursor_leaves_a_neighbour_s_letters_whole(board, square):
    for cell in HALL.grid.ground():
        text = drawn(board._replace(cursor=cell), square, solid=False)
        assert all(letters in text for letters in ("Th", "Rh", "Il"))


def test_sight_stops_at_a_pillar():
    terrain = Terrain(HALL, True, eye=(4, 3), range=FAR, role="guard")
    bottom = drawn(Board(terrain, Focus()), TINY).splitlines()[3]
    assert bottom.count("°") == 2


def test_every_built_in_map_can_be_seen_whole_at_80_by_24(catalog):
    for grid in (find_map(catalog, id).grid for id in map_ids(catalog)):
        assert Camera().fitted(grid, Size(55, 16), whole=True).span == (grid.width, grid.height)


def test_the_camera_gives_up_its_margin_to_show_both_actor_and_cursor():
    actor, cursor = (2, 6), (12, 9)
    camera = Camera(span=Size(11, 8)).following(Focus(actor, (actor, cursor)))
    assert camera.shows(actor)
    assert camera.shows(cursor)


def test_a_mod_may_repaint_the_ground_and_walls_with_any_frame(board):
    frames = 'frames.floor = ["Z.."]\nframes.wall = [".Z"]'
    install("red", f'[drawing.ruins_sand]\ncolours.Z = "hp"\n{frames}')
    canvas = Canvas(84, 15)
    paint_board(canvas, Camera((1, 1), SQUARES[0], Size(12, 5)), board, loader.load_catalog())
    assert canvas.sheet.papers[10][24] == "#e2585a"
