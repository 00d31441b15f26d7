"""Where an object lies and what it is, by its shape, tile and template. Cells count from 1."""

import json
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import pytest

from arco_tui.content.tiled import survey, tilesets

MARKS = {"tilewidth": 16, "tileheight": 16, "tiles": [{"id": 1, "type": "cache"}]}
CACHE = {"type": "cache", "x": 64, "y": 64}
SQUARE = [{"x": x, "y": y} for x, y in [(0, 0), (80, 0), (80, 48), (0, 48)]]


def as_xml(tag, fields):
    """Tiled's JSON as the TMX that says the same."""
    node = Element(tag)
    for key, value in fields.items():
        if key in ("polygon", "polyline"):
            SubElement(node, key, points=" ".join(f"{p['x']},{p['y']}" for p in value))
        elif key == "imagewidth":
            SubElement(node, "image", width=str(value), height=str(fields["imageheight"]))
        elif value is True:
            SubElement(node, key)
        elif isinstance(value, dict):
            node.append(as_xml(key, value))
        elif isinstance(value, list):
            child = "objectgroup" if key == "layers" else key.removesuffix("s")
            node.extend(as_xml(child, each) for each in value)
        else:
            node.set(key, str(value))
    return node


class Folder:
    def __init__(self, path, form, catalog):
        self.path, self.form, self.catalog = path, form, catalog

    def save(self, stem, kind, fields):
        """Returns the file's name."""
        suffix = {"map": ".tm", "tileset": ".ts", "template": ".t"}[kind] + self.form
        file = self.path / (stem + (".json" if self.form == "json" else suffix))
        file.parent.mkdir(exist_ok=True)
        xml = self.form == "x"
        file.write_bytes(tostring(as_xml(kind, fields)) if xml else json.dumps(fields).encode())
        return file.name

    def survey(self, *objects, sets=({"firstgid": 1} | MARKS,)):
        fields = {"width": 12, "height": 12, "tilewidth": 16, "tileheight": 16}
        layers = [{"type": "objectgroup", "objects": list(objects)}]
        name = self.save("map", "map", fields | {"tilesets": list(sets), "layers": layers})
        return survey(self.path / name, self.catalog)

    def caches(self, *objects, **more):
        found = self.survey(*objects, **more)
        assert not doubts(found)
        return list(found.playable().caches)


def doubts(found):
    return [each for each in found.warnings if "tileset" in each]


@pytest.fixture(params=["x", "j", "json"])
def folder(request, tmp_path, catalog):
    return Folder(tmp_path, request.param, catalog)


@pytest.mark.parametrize("name", ["aligned-top-left", "class-on-tile", "polygon"])
def test_a_sample_has_its_start_and_exit_where_tiled_shows_them(catalog, name):
    found = survey(Path(__file__).with_name("samples") / f"{name}.tmx", catalog)
    assert (found.ruin.start, found.ruin.exit, found.warnings) == ((3, 5), (7, 2), ())


@pytest.mark.parametrize("key", ["type", "class"])
@pytest.mark.parametrize("flips", [0, 0x8000_0000, 0xF000_0000])
def test_an_object_takes_its_class_from_its_tile(folder, key, flips):
    source = folder.save("more", "tileset", MARKS | {"tiles": [{"id": 0, key: "exit"}]})
    sets = [{"firstgid": 1} | MARKS, {"firstgid": 9, "source": source}]
    ruin = folder.survey(
        {"gid": 2 | flips, "x": 0, "y": 16},
        {"gid": 9 | flips, "x": 16, "y": 16},
        {"gid": 9, key: "start", "x": 32, "y": 16},
        {"gid": 10, "x": 48, "y": 16},
        sets=sets,
    ).playable()
    assert (ruin.caches, ruin.exit, ruin.start) == (((1, 1),), (2, 1), (3, 1))


def test_old_json_lists_its_tiles_by_id(tmp_path, catalog):
    sets = [MARKS | {"firstgid": 1, "tiles": {"1": {"type": "cache"}}}]
    assert Folder(tmp_path, "j", catalog).caches({"gid": 2, "y": 16}, sets=sets) == [(1, 1)]


ALIGNED = {"topleft": (6, 6), "top": (5, 6), "topright": (4, 6)}
ALIGNED |= {"left": (6, 5), "center": (5, 5), "right": (4, 5)}
ALIGNED |= {"bottomleft": (6, 4), "bottom": (5, 4), "bottomright": (4, 4), "unspecified": (6, 4)}


@pytest.mark.parametrize("alignment", ALIGNED)
def test_a_tileset_s_alignment_moves_its_objects(folder, alignment):
    source = folder.save("marks", "tileset", MARKS | {"objectalignment": alignment})
    thing = {"gid": 2, "x": 72, "y": 72, "width": 32, "height": 32}
    assert folder.caches(thing, sets=[{"firstgid": 1, "source": source}]) == [ALIGNED[alignment]]


@pytest.mark.parametrize(
    ("more", "cell"),
    [({}, (7, 3)), ({"width": 48, "height": 48}, (12, 1)), ({"rotation": 90}, (6, 7))],
)
def test_a_tileset_s_offset_is_stretched_and_turned_with_the_object(folder, more, cell):
    sets = [MARKS | {"firstgid": 1, "tileoffset": {"x": 32, "y": -12}}]
    assert folder.caches(CACHE | {"gid": 1} | more, sets=sets) == [cell]


def test_an_object_with_no_size_has_that_of_its_own_picture(folder):
    sets = [MARKS | {"firstgid": 1, "tiles": [{"id": 0, "imagewidth": 48, "imageheight": 80}]}]
    assert folder.caches(CACHE | {"gid": 1}, sets=sets) == [(6, 2)]


@pytest.mark.parametrize("shape", ["polygon", "polyline"])
@pytest.mark.parametrize(("rotation", "cell"), [(0, (7, 6)), (90, (3, 7)), (-180, (2, 3))])
def test_a_line_of_points_lies_at_its_middle(folder, shape, rotation, cell):
    assert folder.caches(CACHE | {shape: SQUARE, "rotation": rotation}) == [cell]


BOX = {"width": 80, "height": 48}


@pytest.mark.parametrize(
    ("template", "own", "cell"),
    [
        (BOX | {"rotation": 90}, {}, (3, 7)),
        (BOX | {"rotation": 90}, {"rotation": 0}, (7, 6)),
        (BOX | {"rotation": 90}, {"width": 16, "height": 16}, (4, 5)),
        (BOX, {"width": 0, "height": 0, "type": "", "name": ""}, (7, 6)),
        ({"polygon": SQUARE, "rotation": 90}, {}, (3, 7)),
        ({"polygon": SQUARE}, {"polygon": SQUARE[:2]}, (7, 5)),
        ({"polygon": SQUARE}, {"point": True}, (5, 5)),
        ({"polygon": SQUARE}, {"ellipse": True, "width": 48, "height": 16}, (6, 5)),
        (BOX | {"class": "lamp"}, {"type": "cache"}, (7, 6)),
    ],
)
def test_a_template_gives_what_the_object_does_not_override(folder, template, own, cell):
    name = folder.save("thing", "template", {"object": {"type": "cache"} | template})
    assert folder.caches({"template": name, "x": 64, "y": 64} | own) == [cell]


def test_a_template_s_tile_is_from_its_own_tileset_and_an_override_from_the_map_s(folder):
    own = MARKS | {"objectalignment": "topleft", "tiles": [{"id": 0, "type": "exit"}]}
    listed = {"firstgid": 2, "source": folder.save("kit/doors", "tileset", own)}
    name = folder.save("kit/door", "template", {"tileset": listed, "object": {"gid": 2}})
    door = {"template": f"kit/{name}", "x": 64, "y": 64}
    ruin = folder.survey(door, door | {"gid": 2}).playable()
    assert (ruin.exit, ruin.caches) == ((5, 5), ((5, 4),))


@pytest.mark.parametrize(
    ("thing", "warned"),
    [
        (CACHE, False),
        ({"gid": 1, "type": "lamp"}, False),
        ({"gid": 1}, True),
        (CACHE | {"gid": 1}, True),
    ],
)
def test_a_missing_tileset_is_named_where_it_could_matter(folder, thing, warned):
    found = folder.survey(thing, thing | {"x": 0}, sets=[{"firstgid": 1, "source": "gone.tsx"}])
    assert found.playable()
    assert ["'gone.tsx' cannot be read" in each for each in doubts(found)] == [True] * warned


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.tsx", "<tileset", "is not valid XML"),
        ("a.tsx", "<map/>", "is not a tileset"),
        ("a.tsx", '<!DOCTYPE a [<!ENTITY a "b">]><tileset/>', "defines XML entities"),
        ("a.tsx", '<tileset><tile id="x"/></tileset>', "has a bad value"),
        ("a.tsj", "[]", "has a bad value"),
        ("a.tsj", " " * (tilesets.LARGEST_TILESET + 1), "is larger than"),
        ("a.txt", "<tileset/>", "is not a .tsx or .tsj file"),
    ],
    ids=range(7),
)
def test_a_broken_tileset_is_only_a_warning(tmp_path, catalog, name, text, cause):
    (tmp_path / name).write_text(text)
    sets = [{"firstgid": 1, "source": name}]
    found = Folder(tmp_path, "x", catalog).survey(CACHE | {"gid": 1}, sets=sets)
    assert found.playable().caches == ((5, 4),)
    assert cause in doubts(found)[0]


def test_only_so_many_tileset_files_are_opened(folder):
    numbers = range(1, tilesets.MOST_TILESET_FILES + 2)
    sets = [{"firstgid": n, "source": folder.save(f"set{n}", "tileset", MARKS)} for n in numbers]
    (doubt,) = doubts(folder.survey(*({"gid": n} for n in numbers), sets=sets))
    assert "takes the map past 32 tileset files" in doubt
