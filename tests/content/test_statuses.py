"""Statuses that a mod defines, from its TOML to the fight, the screen's words, logs and bots."""

import shutil
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arco_tui.bots import coach
from arco_tui.bots.drafting import Deck, Needs
from arco_tui.bots.taste import Taste
from arco_tui.bots.worth import worth
from arco_tui.content import loader
from arco_tui.content.build import build
from arco_tui.content.catalog import Catalog
from arco_tui.content.language import words
from arco_tui.content.language.describe import Describer, describe_only
from arco_tui.content.language.prices import prices
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.statuses import Status, statuses_in
from arco_tui.content.sources import Entry
from arco_tui.games.arena import narrate
from arco_tui.games.arena.events import Hurt, Stacked
from arco_tui.journal.errors import LogError
from arco_tui.journal.replay import Replay
from arco_tui.journal.verify import verify
from arco_tui.lines import questions
from arco_tui.ui.art.words import unstyled
from arco_tui.ui.scenes.arena.topics import fight_topics
from arco_tui.ui.text import entries, fighters
from arco_tui.wording.compendium import search
from arco_tui.wording.glossary import with_statuses
from tests.content.test_mods import install
from tests.journal import logs
from tests.scene import Scene, card, dummy

STATUSES = {
    "burning": {"sign": "♨", "passive": "on_turn_start:lose_hp|stacks"},
    "soaked": {"sign": "≈", "most": 5, "passive": "frailty|stacks*10"},
    "fury": {"sign": "!", "helpful": True, "fade": "never", "passive": "might|stacks"},
    "ward": {"sign": "+", "helpful": True, "fade": "All", "fade_at": "turn_start"}
    | {"stacking": "highest", "passive": "armour|stacks"},
    "thorns": {"sign": "†", "helpful": True, "fade": "half", "stacking": "replace"}
    | {"passive": "on_hit:(damage|stacks, self:reduce|thorns|1)"},
    "sea_sick": {"sign": "~", "most": 1, "passive": "once:on_hit:lose_hp|7"},
    "loop": {"sign": "o", "passive": "on_hurt:(lose_hp|1, self:give|loop|1)"},
    "token": {"sign": "*", "fade": 2},
}


def built(*more, **statuses):
    """Only these entries, which is far quicker than a mod on top of all the content."""
    problems = []
    made = [Entry(table="status", id=id, fields=f, file="mod.toml") for id, f in statuses.items()]
    made += [Entry(table=t, id=id, fields=f, file="mod.toml") for t, id, f in more]
    return build(made, problems), " ".join(map(str, problems))


@cache
def modded():
    mod, problems = built(**STATUSES)
    assert not problems
    return Catalog([*loader.builtin(), *mod], {**loader.builtin().named, **mod.named})


def scene_of(*effects, **options):
    """A scene in which a card of each effect has been played, with `hand` still to play."""
    ids = [card(effect) for effect in effects]
    scene = Scene([*ids, *options.pop("hand", ())], catalog=modded(), **options)
    scene.game.define_every(Status)
    for id in ids:
        scene.play(id)
    return scene


def borne(scene, who=1):
    return {id: each.stacks for id, each in scene.foe(who).statuses.items() if each.stacks}


@pytest.mark.parametrize(
    ("id", "gifts", "stacks"),
    [
        ("burning", (2, 3), 5),
        ("burning", (999, 5), 999),
        ("soaked", (4, 3), 5),
        ("ward", (4, 2), 4),
        ("thorns", (4, 2), 2),
        ("thorns", (4, 0), 4),
    ],
)
def test_it_stacks_as_it_says(id, gifts, stacks):
    assert borne(scene_of(*(f"give|{id}|{n}" for n in gifts))) == {id: stacks}


@pytest.mark.parametrize(("aim", "who"), [("self", 0), ("foe", 1)])
def test_it_fades_as_it_says_on_either_side(aim, who):
    ids = ("soaked", "fury", "ward", "thorns", "token")
    scene = scene_of(*(f"{aim}:give|{id}|5" for id in ids))
    scene.do("pass")
    assert borne(scene, who) == {"soaked": 4, "fury": 5, "thorns": 2, "token": 3}


def test_its_triggers_act_on_the_bearer_before_it_fades_and_in_a_lost_turn_too():
    scene = scene_of("give|burning|3, stagger, self:give|burning|3", enemies=[dummy("damage|9")])
    scene.do("pass")
    assert (scene.lost(1), scene.lost(), borne(scene)) == (3, 2, {"burning": 2})
    scene.give(0, staggered=1)
    scene.do("pass")
    assert (scene.lost(1), scene.lost(), borne(scene, 0)) == (3 + 2 + 1, 2 + 1 + 18, {})


def test_what_another_trigger_gives_at_a_turns_start_does_not_fade_at_once():
    scene = scene_of(passive="on_turn_end:self:give|ward|2", enemies=[dummy("damage|5")])
    scene.do("pass")
    assert (scene.lost(), borne(scene, 0)) == (3, {})
    scene = scene_of("self:give|ward|1", passive="on_turn_start:self:give|ward|1")
    scene.do("pass")
    assert borne(scene, 0) == {"ward": 1}


def test_its_modifiers_follow_its_stacks_and_leave_others_alone():
    scene = scene_of("self:give|fury|3, this_fight:might|1", "damage|1")
    assert scene.lost(1) == 5
    scene = scene_of("self:(give|fury|3, reduce|fury|1)", "damage|1", "self:clear|fury", "damage|1")
    assert [hurt.amount for hurt in scene.happened(Hurt)] == [3, 1]
    assert scene_of("give|soaked|5", "damage|10").lost(1) == 15


def test_effects_count_and_test_it():
    effect = "pierce|foe_stacks(token)*10+stacks(token), foe_has(token):shield|1, has(fury):hype|1"
    scene = scene_of("give|token|2, self:give|token|3", effect)
    assert (scene.lost(1), scene.hero.marks, scene.fight.hype) == (23, {"shield": 1}, 0)
    pack = [dummy(), dummy()]
    scene = scene_of("give|sea sick|1", "all:not foe has(sea sick):pierce|4", enemies=pack)
    assert (scene.lost(1), scene.lost(2)) == (0, 4)


def test_a_card_may_need_it():
    needy = card("shield|1", only="foe_has(sea_sick)")
    scene = scene_of(hand=[needy, gift := card("give|sea_sick|1")], enemies=[dummy(), dummy()])
    assert scene.game.view().hand[0].why_not == "only vs Sea Sick"
    scene.play(gift, target=2)
    assert scene.game.view().hand[0].plays == (((), 2),)


def test_a_trigger_may_answer_the_attacker_and_wear_the_status_off():
    scene = scene_of("give|thorns|2", "repeat 3:damage|1")
    assert (scene.lost(), borne(scene)) == (2 + 1, {})


def test_once_is_once_even_if_the_status_comes_back():
    hit = "give|sea_sick|1, damage|1, clear|sea_sick"
    assert scene_of(hit, hit).lost(1) == 1 + 7 + 1


def test_cleansing_leaves_what_is_helpful():
    assert borne(scene_of("self:(give|fury|1, give|soaked|2)", "cleanse"), 0) == {"fury": 1}


def test_a_passive_that_sets_itself_off_stops_at_the_limit():
    scene = scene_of("give|loop|1", "pierce|1")
    assert (scene.lost(1), borne(scene)) == (1 + 6, {"loop": 1 + 6})


def test_a_newcomer_bears_nothing_of_the_fallen():
    slime = dummy(hp=2, rule="on_death:summon|pit_hound")
    scene = scene_of("give|burning|5", enemies=[slime, dummy()])
    scene.do("pass", "pass")
    assert (scene.foe().enemy, scene.foe().statuses) == ("pit_hound", {})
    assert [hurt.source for hurt in scene.happened(Hurt)].count("Burning") == 1


def test_intents_and_the_pass_are_foreseen_exactly():
    foe = dummy("give|soaked|5, damage|10, give|burning|3")
    scene = scene_of("give|burning|4", enemies=[foe])
    view = scene.game.view()
    assert view.enemies[0].intents[0].text == "Soaked 5, 15 damage, Burning 3"
    assert (view.on_pass.damage, view.on_pass.dealt) == (15 + 3, (("Dummy", 4),))
    scene.do("pass")
    assert (scene.lost(), scene.lost(1)) == (15 + 3, 4)


def test_a_preview_tells_and_shows_it():
    scene = scene_of("give|token|1", hand=[id := card("give|burning|2, clear|token")])
    preview = scene.game.preview(scene.move_for(id))
    assert preview.lines[1:3] == ("Dummy: Burning +2.", "Dummy: Token ends.")
    assert [each.label for each in preview.enemies[0].statuses] == ["Burning 2"]


@pytest.mark.parametrize(
    ("effect", "text", "as_enemy"),
    [
        ("give|soaked|2", "Soaked 2.", "Soaked 2."),
        ("all:give|sea_sick|1", "Sea Sick to all.", "Sea Sick."),
        ("self:give|fury|X", "Gain X Fury.", "Gains X Fury."),
        ("reduce|ward|1", "Remove 1 Ward from it.", "You lose 1 Ward."),
        ("self:clear|soaked", "Lose all Soaked.", "Loses all Soaked."),
        ("damage|2+foe_stacks(soaked)*3", "2 damage, +3 per Soaked on target.", ""),
        ("foe_has(soaked):stun|1", "Vs Soaked: stun 1.", ""),
        ("not has(fury):shield|1", "With no Fury: shield 1.", ""),
        ("stacks(fury)>=3:shield|stacks(fury)", "With 3+ Fury: shield 1 per Fury.", ""),
    ],
)
def test_effects_that_name_it_are_printed(effect, text, as_enemy):
    assert Describer(modded()).text(effect) == text
    assert Describer(modded(), enemy=True).text(effect) == (as_enemy or text)


def test_its_own_text_and_its_price_are_generated():
    assert modded().get(Status, "soaked").text == (
        "Hits taken +10% per stack. Stacks add, up to 5. "
        "Fades by 1 as its bearer's turn ends. Cleanse ends it."
    )
    assert modded().get(Status, "ward").text == (
        "+1 armour per stack. The highest counts. Goes as its bearer's turn starts."
    )
    assert describe_only("has(fury)", modded()) == "only with Fury"
    effect = "give|soaked|1, self:give|fury|1, self:give|soaked|2"
    assert prices(modded(), effect) == ("gain 2 Soaked",)


def test_the_panel_the_inspector_the_compendium_and_plain_mode_explain_it():
    scene = scene_of("give|burning|2, give|soaked|1")
    view, text = scene.game.view(), modded().get(Status, "burning").text
    foe = view.enemies[0]
    assert fighters.statuses(foe)[0] == ("♨ Burning 2", "bad")
    in_ascii = fighters.statuses(fighters.with_ascii_signs(foe), fighters.gist)
    assert [each for each, _ in in_ascii] == ["B2", "≈1"]

    glossary = with_statuses(loader.builtin(), scene.fight.lore)
    topics = {each.id: each for each in fight_topics(view, glossary, {}, 1, set())}
    told = [*map(unstyled, topics["fighter 1"].paragraphs)]
    assert f"♨ Burning: {text}" in told and not any(each.startswith("Burn:") for each in told)

    entry = search(entries.entries(modded()), "burning")[0]
    assert (entry.note, unstyled(entry.explain()[0])) == ("status", text)
    assert f"Burning: {text}" in questions.answer(scene.game, 0, "what is burning")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"sign": "🔥"}, "sign: '🔥' is too wide"),
        ({"sign": "ab"}, "sign: 'ab' is too wide"),
        ({"sign": "\x1b"}, "no control character"),
        ({"sign": "\u0301"}, "that can be seen"),
        ({"sign": "\t"}, "that can be seen"),
        ({"sign": "7"}, "a digit"),
        ({"name": "Poison"}, "'poison' is a built-in word"),
        ({"name": "SOAKED"}, "the status 'soaked' has the same one"),
        ({"name": "Wet Through To The Skin"}, "1 to 16 characters"),
        ({"fade": "al"}, "fade: unknown word 'al'; did you mean 'all'?"),
        ({"fade": 0}, "fade: must be at least 1"),
        ({"fade": True}, "fade: must be a whole number"),
        ({"passive": "lose_hp|stacks"}, "try on_turn_start:"),
        ({"passive": "might|hype"}, "'might' may count only this status's own stacks"),
        ({"passive": "might|stacks(soaked)"}, "only this status's own stacks"),
        ({"passive": "on_fight_start:heal|1"}, "nobody bears a status as a fight starts"),
        ({"passive": "on_hit:give|soked|1"}, "unknown status 'soked'; did you mean 'soaked'?"),
    ],
)
def test_a_mistake_in_a_status_is_named(fields, message):
    assert message in built(soaked={"sign": "≈"}, wet={"sign": "~", **fields})[1]


@pytest.mark.parametrize(
    ("table", "fields", "message"),
    [
        ("card", {"effect": "damage|foe_stacks(soked)"}, "unknown status 'soked'"),
        ("card", {"only": "has(soked)"}, "only: unknown status 'soked'"),
        ("card", {"effect": "damage|stacks"}, "'stacks' is written stacks(STATUS)"),
        ("card", {"effect": "has:damage|1"}, "'has' is written has(STATUS)"),
        ("card", {"effect": "give|soaked"}, "'give' is written give|STATUS|AMOUNT"),
        ("service", {"at": "camp", "effect": "heal|stacks(soaked)"}, "works only in a fight"),
    ],
)
def test_a_mistake_in_naming_one_is_named(table, fields, message):
    assert message in built((table, "it", fields), soaked={"sign": "≈"})[1]


def test_no_status_can_pass_for_a_built_in_one():
    for label, _ in narrate.MARKS.values():
        name = label.split(" {")[0].split(" ×")[0]
        assert "is a built-in word" in built(it={"sign": "*", "name": name})[1]


def test_a_card_brings_into_the_log_the_statuses_that_it_only_asks_about():
    cards = [("card", "a", {"only": "has(x)"}), ("card", "b", {"effect": "has(x):heal|1"})]
    catalog, _ = built(*cards, x={"sign": "*"})
    assert all([each.id for each in catalog.with_needs(Card, id)] == [id, "x"] for id in "ab")


def test_bots_price_it_by_its_passive():
    def price(effect):
        return worth(effect, statuses=statuses_in(modded()))

    assert price("give|burning|4") > price("give|burning|1") > 0 > price("self:give|burning|2")
    assert price("self:give|fury|2") > 0 > price("give|fury|2")
    assert price("clear|fury") > 0 and price("give|soaked|9") == price("give|soaked|5")
    assert price("give|loop|1") > 0


def test_the_coach_gives_each_status_to_the_right_side():
    effects = ("give|burning|3", "self:give|burning|3", "give|fury|2", "self:give|fury|2")
    hand = [card(effect) for effect in effects]
    scene = scene_of(hand=hand, enemies=[dummy("damage|3")])
    scene.do(*coach.tip(scene.game).moves)
    assert (borne(scene), borne(scene, 0)) == ({"burning": 2}, {"fury": 2})


def test_a_card_that_counts_it_is_drafted_for_a_deck_that_gives_it():
    def cards(*effects):
        return [Card(id=each, effect=each).finished(modded()) for each in effects]

    def rating(effect):
        deck = Deck(cards(effect, "damage|3", "shield|2"), modded(), Taste(), Needs(1, 1, ()))
        return deck.rating(*cards("damage|foe_stacks(token)*3"))

    assert rating("give|token|2") > rating("give|soaked|2") + 1


steps = st.sampled_from(
    [
        *("lose_hp|stacks", "damage|stacks", "self:give|a|stacks", "give|b|2", "self:clear|a"),
        *(
            "all:reduce|b|1",
            "discard|1",
            "stagger",
            "end_turn",
            "summon|pit_hound",
            "repeat stacks:heal|1d3",
        ),
    ]
)
passives = st.lists(
    st.builds(
        "{}:{}".format, st.sampled_from(sorted({*words.TRIGGERS} - {"on_fight_start"})), steps
    )
    | st.builds("{}:{}".format, st.sampled_from(["on_turn_start", "on_turn_end", "on_hurt"]), steps)
    | st.builds(
        "{}|{}stacks".format, st.sampled_from(sorted(words.ATTRIBUTES)), st.sampled_from("+-")
    ),
    max_size=3,
).map(", ".join)


@settings(max_examples=25)
@given(passives, passives)
def test_any_sound_status_previews_plays_and_is_priced_on_either_side(one, other):
    statuses = {"a": {"sign": "a", "passive": one}, "b": {"sign": "b", "passive": other}}
    mod, problems = built(
        ("enemy", "pit_hound", {"hp": 1, "deck": "c"}), ("card", "c", {"slots": "any"}), **statuses
    )
    assert not problems
    base, effect = loader.builtin(), "damage|3, give|a|13, self:give|b|2"
    catalog = Catalog([*base, *mod.all(Status).values()], {**mod.named, **base.named})
    id = card(effect)
    scene = Scene([id] * 2, enemies=[dummy(effect), dummy(hp=5)], draw=[id] * 2, catalog=catalog)
    scene.game.define_every(Status)
    for _ in range(8):
        if moves := scene.game.legal_moves():
            scene.game.view()
            assert "⟨" not in "".join(scene.game.tell_all(scene.game.push(moves[0])))
    assert all(0 <= event.stacks <= 999 for event in scene.happened(Stacked))
    assert abs(worth(effect, statuses=statuses_in(catalog))) < 1e6


MOD = """
[status.burning]
sign = "♨"
fade_at = "turn_start"
passive = "might|-stacks, on_turn_start:(lose_hp|stacks, discard|1)"

[archetype.duelist]
passive = "on_turn_start:(give|burning|2, self:give|burning|2)"
"""


def test_a_log_carries_it_and_a_forged_one_is_refused():
    install("fire", MOD)
    catalog = loader.load_catalog()
    file, states = logs.played(logs.run(catalog), 25, undos=20)
    shutil.rmtree(loader.mods_folder())
    assert verify(file, [catalog]).replayed == len(states)
    replay = Replay(file)
    assert all(replay.game_at(step).state == state for step, state in states.items())
    assert replay.game_at(1).view().game.enemies[0].statuses[0].label == "Burning 2"

    honest = file.read_text("utf-8")
    for true, forged, message in [
        ('"status":"burning","stacks"', '"status":"other","stacks"', "has not defined"),
        ('"stacks":2', '"stacks":2000', "999"),
        ("might|-stacks(burning)", "might|-stacks(other)", "has not defined"),
        ("might|-stacks(burning)", "might|((", "cannot be carried out"),
        ('"text":"burning"', '"text":"other"', "has not defined"),
    ]:
        assert true in honest
        file.write_text(honest.replace(true, forged), "utf-8")
        logs.forge(file, logs.records(file))
        with pytest.raises(LogError, match=message):
            verify(file, [loader.builtin()])
