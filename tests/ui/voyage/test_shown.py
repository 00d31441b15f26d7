"""The rooms with no player, as a replay has them: what was chosen, and whether all of it fits."""

from functools import partial

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.kit import Gear, Gem, Pack, RareDie, Wine
from arco_tui.content.schemas.voyage import Event, Service
from arco_tui.games.arena.faces import card_view
from arco_tui.journal.starting import start_run
from arco_tui.run import stops
from arco_tui.run.viewing import item_view
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look
from arco_tui.ui.scenes.base import Scene, SceneSwitcher
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.scenes.voyage.pile import Offer, Pile
from arco_tui.ui.widgets.card import LEAST_WIDTH, CardFace, paint_card
from arco_tui.ui.widgets.item import ItemFace, paint_item
from tests.ui.voyage.harbour import harbour, new_run
from tests.ui.widgets.hosting import Host, hosting


class Watching(Host):
    def __init__(self):
        self.scenes, self.moves = SceneSwitcher(playable=False), []
        super().__init__(self.scenes)

    def on_scene_moved(self, event: Scene.Moved):
        self.moves += event.moves


async def show(game, run):
    scene = await game.screen.scenes.show(Snapshot(run), (), fresh=True)
    await game.settle()
    return scene


@pytest.fixture
def run(catalog):
    with start_run(catalog, "events")[0] as session:
        return session.game.clone()


def stopped_at(run, stop, *needs):
    for kind, id in needs:
        run.define(kind, id)
    run.state = replace(run.state, stop=stop)
    return run.clone()


async def test_a_replay_shows_what_was_chosen_and_changes_nothing():
    chosen = {
        "draft": ["take 2", "leave"],
        "treasure": ["take 2"],
        "shop": ["buy 1", "remove 7", "leave"],
        "camp": ["rest", "upgrade 1"],
        "event|toll": ["choose 3"],
        "upgrade": ["pick 1"],
    }
    async with hosting(Watching(), catalog=harbour()) as game:
        for room, moves in chosen.items():
            with new_run(room) as session:
                session.play("go 1")
            for move in moves:
                scene = await show(game, session.game)
                assert "chosen" not in game.text
                scene.foretell(move)
                assert "✓ chosen" in await game.send(), (room, move)
        await game.press("enter")
        assert game.screen.moves == []


async def test_every_shipped_event_fits_with_its_story_and_options_whole(catalog, run):
    async with hosting(Watching()) as game:
        for event in catalog.all(Event).values():
            offered = range(len(event.options))[: event.offer or None]
            outcome = max((each.outcome for each in event.options), key=len)
            scenes = [stops.Scene(event.id, tuple(offered))]
            for stop in scenes + [stops.Aftermath(event.id, outcome)] * (len(outcome) > 150):
                view = (await show(game, stopped_at(run, stop, (Event, event.id)))).stop
                text = " ".join(game.text.split())
                for words in (
                    view.text,
                    *(part for o in view.options for part in (o.label, o.text)),
                ):
                    assert words in text, event.id


def test_an_option_states_its_condition_once_and_names_a_curse_as_one(catalog, run):
    cursed = 0
    for event in catalog.all(Event).values():
        stop = stops.Scene(event.id, tuple(range(len(event.options))))
        for option in stopped_at(run, stop, (Event, event.id)).view().stop.options:
            assert not option.text.startswith("Only"), event.id
            for curse in (card for card in option.cards if card.pool == "curse"):
                assert f"the curse {curse.name}" in option.text
                cursed += 1
    assert cursed


def text_is_cut(good, lines):
    """A long name may be shortened, and so may the stunt on the lower edge."""
    shortened = [line[1:].partition("…")[0].strip() for line in lines[1:-1] if "…" in line]
    return any(line not in good.name and "…" not in good.text for line in shortened)


def goods_of(catalog):
    items = [
        item_view(catalog, e) for kind in (Gem, Gear, Wine) for e in catalog.all(kind).values()
    ]
    return [card_view(catalog, id) for id in catalog.all(Card)], items


def test_every_shipped_card_and_item_is_whole_on_the_narrowest_shelf(catalog):
    cards, items = goods_of(catalog)
    cut, paint_ware = [], partial(paint_item, catalog=catalog, look=Look())
    for goods, face, paint in ((cards, CardFace, paint_card), (items, ItemFace, paint_ware)):
        for good in goods:
            for note in (("", ""), ("★ new combo", "hype")):
                canvas = Canvas(LEAST_WIDTH, Offer([good], note=note).least_height)
                paint(canvas, face(good, note=note))
                cut += [good.name] * text_is_cut(good, canvas.lines())
    assert not cut


@pytest.mark.parametrize(("id", "colour"), [("green_vial", "#62b356"), ("red_shard", "#d8453f")])
def test_an_item_named_for_a_colour_is_drawn_in_it(catalog, id, colour):
    face = ItemFace(item_view(catalog, catalog.get(Gem, id)))
    paint_item(canvas := Canvas(24, 14), face, catalog, Look())
    assert colour in str(canvas.sheet.inks)


async def test_the_wordiest_and_the_fullest_rooms_fit_the_smallest_window(catalog, run):
    cards, items = (
        sorted(goods, key=lambda good: -Offer([good]).least_height) for goods in goods_of(catalog)
    )
    cards = [card for card in cards if not card.upgraded and card.pool not in ("enemy", "token")]
    gems = [item for item in items if item.kind == "gem" and not item.boss]
    prizes = [item for item in items if item.boss][:3]
    learnable = (combo for combo in catalog.all(Combo).values() if not combo.classic)
    combos = sorted(learnable, key=lambda combo: -len(item_view(catalog, combo).text))[:3]
    dice = sorted(catalog.all(RareDie).values(), key=lambda die: -len(die.text))[:3]
    services = [each for each in catalog.all(Service).values() if each.at == "shop"]
    packs = [[share.card for share in pack.cards] for pack in catalog.all(Pack).values()]
    packs.sort(key=lambda ids: -max(len(card_view(catalog, id).brief) for id in ids))
    needs = [*((Card, each.id) for each in cards[:7]), *((Gem, each.id) for each in gems[:5])]
    needs += [(Card, id) for ids in packs[:3] for id in ids]
    needs += [(Gem, each.id) for each in prizes]
    needs += [(type(each), each.id) for each in (*combos, *dice, *services)]

    def wares(kind, goods):
        return tuple(stops.Ware(kind, each.id, 100) for each in goods)

    rooms = [
        stops.Treasure(wares("gem", gems[:3])),
        stops.Treasure(wares("gem", prizes)),
        stops.Treasure(wares("combo", combos)),
        stops.Treasure(wares("die", dice)),
        stops.Draft(tuple(stops.Offer("Pack", (*ids, cards[0].id)[::-1]) for ids in packs[:3])),
    ]
    async with hosting(Watching()) as game:
        for stop in rooms:
            scene = await show(game, stopped_at(run, stop, *needs))
            assert not scene.shelf.max_scroll_y, game.text
            piles = [pile for pile in scene.query(Pile) if pile.value.goods]
            assert len(piles) >= 3
            for pile in piles:
                good, lines = pile.value.goods[-1], pile.canvas.lines()
                top = max(y for y, line in enumerate(lines) if line.startswith(tuple("╭┏┌╔")))
                foot = max(y for y, line in enumerate(lines) if line.startswith(tuple("╰┗└╚")))
                assert not text_is_cut(good, lines[top : foot + 1]), game.text

        shelves = wares("card", cards[:5]) + wares("gem", gems[:5])
        signs = wares("combo", combos[:1]) + wares("die", dice[:1]) + wares("service", services)
        scene = await show(game, stopped_at(run, stops.Shop(shelves + signs, 100)))
        assert not scene.shelf.max_scroll_y, game.text
        assert game.text.count("✗ 100 gold") == 15, game.text
        for ware in scene.stop.wares:  # a face that is cut has its whole text in the details
            text = (ware.card or ware.combo or ware.item).text
            assert text in " ".join(" ".join(game.lines[-3:-1]).split()), game.text
            await game.press("right")

        bazaar = stops.Shop(wares("card", cards[:7]) + wares("gem", gems[:5]), 25)
        await show(game, stopped_at(run, bazaar))
        assert "Leave the shop" not in game.text
        assert "Leave the shop" in await game.press("end")
