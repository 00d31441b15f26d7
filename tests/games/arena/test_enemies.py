from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.games.arena import events
from arco_tui.games.arena.state import Die
from tests.scene import Scene, card, dummy


def tactic(name, slots, effect="damage|X"):
    return card(effect, name=name, slots=slots, pool="enemy")


def plan(scene, who=1):
    return [(each.name, each.die.face) for each in scene.game.view().enemies[who - 1].intents]


def facing(tactics, dice, hand=(), **fields):
    scene = Scene(hand, enemies=[dummy(*tactics, **fields)])
    scene.foe().hand = tuple(tactics)
    scene.set_dice(dice, who=1)
    return scene


def test_the_die_with_the_fewest_playable_cards_goes_first():
    scene = facing([tactic("Any", "any"), tactic("Big", "+5")], [6, 2])
    assert plan(scene) == [("Any", 2), ("Big", 6)]


def test_a_die_with_no_card_is_skipped():
    assert plan(facing([tactic("Big", "+5"), tactic("Odd", "odd")], [2, 3])) == [("Odd", 3)]


def test_freezing_a_die_changes_the_plan_as_the_preview_said():
    chill = card("freeze|1")
    scene = facing([tactic("Big", "+5"), tactic("Small", "-2")], [6], [chill])
    assert plan(scene) == [("Big", 6)]
    foreseen = scene.game.preview(scene.move_for(chill)).enemies
    assert scene.game.can_take_back(scene.play(chill))
    assert plan(scene) == [("Small", 1)]
    assert scene.game.view().enemies == foreseen


def test_an_enemy_with_five_hp_or_less_leaves_a_burning_die_alone():
    bite = [tactic("Bite", "any")]
    assert plan(facing(bite, [Die(4, "burn")], hp=5)) == []
    scene = facing(bite, [Die(4, "burn")], hp=6)
    scene.do("pass")
    assert (scene.lost(), scene.foe().hp) == (4, 1)


def test_enemies_act_from_the_left():
    scene = Scene(enemies=[dummy("damage|3"), dummy("damage|1"), dummy("damage|2")])
    scene.do("pass")
    assert [hurt.amount for hurt in scene.happened(events.Hurt)] == [3, 1, 2]


def test_an_intent_counts_what_an_ally_will_have_done_first():
    scene = Scene(enemies=[dummy("allies:this_fight:might|2"), dummy("repeat 2:damage|3, stun|1")])
    intent = scene.game.view().enemies[1].intents[0]
    assert (intent.hits, intent.riders) == ((5, 5), "stun 1")
    scene.do("pass")
    assert scene.lost() == 10


def test_a_summoned_enemy_takes_a_free_place_and_waits_a_turn():
    scene = Scene(enemies=[dummy("summon|pit_hound"), dummy()])
    scene.do("pass")
    assert (scene.fight.foes, scene.foe(3).enemy, scene.lost()) == ((1, 2, 3), "pit_hound", 0)
    scene.do("pass")
    assert len(scene.fight.fighters) == 4


def test_the_fight_is_won_when_the_last_enemy_falls_in_its_own_turn():
    scene = Scene(enemies=[dummy("damage|9", hp=2)])
    scene.give(1, poison=2)
    scene.do("pass")
    assert (scene.game.result, scene.lost()) == ("won", 0)


def test_an_enemys_crowd_verbs_touch_the_hero_only_when_aimed():
    scene = Scene(enemies=[dummy("hype|-2, foe:hype|-1")])
    scene.fight.hype = 5
    scene.do("pass")
    assert scene.fight.hype == 4


def test_a_kill_counts_and_its_riders_end_though_another_takes_the_place():
    blow = card("damage|9, poison|3, killed:shield|7")
    scene = Scene([blow], enemies=[dummy(hp=5, rule="on_death:summon|droplet")])
    scene.play(blow)
    assert (scene.foe().enemy, scene.foe().marks) == ("droplet", {})
    assert scene.hero.marks == {"shield": 7}


def test_the_summoned_do_not_carry_out_the_intents_of_the_fallen():
    splitter = dummy("damage|1, damage|2", "damage|1, damage|2", rule="on_death:summon|droplet")
    scene = Scene(enemies=[splitter], passive="once:on_hit:damage|100")
    scene.do("pass")
    assert (scene.foe().enemy, scene.lost()) == ("droplet", 1)


def test_a_card_that_newer_content_leaves_without_a_slot_drops_out_of_the_plan():
    scene = Scene(enemies=[dummy("damage|5")])
    bite = scene.fight.card(scene.foe().hand[0])
    scene.game.adopt(Catalog([replace(bite, slots="")]))
    scene.do("pass")
    assert (plan(scene), scene.lost()) == ([], 0)
