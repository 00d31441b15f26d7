import json
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arco_tui.content.loader import check, load_catalog, mods_folder
from arco_tui.content.schemas.ruins import Lair
from arco_tui.content.tiled import find_map, map_ids, survey
from arco_tui.content.tiled.packing import unpacked
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.luck import Luck
from arco_tui.games.ruins.rules import Ruins
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from tests.content.tiled.making import PACKERS, ROWS, csv, layer, packed, things, tiles, tmj, tmx


@pytest.fixture
def read(tmp_path, catalog):
    def read(text, encoding="utf-8"):
        file = tmp_path / "map.tmx"
        file.write_bytes(text.encode(encoding))
        return survey(file, catalog)

    return read


def base64_data(compression, gids=None):
    text = packed(gids or tiles(ROWS), compression)
    return f'<data encoding="base64" compression="{compression}">\n {text}\n </data>'


def chunk(x, y, rows):
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<chunk x="{x}" y="{y}" {size}>{csv(tiles(rows))}</chunk>'


def chunked(*chunks, name="walls"):
    return layer(name=name, data=f'<data encoding="csv">{"".join(chunks)}</data>')


COLLISION = '<properties><property name="Collision" type="bool" value="true"/></properties>'
FLOOR = ("#" * 7,) * 3
FORMS = {
    "csv": tmx(),
    "json": tmj(),
    "json that says csv": tmj(encoding="csv"),
    **{f"tmx {each}": tmx(layer(data=base64_data(each))) for each in PACKERS},
    **{
        f"json {each}": tmj(encoding="base64", compression=each, data=packed(tiles(ROWS), each))
        for each in PACKERS
    },
    "json with no compression": tmj(encoding="base64", data=packed(tiles(ROWS), "")),
    "tile elements": tmx(
        layer(data="<data>{}</data>".format("".join(f'<tile gid="{g}"/>' for g in tiles(ROWS))))
    ),
    "flipped": tmx(layer(data=base64_data("zlib", [g | 0xE000_0000 for g in tiles(ROWS)]))),
    "any case": tmx(layer(name=" WALL")),
    "by property": tmx(layer(name="rocks", inside=COLLISION)),
    "json by property": tmj(name="rocks", properties=[{"name": "collision", "value": True}]),
    "in groups": tmx(f'<group name="a" offsetx="3"><group>{layer()}</group></group>'),
    "two layers": tmx(layer((ROWS[0], ROWS[2], ROWS[2])), layer((ROWS[2], ROWS[1], ROWS[2]))),
    "under a floor": tmx(layer(), layer(FLOOR, "floor"), '<imagelayer name="no image"/>'),
    "infinite": tmx(
        chunked(chunk(-9, -2, FLOOR), name="floor"),
        chunked(chunk(-9, -2, [r[:4] for r in ROWS]), chunk(-5, -2, [r[4:] + "..." for r in ROWS])),
        chunked(name="empty"),
        infinite=1,
        width=999,
    ),
    "json infinite": tmj(
        {
            "type": "tilelayer",
            "chunks": [{"x": 16, "y": 0, "width": 7, "height": 3, "data": tiles(FLOOR)}],
        },
        chunks=[{"x": 16, "y": 0, "width": 7, "height": 3, "data": packed(tiles(ROWS), "zstd")}],
        encoding="base64",
        compression="zstd",
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_walls(read, form):
    found = read(FORMS[form])
    assert (found.walls, found.warnings, found.faults) == (ROWS, (), ())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [tmx(layer(), layer(name="é")), tmj()], ids=["tmx", "tmj"])
def test_a_file_reads_the_same_however_it_was_saved(read, text, encoding):
    assert read(f"\n{text}\n".replace("\n", "\r\n"), encoding).walls == ROWS


def test_a_map_without_walls_is_open_ground_with_a_warning(read):
    found = read(tmx(layer(name="Rocks"), layer(name="Sand")))
    assert found.playable().rows == ("." * 7,) * 3
    assert "its layers are: 'Rocks', 'Sand'" in found.warnings[0]


def test_objects_place_things_by_class_or_name(read, tmp_path):
    (tmp_path / "hoard.tx").write_text('<template><object type="cache"/></template>')
    placed = things(
        ('name="Start"', 2, 1),
        ('class="exit"', 7, 3),
        ('name="cache 2"', 5, 1),
        ('template="hoard.tx"', 5, 2),
        ('type="mob" name="Rat 2"', 4, 3),
        ('name="Guardian"', 5, 3),
        ('name="lamp"', 1, 1),
    )
    tile = '<object gid="1" x="0" y="48" width="16" height="16"/>'
    hung = f'<objectgroup name="Caches" offsetx="16">{tile}</objectgroup>'
    found = read(tmx(layer(), placed, hung))
    ruin = found.playable()
    assert (ruin.start, ruin.exit, ruin.caches) == ((2, 1), (7, 3), ((5, 1), (5, 2), (2, 3)))
    assert ruin.lairs == (Lair((4, 3), "rat"), Lair((5, 3), guardian=True))
    assert "'lamp'" in found.warnings[-1]


def test_json_objects_place_things_too(read):
    objects = [{"type": "start", "x": 20, "y": 4}, {"name": "exit", "x": 96, "y": 32, "width": 16}]
    ruin = read(tmj({"type": "objectgroup", "objects": objects})).playable()
    assert (ruin.start, ruin.exit) == ((2, 1), (7, 3))


@given(st.integers(2, 12), st.integers(1, 7), st.integers())
def test_the_game_picks_spots_that_can_all_be_reached(
    tmp_path_factory, catalog, width, height, seed
):
    luck = Luck(seed)
    rows = ["".join(".#"[luck.chance(35)] for _ in range(width)) for _ in range(height)]
    rows[0] = ".." + rows[0][2:]
    file = tmp_path_factory.getbasetemp() / "random.tmx"
    file.write_text(tmx(rows=rows))
    ruin = survey(file, catalog).playable()
    assert ruin.start != ruin.exit
    assert ruin.start not in [*ruin.caches, *(lair.at for lair in ruin.lairs)]
    for mode in ("skirmish", "delve"):
        assert Ruins.start(catalog, Ruins.setup_type(seed="a", ruin=ruin, mode=mode)).legal_moves()


def test_spots_are_picked_inside_a_building_rather_than_around_it(read):
    building = ["#" * 10, *["#" + "." * 8 + "#"] * 5, "#" * 10]
    rows = [*["." * 20] * 3, *(f".....{row}....." for row in building), *["." * 20] * 3]
    assert all(
        7 <= x <= 14 and 5 <= y <= 9 for _, (x, y) in read(tmx(rows=rows)).playable().places()
    )


SPLIT = ("..#..",)
REFUSED = {
    "is empty": " ",
    "is not valid XML": tmx()[:-9],
    "is not valid JSON": tmj()[:-9],
    "is not a Tiled map": '{"type": "tileset"}',
    "nests too deeply": "[" * 100_000,
    "groups nested more than 20": tmx("<group>" * 30 + "</group>" * 30),
    "defines XML entities": '<!DOCTYPE map [<!ENTITY a "b">]><map/>',
    "'isometric', and only orthogonal": tmx(orientation="isometric"),
    "too large: 257 × 3": tmx(width=257),
    "too large: 1000001 × 1": tmx(chunked(chunk(0, 0, "#"), chunk(10**6, 0, "#")), infinite=1),
    "has no cells": tmx(height=0),
    "lacks 'width'": '<map height="3"/>',
    "tiles of no size": tmx(tilewidth=0),
    "'walls' has 2 tiles for 7 × 3": tmx(layer(data='<data encoding="csv">1,0</data>')),
    "'walls' has a bad value": tmx(layer(data='<data encoding="csv">1,x</data>')),
    "neither a list of whole numbers": tmj(data=[0.5] * 21),
    "unknown encoding": tmx(layer(data='<data encoding="hex">1</data>')),
    "unknown compression": tmj(encoding="base64", compression="lzma", data="AAAA"),
    "damaged base64": tmj(encoding="base64", data="!!"),
    "damaged zstd": tmj(encoding="base64", compression="zstd", data="AAAAAAAA"),
    "less data than its 21 cells": tmx(layer(data=base64_data("gzip", [1]))),
    "template 'gone.tx', which cannot be read": tmx(layer(), things(('template="gone.tx"', 2, 1))),
    "has no proper place": tmx(layer(), things(('name="exit" rotation="nan"', 2, 1))),
    "the start at 1,1 is inside a wall": tmx(layer(), things(('name="start"', 1, 1))),
    "the exit at 9,1 is off the map": tmx(layer(), things(('name="exit"', 9, 1))),
    "has 2 starts": tmx(layer(), things(('name="start"', 2, 1), ('name="start"', 3, 1))),
    "did you mean 'hound'": tmx(layer(), things(('type="mob" name="hund"', 2, 1))),
    "no two cells of ground": tmx(rows=(".#", "#.")),
    "no way from the start at 1,1 to the exit at 5,1": tmx(
        layer(SPLIT), things(('name="start"', 1, 1), ('name="exit"', 5, 1)), rows=SPLIT
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_map_is_refused_with_its_name_and_the_cause(read, cause):
    with pytest.raises(ArcoError, match=f"map.tmx: .*{cause}"):
        read(REFUSED[cause]).playable()


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_data_never_unpacks_past_its_layer(compression):
    bomb = packed([0] * 1_000_000, compression)
    tracemalloc.start()
    try:
        with pytest.raises(ArcoError, match="more data than its 21 cells"):
            unpacked(bomb, compression, 21)
        assert tracemalloc.get_traced_memory()[1] < 400_000
    finally:
        tracemalloc.stop()


def test_any_value_in_the_wrong_place_is_an_error_or_harmless(read):
    sound = tmj({"type": "objectgroup", "objects": [{"name": "start", "x": 20, "y": 4}]})
    refused = 0
    for junk in (None, "x", -1, [], [1], {"a": 1}, 1e400):
        for holder in (
            lambda m: m,
            lambda m: m["layers"][0],
            lambda m: m["layers"][1]["objects"][0],
        ):
            for key in [*holder(json.loads(sound)), "properties", "offsetx", "chunks", "gid"]:
                document = json.loads(sound)
                holder(document)[key] = junk
                try:
                    read(json.dumps(document)).playable()
                except ArcoError:
                    refused += 1
    assert refused > 50


def test_a_mod_s_map_joins_the_pool(catalog):
    mod = mods_folder() / "caves"
    mod.mkdir(parents=True)
    (mod / "Old Mine.TMX").write_text(tmx())
    (mod / "Old Mine.json").write_text(tmj())
    (mod / "tiles.json").write_text('{"type": "tileset"}')
    (mods_folder() / "broken.tmj").write_text(tmj(rows=("#",)))
    modded = load_catalog()
    assert map_ids(modded) == sorted([*map_ids(catalog), "old_mine"])
    assert find_map(modded, "old_mine").rows == ROWS
    assert modded.fingerprint != catalog.fingerprint
    assert ["broken.tmj" in each and "no two cells" in each for each in modded.skipped] == [True]


def test_a_check_finds_the_faults_of_a_mod_s_maps(tmp_path):
    (tmp_path / "pit.tmx").write_text(REFUSED["did you mean 'hound'"])
    assert ["did you mean 'hound'" in str(each) for each in check(tmp_path)] == [True]


def test_loading_the_content_does_not_load_the_parser():
    program = "import sys, arco_tui.content.loader as loader; loader.builtin(); "
    program += "print('pytiled_parser' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_the_log_carries_the_map(read, catalog, tmp_path):
    setup = Ruins.setup_type(seed="a", ruin=read(tmx()).playable())
    (tmp_path / "map.tmx").unlink()
    with Session.create(catalog, Ruins, setup) as session:
        session.play("wait 1")
    assert Replay(session.file).game_at(1).view() == session.game.view()


def test_the_manual_s_example_is_a_sound_mod(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "ruins-maps.md").read_text("utf-8")
    (tmp_path / "snow.toml").write_text(manual.split("```toml")[1].split("```")[0], "utf-8")
    assert check(tmp_path) == []
