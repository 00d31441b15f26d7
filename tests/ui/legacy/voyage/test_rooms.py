from random import Random

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.cards import Stunt
from arco_tui.content.schemas.voyage import Event
from arco_tui.journal.starting import start_run
from arco_tui.run.stops import Aftermath, Scene
from arco_tui.ui.legacy.page import Page
from arco_tui.ui.legacy.sight import Sight
from arco_tui.ui.legacy.stage import Theatre
from tests.ui.legacy.driving import SIZES, Driver, shown
from tests.ui.legacy.voyage import harbour
from tests.ui.legacy.voyage.harbour import deck_of, in_port, in_room, run_of

ROOMS = {
    "draft": "draft",
    "shop": "shop",
    "camp": "lose_hp|20, camp",
    "treasure": "treasure",
    "event": "event|toll",
    "picking": "upgrade",
}


def place_of(game, name):
    stop = run_of(game).stop
    return str([each.name for each in getattr(stop, "offers", None) or stop.wares].index(name) + 1)


class Watching(Page):
    """A stage with no player, as a replay has it."""

    def __init__(self, ui, game):
        super().__init__(ui)
        self.focus = self.theatre = Theatre(ui)
        self.theatre.show(Sight(game))

    def paint(self, canvas):
        self.theatre.paint(canvas.part(0, 0, None, canvas.height - 1))


@pytest.mark.parametrize("room", ROOMS)
def test_each_room(room):
    in_room(ROOMS[room]).snapshot(f"room-{room}")


def test_a_pack_names_its_combos_and_upgrades_and_joins_the_deck():
    game = in_room("draft")
    game.press(place_of(game, "Brawl"))
    assert "Opens Man Overboard: ☼Kick › ☼Throw" in game.text
    assert "Upgraded: 8 damage" in game.press("i").text
    assert deck_of(game.press("escape", "enter"))[-3:] == ["Heave", "Heave", "Stomp"]
    assert "Heave joins your deck ×2. Stomp joins your deck." in game.text


def test_a_card_helps_the_combos_that_ask_for_a_wider_stunt_than_its_own(monkeypatch):
    world = [replace(e, stunt="cross") if e.id.startswith("hook") else e for e in harbour._WORLD]
    cross = Stunt(id="cross", name="Cross", counts_as="punch")
    monkeypatch.setattr(harbour, "_WORLD", [*world, cross])
    game = in_room("draft")
    assert "Helps to land One-Two" in game.press(place_of(game, "Hook")).text


@pytest.mark.parametrize("room", ["draft", "treasure", "shop"])
def test_leaving_something_behind_is_deliberate(room):
    game = in_room(room).press("escape", "escape", "e", "e", "enter")
    assert run_of(game).scene == room
    view = run_of(game.press("e", "down", "enter"))
    assert (view.scene, len(view.deck), view.gold) == ("map", 8, 30)


def test_a_mashed_enter_does_not_run_through_the_next_reward():
    game = in_room("draft, draft").press("enter").press("enter", "enter", gap=0.1)
    assert run_of(game).scene == "draft"


def test_the_shop_sells_and_says_why_it_will_not():
    game = in_room("shop")
    game.press(place_of(game, "Comet"), "enter")
    assert "Comet: needs 30 more gold." in game.text
    game.click("Pearl")
    assert run_of(game).gold == 10
    assert [gem.name for gem in run_of(game).kit.worn[0].gems] == ["Pearl"]
    assert "Pearl: sold." in game.press("enter").text
    assert run_of(game.press("e")).scene == "map"


def test_a_removal_can_be_cancelled_and_is_sold_once():
    game = in_room("gold|50, shop").press("up", "enter")
    assert "Remove a card: 25 gold" in game.lines[2]
    assert run_of(game.press("escape")).gold == 80
    game.press("enter", "down", "enter")
    assert (deck_of(game).count("Boot"), run_of(game).gold) == (2, 55)
    assert "once a shop" in game.press("enter").text


def test_a_camp_heals_what_it_says():
    game = in_room(ROOMS["camp"])
    assert "from 30 to 45 of 50 HP" in game.text
    assert run_of(game.press("enter")).hp == 45


def test_an_unhurt_hero_is_steered_to_an_upgrade_and_shown_both_sides_of_it():
    game = in_room("camp").press("1", "enter", "enter")
    assert run_of(game).scene == "camp"
    game.press("2", "enter")
    assert "Now: 2 damage." in game.text
    assert "Upgraded: 4 damage." in game.text
    assert deck_of(game.press("escape", "enter", "enter")).count("Jab+") == 1


def test_treasure_says_whether_it_fits():
    game = in_room("gain_gem|pearl, treasure")
    assert "all your sockets are full" in game.text
    assert "you can wear it at once" in game.press("right").text
    assert run_of(game.press("enter")).kit.worn[1].gear.name == "Gaff"


def test_an_event_from_its_options_to_its_aftermath():
    game = in_room("event|toll")
    assert "Somebody's grit" in game.press("i").text
    assert run_of(game.press("escape", "2", "enter")).gold == 30
    game.click("Pay")
    for told in ("The chain sinks.", "You pay 10 gold.", "You gain Pearl."):
        assert told in game.text
    assert run_of(game.press("enter")).scene == "map"


@pytest.mark.parametrize(
    ("effect", "fate"),
    [
        ("upgrade", "upgraded"),
        ("remove", "gone for good"),
        ("transform", "a random card"),
        ("duplicate", "one more"),
    ],
)
def test_a_picker_shows_what_would_become_of_the_card(effect, fate):
    faces = "\n".join(in_room(effect).lines[2:12])
    assert fate in faces
    assert ("Jab+" in faces) == (effect == "upgrade")


def test_a_draft_keeps_its_heading_beside_the_news():
    assert "You gain 5 gold. Take one pack, or none." in in_room("gold|5, draft").text


def test_an_option_states_its_condition_once_and_names_a_curse_as_one(catalog):
    with start_run(catalog, "events")[0] as session:
        run = session.game.clone()
    cursed = 0
    for event in catalog.all(Event).values():
        run.define(Event, event.id)
        run.state = replace(run.state, stop=Scene(event.id, tuple(range(len(event.options)))))
        for option in run.view().stop.options:
            assert not option.text.startswith("Only"), event.id
            for curse in (card for card in option.cards if card.pool == "curse"):
                assert f"the curse {curse.name}" in option.text
                cursed += 1
    assert cursed


def test_the_picking_of_a_card_can_be_backed_out_of():
    game = in_room("event|toll").press("3", "enter")
    assert "The Toll: remove a card" in game.text
    assert "Jettison" in game.press("escape").text
    assert deck_of(game.press("3", "enter", "enter")).count("Jab") == 4


@pytest.mark.parametrize(
    ("room", "move"),
    [
        *(("draft", "take 2"), ("draft", "leave"), ("treasure", "take 2")),
        *(("shop", "buy 1"), ("shop", "remove 7"), ("shop", "leave")),
        *(("camp", "rest"), ("camp", "upgrade 1"), ("event", "choose 3"), ("picking", "pick 1")),
    ],
)
def test_a_replay_shows_what_was_chosen_and_changes_nothing(room, move):
    game = in_room(ROOMS[room])
    session = game.ui.top.session
    game.ui.open(watching := Watching(game.ui, session.game))
    assert "chosen" not in game.text
    watching.theatre.stage.foretell(move)
    assert "✓ chosen" in game.text
    game.press("enter", "e", "enter", "enter")
    assert (session.step, game.ui.top) == (1, watching)


@pytest.mark.parametrize("size", SIZES)
def test_every_shipped_event_fits_with_its_story_and_options_whole(catalog, size):
    game = Driver(size=size)
    with start_run(catalog, "events")[0] as session:
        run = session.game.clone()
    for event in catalog.all(Event).values():
        run.define(Event, event.id)
        offered = range(len(event.options))[: event.offer or None]
        stops = [Scene(event.id, tuple(offered))]
        stops += [Aftermath(event.id, each.outcome) for each in event.options if each.outcome]
        for stop in stops:
            run.state = replace(run.state, stop=stop)
            game.ui.pages[:] = [Watching(game.ui, run)]
            view = run.view().stop
            assert view.text.split()[-1] in game.text
            assert all(option.label in game.text for option in view.options), event.id


@pytest.mark.parametrize("size", [*SIZES, (121, 36), (80, 50), (190, 24)])
def test_random_keys_and_clicks_break_no_room(size):
    luck = Random(str(size))
    keys = ["enter"] * 8 + ["up", "down", "left", "right", "tab"] * 2 + list("12390edgvmiu?")
    kit = "gain_gem|pearl, gain_gem|amber, gain_gear|harpoon, gain_gear|gaff, wine|2"
    game = in_port(f"{kit}, gold|40, draft, shop, camp, event|toll, treasure", size=size)
    for _ in range(150):
        if luck.random() < 0.2:
            game.click((luck.randrange(size[0]), luck.randrange(size[1] - 1)))
        else:
            game.press(
                "escape" if len(game.ui.pages) > 1 and luck.random() < 0.3 else luck.choice(keys)
            )
    assert run_of(game).floor >= 1


async def test_through_every_room_by_key_in_the_real_app():
    game = in_port("draft, shop, camp, treasure, event|toll")
    async with game.piloted() as pilot:
        for expected, keys in (
            ("King Crab", ["enter"]),
            ("Take one pack", ["enter"]),
            ("Leave the shop", ["e", "2", "enter"]),
            ("light a fire", ["enter", "enter"]),
            ("You now have", ["enter"]),
            ("The Toll", ["enter", "enter", "d"]),
            ("Combo book", ["g"]),
            ("Gear and Gems", ["v"]),
            ("Wine: 0 of 3", ["escape"]),
            ("floor 1", []),
        ):
            assert expected in shown(pilot)
            await pilot.press(*keys)


@pytest.mark.parametrize("room", ["draft", "shop", "camp", "treasure", "event"])
def test_a_first_time_hint_covers_nothing_but_the_frames_edge(room):
    game = in_port(ROOMS[room])
    game.ui.settings.hints = True
    hinted = game.press("enter").lines
    game.ui.say("")
    (covered,) = [line for line, was in zip(game.lines, hinted, strict=True) if line != was]
    assert covered.startswith("╰")
    assert not any(map(str.isdecimal, covered))
