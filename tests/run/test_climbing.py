"""What grows along a voyage: enemies, boss Gems and the score."""

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.fighters import Enemy
from arco_tui.content.schemas.kit import Gem
from arco_tui.content.schemas.voyage import Act, Event, Room, Scoring, Tier
from arco_tui.journal.limits import MOST_DIGITS
from arco_tui.lines import voyage
from arco_tui.run import hosting, outfit, scoring
from arco_tui.run.chart import acts, chart_act
from tests.run.voyage import carry_out, changed, move_on, moves, pinned, start, win_fight

GEMS = pinned().all(Gem)


def only_tier(**fields):
    """Content in which the first three tiers add only this."""
    tiers = [Tier(id=t.id, number=t.number) for t in pinned().all(Tier).values()]
    return [replace(tiers[0], **fields), *tiers[1:]]


def sailed(run, each_stop=lambda run: None):
    while not run.result:
        run.play(moves(run)[0])
        while run.scene not in ("map", "over"):
            win_fight(run)
            if run.scene not in ("map", "over"):
                each_stop(run)
                run.play([move for move in moves(run) if not move.startswith("drink")][-1])
    return run


def test_an_act_raises_its_enemies_and_a_tier_raises_that_again():
    act = replace(acts(pinned())[0], enemy_hp={"elite": 50}, enemies={"elite": "might|7"})
    catalog = changed(act, *only_tier(enemy_hp={"elite": 20}))
    for standing, tier, percent in (("bout", 1, 100), ("elite", 0, 150), ("elite", 1, 180)):
        foe = start(standing, catalog=catalog, tier=tier).hosted.state.fighters[1]
        assert foe.hp == catalog.get(Enemy, foe.enemy).hp * percent // 100
        sources = [each.source for each in foe.modifiers.get("might", ())]
        assert (act.name in sources) == (standing == "elite")


def test_a_tier_may_add_to_every_room_of_a_kind():
    run = start(catalog=changed(*only_tier(after={"bout": "gain|kick"})), tier=1)
    size = len(run.state.deck)
    run.play("go 1")
    while run.scene != "event":
        win_fight(run)
        run.play("leave")
    assert len(run.state.deck) == size + 1


def test_an_acts_forks_say_how_often_a_room_leads_to_two():
    def forks(percent):
        act = replace(acts(pinned())[0], forks=percent)
        charts = [chart_act(pinned(), seed, act) for seed in "abcdefgh"]
        return sum(len(spot.links) > 1 for chart in charts for floor in chart for spot in floor)

    assert forks(0) < forks(50) < forks(100)


def test_each_boss_but_the_last_offers_three_boss_gems_and_nobody_else_any():
    offered = []

    def note(run):
        gems = [w.id for w in getattr(run.state.stop, "wares", ()) if w.kind == "gem"]
        if bosses := {id for id in gems if GEMS[id].boss}:
            offered.append((run.state.route[-1].kind, len(bosses)))

    assert sailed(start(), note).result == "won"
    assert offered == [("boss", 3)] * (len(acts(pinned())) - 1)


def test_a_boss_gem_works_from_a_socket_of_its_own_and_is_not_offered_again():
    crown = Gem(id="crown", name="Crown", effect="max_hp|9", boss=True, ruins={"dodge": "4"})
    others = [replace(gem, found=False) for gem in GEMS.values() if gem.boss]
    run = start("boss_gem|3, boss_gem|3", catalog=changed(crown.finished(pinned()), *others))
    before, sockets = run.state.max_hp, outfit.free_sockets(run.state)
    assert [ware.id for ware in run.state.stop.wares] == ["crown"]
    run.play("take 1")
    assert (run.scene, run.state.max_hp, run.state.hp) == ("map", before + 9, before + 9)
    assert outfit.free_sockets(run.state) == sockets
    assert not [move for move in moves(run) if "socket" in move]
    assert "Crown" in [each.source for each in hosting.visitor(run.state).modifiers]
    assert any(line.startswith("Crown, a boss Gem.") for line in voyage.gear(run.view()))


def gems_from(effect, **state):
    run = start(**state)
    carry_out(run, effect)
    while run.scene != "map":
        win_fight(run)
        run.play(moves(run)[0])
    return len(run.state.kit.at_work) + len(run.state.kit.pouch)


def test_the_ruins_pay_no_more_gems_than_an_elite():
    prize = pinned().get(Event, "ruins_door").options[0].effect.removeprefix("play|ruins,")
    assert 0 < gems_from(prize, caches=9) <= gems_from(pinned().get(Room, "elite").effect)


@pytest.mark.parametrize(("turn", "swift"), [(1, 1000), (5, 200), (6, 0), (9, 0)])
def test_each_turn_of_the_crowds_patience_that_a_win_spares_is_scored(turn, swift):
    run = start("bout")
    run.hosted.state.turn = turn
    win_fight(run)
    assert dict(run.view().score_items).get(scoring.SWIFT, 0) == run.state.score == swift


@pytest.mark.parametrize("tier", [0, 3])
def test_a_won_runs_score_is_itemised(tier):
    catalog = changed(*only_tier(), score=Scoring(boss=2000, win=10000, tier=10))
    run = sailed(start("sp|70", catalog=catalog, tier=tier))
    parts, bosses = dict(run.view().score_items), 2000 * (1 + 2 + 3)
    assert parts.pop("Spectacle") >= 70
    tiers = {"The tier": (bosses + 10000) * tier // 10} if tier else {}
    assert parts == {"Bosses": bosses, "The win": 10000, **tiers}
    assert sum(dict(run.view().score_items).values()) == run.state.score
    assert voyage.ending(run.view())[2:4] == [f"Bosses: {bosses}.", "The win: 10000."]


def test_no_numbers_raise_the_score_past_what_a_log_can_hold():
    act = replace(pinned().get(Act, "harbour"), number=9999)
    run = start("this_run:patience|9999, bout", catalog=changed(score=Scoring(spare_turn=9999)))
    run.state.lore = run.state.lore.plus(act)
    move_on(run)
    assert 0 < run.state.score < 10 ** (MOST_DIGITS - 1)
