"""Learning, forgetting and rehearsing combos, and the packs that bring a classic within reach."""

from collections import Counter

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.content.schemas.voyage import Act, Room
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.state import Repertoire
from arco_tui.lines import voyage
from arco_tui.run import repertoire
from tests.run.voyage import LEARNED, carry_out, changed, choose, moves, pinned, start, win_fight

COMBOS = pinned().all(Combo)


def test_a_hero_starts_with_its_archetypes_combos_and_takes_them_into_a_fight():
    run, own = start("bout"), pinned().get(Archetype, "duelist").combos
    assert run.hosted.state.repertoire == Repertoire(own)
    for book in (run.view().combos, run.hosted.view().combos):
        assert {each.id for each in book if not each.classic} == set(own)
        assert all(each.makeable for each in book)


@pytest.mark.parametrize("seed", "abc")
def test_a_lesson_offers_combos_that_are_new_and_teaches_the_one_taken(seed):
    run = start("learn|3", seed)
    known, offered = run.state.repertoire.known, [ware.id for ware in run.state.stop.wares]
    assert (run.scene, len(set(offered) & set(LEARNED) - set(known))) == ("treasure", 3)
    assert voyage.describe(run.view())[0] == "A lesson: learn one combo, or none."
    run.play("take 2")
    assert run.state.repertoire.known == (*known, offered[1])


def test_an_elite_and_each_boss_but_the_last_teach_a_combo():
    run = start(pinned().get(Room, "elite").effect)
    win_fight(run)
    while run.scene != "treasure" or run.state.stop.wares[0].kind != "combo":
        run.play("leave")
    assert {ware.kind for ware in run.state.stop.wares} == {"combo"}
    assert all("learn|" in act.after for act in list(pinned().all(Act).values())[:-1])


def test_a_combo_that_the_deck_can_make_is_the_likelier_lesson():
    run = start().state
    taught = Counter(repertoire.lessons(run, 1, Luck(seed))[0].id for seed in range(600))
    can = set(LEARNED) & repertoire.makeable(run) - set(run.repertoire.known)
    cannot = set(LEARNED) - repertoire.makeable(run)
    rates = [sum(taught[id] for id in ids) / len(ids) for ids in (can, cannot)]
    assert rates[0] > 4 * rates[1] > 0


def test_a_seventh_combo_takes_the_place_and_the_levels_of_one_that_is_known():
    full = Repertoire(LEARNED[:6], (LEARNED[0], LEARNED[1], "pummel"))
    run = start(f"teach|{LEARNED[6]}, gold|7", repertoire=full, gold=0)
    assert (run.scene, moves(run)) == ("event", [f"choose {n}" for n in range(1, 8)])
    kept = run.clone()
    kept.play("choose 7")
    assert (kept.state.repertoire, kept.state.gold) == (full, 7)
    run.play("choose 1")
    assert run.state.repertoire == Repertoire(LEARNED[1:7], (LEARNED[1], "pummel"))


def test_there_is_nothing_to_forget_for_a_known_combo_a_classic_or_with_room_to_spare():
    full = Repertoire(LEARNED[:6])
    run = start(f"teach|{LEARNED[0]}, teach|pummel", repertoire=full)
    assert (run.scene, run.state.repertoire) == ("map", full)
    carry_out(run, f"this_run:repertoire|1, teach|{LEARNED[6]}")
    assert (run.state.repertoire.known, run.view().repertoire) == (LEARNED[:7], 7)


def test_a_shop_does_not_sell_a_combo_that_has_been_learned_since():
    run = start("shop", gold=999, catalog=changed(shop_stock={"combo": 1}))
    run.state.repertoire = Repertoire((run.state.stop.wares[0].id,))
    with pytest.raises(IllegalMove, match="you know it already"):
        run.play("buy 1")


@pytest.mark.parametrize(("boon", "levels"), [("", 1), ("this_run:levels|1,", 2)])
def test_what_is_known_and_can_be_made_is_rehearsed_up_to_the_highest_level(boon, levels):
    run = start(f"{boon} repeat 3:rehearse")
    book = {each.id for each in run.view().combos if each.makeable}
    assert {option.combo.id for option in run.view().stop.options} == book
    for _ in range(levels):
        choose(run, "Rehearse Pummel")
    assert {option.combo.id for option in run.view().stop.options} == book - {"pummel"}
    (said,) = [line for line in voyage.combos(run.view()) if line.startswith("Pummel")]
    assert f"a classic, level {levels}:" in said and f"your Hype ×{1 + levels}." in said


def test_with_nothing_to_raise_nobody_offers_to():
    run = start("rehearse, camp, shop", gold=999, catalog=changed(levels=0, shop_stock={}))
    assert ("choose 1" in moves(run), "choose 2" in moves(run)) == (False, True)
    with pytest.raises(IllegalMove, match="with a combo to raise"):
        run.play("choose 1")
    run.play("leave")
    assert [bool(ware.why_not) for ware in run.view().stop.wares] == [True, False]


def test_a_rehearsal_that_newer_content_forbids_is_passed_over():
    run = start("rehearse, gold|7", gold=0)
    run.adopt(changed(levels=0))
    assert (run.scene, run.state.gold) == ("map", 7)


def test_half_of_all_drafts_have_a_pack_with_just_what_a_classic_lacks():
    sailing, found = start(), 0
    for floor in range(200):
        run = sailing.clone()
        run.state.floor, run.state.room = divmod(floor, 20)
        for place, offer in enumerate(carry_out(run, "draft").state.stop.offers, 1):
            if offer.completes:
                found += 1
                assert COMBOS[offer.completes].classic and len(offer.cards) <= 2
                assert offer.completes not in repertoire.makeable(run.state)
                run.play(f"take {place}")
                assert offer.completes in repertoire.makeable(run.state)
    assert 80 <= found <= 120


def test_a_classics_pack_says_so_and_a_rare_draft_has_none():
    run = start("draft, draft_rare", catalog=changed(classic_chance=100))
    (classic,) = [offer.completes for offer in run.view().stop.offers if offer.completes]
    assert f" It completes {classic.name}, a classic: " in " ".join(voyage.describe(run.view()))
    run.play("leave")
    assert not any(offer.completes for offer in run.state.stop.offers)


def test_an_archetype_that_names_no_combos_knows_the_shortest_that_its_deck_makes():
    bare = replace(pinned().get(Archetype, "duelist"), combos=())
    run = start(catalog=changed(bare, first_combos=3)).state
    assert [len(COMBOS[id].recipe) for id in run.repertoire.known] == [2, 2, 2]
    assert set(run.repertoire.known) <= repertoire.makeable(run) & set(LEARNED)
