import pytest

from arco_tui import __version__
from arco_tui.content import loader
from tests.content.mods.making import ZAP, card, content, put, reports, states, zipped

pytestmark = pytest.mark.usefixtures("small_game")

BASE = f'[mod]\nname = "Sea Legs"\nversion = "1.10"\n{ZAP}'


def patch(table='needs = ["sea_legs"]'):
    return f"[mod]\n{table}\n[card.zap]\nsp = 9\n"


@pytest.mark.parametrize(
    "table",
    [
        'needs = "Sea Legs"',
        'Needs = ["sea-legs>=1.9", "z"]',
        'needs = [" SEA LEGS ≥ 1.2, < 2 "]',
        f'needs = ["z ~= 1.2"]\narco = "{__version__}"\nversion = 2\nauthor = ["A", "B"]',
        'needs = ["z"]\narco = 1\nversion = "v1.0.0-beta.1"',
    ],
)
def test_a_mod_waits_for_its_needs_and_the_others_keep_their_order(table):
    put("a.toml", patch(table))
    put("m.toml", "[card.kick]\nsp = 1")
    put("z.zip", zipped({"mod.toml": BASE}))
    catalog = loader.load_catalog()
    assert (catalog.mods, catalog.skipped) == (("m.toml", "Sea Legs", "a.toml"), ())
    assert (card("zap").sp, card("zap").effect) == (9, "damage|3")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ('needs = ["sea_leg"]', "'sea_leg', which is not installed; did you mean 'sea_legs'?"),
        ('needs = ["z >= 2"]', "needs 'z >= 2', and the one that is installed is 1.10"),
        ('needs = ["z < 1.9"]', "the one that is installed is 1.10"),
        ('needs = ["m >= 1"]', "the one that is installed gives no version"),
        ('needs = ["broken"]', "needs 'broken', which was skipped"),
        ('needs = ["a"]', "circle: 'a.toml' needs 'a.toml'"),
        ('needs = ["z ^1.2"]', 'must be like "sea_legs" or "sea_legs >= 1.2"'),
        ('needs = ["Arco >= 1"]', "in a field of its own"),
        ('needs = { z = "1" }', "needs: must be a list"),
        ('arco = ">= 99"\nlicence = "x"\n[novelty.a]', f"Arco >= 99, and this is {__version__}"),
        ('arco = "new"', "arco: 'new' must be like"),
        ("version = 1.10", "version: must be text in quotes"),
        ('version = "first"', "must be numbers with points"),
        ('authors = "A"', "did you mean 'author'?"),
    ],
)
def test_a_mod_whose_table_cannot_be_met_is_skipped_with_one_cause(table, cause):
    put("a.toml", patch(table))
    put("broken.toml", "[")
    put("m.toml", "[card.kick]\nsp = 1")
    put("z.toml", BASE)
    (error,) = reports()["a.toml"].errors
    assert cause in error and card("zap").sp == 0


def test_a_circle_is_named_and_takes_down_only_what_leans_on_it():
    for name, need in ["ab", "bc", "cd", "db"]:
        put(f"{name}.toml", f'[mod]\nneeds = ["{need}"]')
    put("e.toml", ZAP)
    found = {file: "".join(mod.errors).replace(".toml", "") for file, mod in reports().items()}
    assert found["b.toml"].endswith("circle: 'b' needs 'c' needs 'd' needs 'b'")
    assert found["d.toml"].endswith("circle: 'd' needs 'b' needs 'c' needs 'd'")
    assert found["a.toml"].endswith("needs 'b', which was skipped")
    assert loader.load_catalog().mods == ("e.toml",)


def test_turning_a_mod_off_and_on_takes_its_dependants_and_its_zip_along():
    put("a.toml", patch())
    put("z/mod.toml", BASE)
    put("z.zip", zipped({"mod.toml": BASE}))
    said = content("off", "sea legs").stdout
    assert said == "Sea Legs is now off.\na.toml is now skipped, 1 error.\n"
    assert states() == {"z": "off", "a.toml": "broken", "z.zip": "passed over"}
    assert "which is turned off" in loader.load_catalog().skipped[0] and not card("zap")
    assert reports()["a.toml"].adds == {}
    assert "same mod as 'z'" in content("on", "z.zip").stderr
    assert "unknown mod 'q'" in content("on", "q").stderr
    content("on", "z")
    assert card("zap").sp == 9


def test_a_broken_mod_that_is_off_shows_its_errors_and_troubles_no_start():
    put("a.toml", "[")
    content("off", "a")
    assert loader.load_catalog().warnings == ()
    assert "not valid TOML" in content("mods").stdout


def test_a_check_takes_needs_from_beside_the_mod_or_from_the_installed(tmp_path):
    mod = put("work/patch/mod.toml", patch(), tmp_path).parent
    assert "not installed" in content("check", mod).stderr
    put("z.toml", BASE)
    checked = content("check", mod)
    assert checked.exit_code == 0
    assert "card.zap: changes sp of the one in 'Sea Legs'" in checked.stdout
    put("work/sea_legs-2.zip", zipped({"a.toml": BASE.replace("damage", "damge")}), tmp_path)
    checked = content("check", mod)
    assert (checked.exit_code, "sea_legs-2.zip" in checked.stderr) == (1, True)


def test_two_folders_load_once_only_if_they_give_one_name():
    put("a/mod.toml", ZAP)
    put("b/mod.toml", ZAP)
    assert loader.load_catalog().mods == ("a", "b")
    put("a/mod.toml", BASE)
    put("b/mod.toml", BASE + "sp = 1")
    assert loader.load_catalog().mods == ("Sea Legs",)
    assert "change its [mod] name" in loader.load_catalog().warnings[0]
