import codecs
import re
import shutil
from pathlib import Path

import pytest

from arco_tui.content import loader
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.fighters import Enemy
from arco_tui.games.arena.events import Hurt
from arco_tui.journal.replay import Replay
from arco_tui.journal.starting import start_run
from tests.scene import Scene

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = DOCS / "examples" / "sea_legs"
TEXT = (EXAMPLE / "sea_legs.toml").read_text("utf-8")


def install(name, text):
    file = loader.mods_folder() / name / "mod.toml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    return file


@pytest.fixture(scope="module")
def modded():
    return loader.with_mods([EXAMPLE])


def test_the_guide_shows_the_example_whole():
    assert TEXT in (DOCS / "modding.md").read_text("utf-8")


def test_the_example_adds_and_overrides(modded, catalog):
    assert (modded.mods, modded.skipped) == (("sea_legs",), ())
    assert modded.get(Card, "belaying_pin+").text == "X+3 damage. Vs Grounded: stun 1."
    kick = modded.get(Card, "kick")
    assert (kick.sp, kick.effect) == (15, catalog.get(Card, "kick").effect)
    assert modded.get(Enemy, "bosun").art[1] == "~(o.o)"

    scene = Scene(["trip", "belaying_pin", "kick"], enemies=["bosun"], catalog=modded)
    for id, faces in (("trip", ()), ("belaying_pin", (3,)), ("kick", (4,))):
        scene.play(id, *faces)
    hurts = {hurt.source: hurt.amount for hurt in scene.happened(Hurt)}
    assert hurts.items() >= {"Belaying Pin": 4, "Kick": 5, "All Hands": 4}.items()


def test_a_modded_run_is_marked_and_replays_without_the_mod():
    shutil.copytree(EXAMPLE, loader.mods_folder() / "sea_legs")
    with start_run(loader.load_catalog(), "mods")[0] as session:
        session.play("go 1")
    shutil.rmtree(loader.mods_folder())
    assert "all_hands" not in loader.load_catalog().all(Combo)
    replay = Replay(session.file)
    assert "modded" in replay.marks
    assert replay.game_at(1).view() == session.game.view()


def shouted(text):
    lines = [
        line.upper()
        if re.match(r"\[|school|slots|stunt|effect|recipe|deck|rule|height", line)
        else line
        for line in text.splitlines()
    ]
    return "\n".join(lines).replace("|X", " | X").replace("DAMAGE", " DAMAGE ")


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-16"),
        shouted(TEXT).encode(),
        TEXT.replace(" = ", " =\xa0")
        .replace("bones", "ｂｏｎｅｓ")
        .replace("Belaying Pin", "")
        .encode(),
    ],
    ids=["bom and crlf", "utf-16", "case and spaces", "pasted, with an empty name"],
)
def test_a_mod_reads_the_same_however_it_was_saved(modded, saved):
    def printed(catalog):
        return [(each.id, each.name, each.text, getattr(each, "art", ())) for each in catalog]

    assert printed(loader.with_mods([install("saved", saved)])) == printed(modded)


def test_every_mistake_is_reported_at_once_with_its_file_entry_and_nearest_word():
    file = install(
        "typos",
        """
        [card.a]
        efect = "damage|3"
        school = "bnoes"
        rank = 9
        slots = 4
        upgrade = { sp = 1 }
        [card.b]
        effect = "damge|3"
        stunt = "gladus"
        [card.c]
        effect = "repeat 12:repeat 12:damage|1, might|1"
        [enemy.d]
        deck = ["kick"]
        [gems.e]
        """,
    )
    problems = [str(problem).removeprefix(f"{file}: ") for problem in loader.check(file.parent)]
    assert sorted(problems) == [
        "card.a: rank: must be at most 6",
        "card.a: school: unknown word 'bnoes'; did you mean 'bones'?",
        'card.a: slots: needs quotes: "4" is that face, and "+4" is at least that',
        "card.a: unknown field 'efect'; did you mean 'effect'?",
        "card.b: effect: unknown verb 'damge'; did you mean 'damage'?",
        "card.b: stunt: unknown stunt 'gladus'; did you mean 'gladius'?",
        "card.c: effect: 'might' needs a duration before it, such as this_turn:",
        "card.c: effect: with its repeats this is more than 60 actions",
        "enemy.d: hp: is missing",
        "gems: unknown table 'gems'; did you mean 'gem'?",
    ]


def test_every_mistake_within_one_effect_is_reported():
    file = install("typos", '[card.a]\neffect = "damge|3, draw|1, 6:stnu|1"')
    assert [problem.cause for problem in loader.check(file)] == [
        "effect: unknown verb 'damge'; did you mean 'damage'?",
        "effect: unknown verb 'stnu'; did you mean 'stun'?",
    ]


def test_broken_mods_are_skipped_and_the_rest_still_load():
    install("a", "[card.kick\n")
    install("b", "[card.kick]\nsp = 99")
    install("c", "x = " + "[" * 5000)
    install("d", b"#" * 1_000_001)
    install("e", b"\x00\x81\xff")
    catalog = loader.load_catalog()
    assert (catalog.mods, catalog.get(Card, "kick").sp) == (("b",), 99)
    causes = ["not valid TOML", "nests too deeply", "larger than", "is not text"]
    assert [cause in message for cause, message in zip(causes, catalog.skipped, strict=True)] == [
        True
    ] * 4


def test_the_kept_catalog_is_the_built_one_until_a_file_changes_or_it_is_damaged(home, catalog):
    assert loader.load_catalog() is catalog
    recalled = loader.load_catalog()
    assert recalled is not catalog
    assert (recalled, recalled.fingerprint) == (catalog, catalog.fingerprint)
    assert [*recalled.with_needs(Card, ["kick"])] == [*catalog.with_needs(Card, ["kick"])]
    (kept,) = (home / "cache").iterdir()
    kept.write_bytes(kept.read_bytes().replace(b"damage|5", b"damage|6"))
    assert loader.load_catalog() is catalog
    install("late", "[card.kick]\nsp = 1")
    assert loader.load_catalog().get(Card, "kick").sp == 1


def test_what_would_stop_play_or_spoil_a_save_is_refused_at_load():
    effect = "guard_high|1, " * 35 + "heal|1"
    combo = f'{{ name = "Long", attacks = 2, hype = 1, effect = "{effect}" }}'
    mod = f"""
        event.there.options = [{{ label = "On", effect = "gold|1, event|back" }}]
        event.back.options = [{{ label = "On", effect = "repeat 2:event|there" }}]
        event.fine.options = [{{ label = "On", effect = "event|fine" }}, {{ label = "Out" }}]
        archetype.monk.suggested = ["fire", "fire"]
        archetype.druid.hero_name = "Seventeen Letters"
        archetype.wizard.deck = []
        tuning.standard.basics = []
        act.coast.number = 1
        wine.deep.effect = "{"odd:" * 8}shield|1"
        card.kick.effect = "{"all:" * 8}damage|1"
        service.again = {{ at = "shop", effect = "hp>0:shop" }}
        combo.twin.recipe = ["punch", "punch"]
        enemy.bosun = {{ hp = 9, deck = ["kick"], combo = {combo} }}
        enemy.droplet = {{ flavour = "{"a" * 2000}", rule = "might|1" }}
    """
    causes = {problem.entry: problem.cause for problem in loader.check(install("bad", mod))}
    wanted = {
        "event.there": "circle",
        "event.back": "circle",
        "archetype.monk": "two different callings",
        "archetype.druid": "1 to 16 characters",
        "tuning.standard": "'wizard' needs a deck",
        "act.coast": "'harbour' has the same one",
        "wine.deep": "too deeply nested",
        "card.kick": "more than 60 actions",
        "service.again": "cannot open a camp or a shop",
        "combo.twin": "'pummel' has the same one",
        "enemy.bosun": "combo.effect",
        "enemy.droplet": "printed text comes out too long",
    }
    assert causes.keys() == wanted.keys()
    assert all(words in causes[entry] for entry, words in wanted.items()), causes


@pytest.mark.parametrize(
    ("written", "meant"), [("4+", "+4"), ("≥4", "+4"), ("≤4", "-4"), ("<= 2 | 5-", "-2|-5")]
)
def test_a_slot_may_be_written_as_a_card_prints_it(written, meant):
    install("copied", f'[card.jab_x]\nslots = "{written}"\neffect = "damage|X"')
    assert loader.load_catalog().get(Card, "jab_x").slots == meant


@pytest.mark.parametrize(
    ("slots", "effect", "missing"),
    [
        ("", "damage|X+1", "X"),
        ("any", "damage|X+Y", "Y"),
        ("any", "Y>3:stun|1", "Y"),
        ("", "grounded:damage|1, else:repeat X:damage|1", "X"),
        ("", "this_round:on_attacked:damage|X", ""),
        ("pair", "damage|X+Y", ""),
    ],
)
def test_a_card_reads_only_the_dice_that_it_takes(slots, effect, missing):
    problems = loader.check(install("dice", f'[card.c]\nslots = "{slots}"\neffect = "{effect}"'))
    assert [each.cause.split(" is the die")[0] for each in problems] == [
        f"effect: {face}" for face in missing
    ]
