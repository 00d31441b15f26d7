"""What previews and the log say of twins, successors, rescues and statuses."""

from arco_tui.bots import coach
from arco_tui.games.moves import Pass
from arco_tui.lines.fight import describe
from tests.scene import Scene, card, dummy

SLAY = card("damage|9", name="Slay")
SPLITS = "on_death:(summon|droplet, summon|droplet)"


def ooze():
    return Scene([SLAY], enemies=[dummy(name="Ooze", hp=4, rule=SPLITS)])


def told(scene, events):
    return list(filter(None, scene.game.tell_all(events)))


def test_an_enemy_whose_place_is_taken_is_foreseen_to_fall():
    scene = ooze()
    preview = scene.game.preview(scene.move_for(SLAY))
    assert [(each.name, each.hp, each.gone) for each in preview.enemies] == [("Ooze", 0, True)]
    assert preview.arrivals == ("Droplet", "Droplet")
    assert "fells Ooze" in coach.explain(scene.game, [scene.move_for(SLAY)]).why


def test_the_fallen_keep_their_names_and_twins_have_letters():
    scene = ooze()
    lines = told(scene, scene.play(SLAY))
    assert lines[1:3] == ["Slay hits Ooze for 9.", "Ooze falls."]
    assert lines[-1] == "Droplet B enters."
    assert [each.title for each in scene.game.view().enemies] == ["Droplet A", "Droplet B"]


def test_a_pass_that_spends_a_rescue_says_so():
    scene = Scene(enemies=[dummy("damage|9")], hp=9, passive="once:on_death:heal|12")
    on_pass = scene.game.view().on_pass
    assert (on_pass.fatal, bool(on_pass.rescue)) == (False, True)
    spent = f"You go down, and {on_pass.rescue} is spent."
    assert coach.explain(scene.game, [Pass()]).why == spent
    assert spent in told(scene, scene.do("pass"))
    assert scene.game.view().on_pass.rescue == ""


def test_a_preview_tells_an_evasion_from_a_guard():
    for mark, word in (("evade", "evaded"), ("guard_high", "guarded")):
        scene = Scene([SLAY])
        scene.give(1, **{mark: 1})
        assert scene.game.preview(scene.move_for(SLAY)).guarded == word


def test_a_finisher_promises_no_healing_that_it_cannot_give():
    for hp, promise in ((70, "nothing to heal"), (50, "heal 1")):
        scene = Scene([stone := card(school="stones", rank=2)], hp=hp)
        scene.play(stone)
        assert scene.game.view().on_pass.finisher == promise


def labels(fighter):
    return [status.label for status in fighter.statuses]


def test_an_attribute_is_shown_and_told_net():
    scene = Scene(
        [blunt := card("this_turn:power|-60, next_turn:might|3, next_turn:hand|-1")],
        enemies=[dummy(rule="power|20")],
        passive="power|150, might|2",
    )
    assert f"Hero: all damage −60% ({blunt}), +90% in all." in told(scene, scene.play(blunt))
    view = scene.game.view()
    assert set(labels(view.hero)) == {
        "all damage +90%",
        "+2 might",
        "+5 might next turn",
        "−1 card in hand next turn",
    }
    assert labels(view.enemies[0]) == ["all damage +20%"]


def test_the_bite_of_poison_is_shown_before_the_pass():
    scene = Scene(passive="venom|50, power|100")
    scene.give(0, poison=2)
    scene.give(1, poison=12)
    view = scene.game.view()
    assert "poison 2" in labels(view.hero)
    assert labels(view.enemies[0]) == ["poison 12 (bites 36)"]
    assert describe(view)[-1].startswith("A pass would deal 36 to Dummy, and cost you 2 HP.")
    scene.do("pass")
    assert view.on_pass.dealt == (("Dummy", scene.lost(1)),)


def test_the_log_tells_a_rule_from_a_fighter_and_a_gain_from_a_total():
    scene = Scene(
        [dose := card("poison|3, stun|1, guard_high|1")],
        enemies=[dummy(rule="on_turn_end:lose_hp|4")],
        passive="on_play:damage|2",
    )
    scene.set_dice([6], who=1)
    assert {
        "Dummy: poison +3.",
        "Hero: +1 high guard.",
        "Dummy's die now shows 6 (stunned).",
        "You deal 2 to Dummy (Passive).",
        "Dummy takes 4 from its own rule.",
    } <= set(told(scene, [*scene.play(dose), *scene.do("pass")]))


def test_a_card_in_hand_knows_what_its_hits_come_to():
    hand = [card("damage|X", slots="any"), card("damage|1, damage|1d6"), card("poison|2")]
    scene = Scene(hand, dice=(1, 4), passive="might|2, power|50")
    jab, gamble, dose = scene.game.view().hand
    assert [jab.damage(1, (die,)) for die in (1, 2)] == [4, 9]
    assert gamble.damage(1) == dose.damage(1) == 0
    scene.play(hand[0], 4)
    assert scene.lost(1) == 9


def test_twins_are_lettered_whoever_stands_between_them():
    arm = dummy(name="Tentacle")
    view = Scene(enemies=[arm, dummy(name="Kraken"), arm]).game.view()
    assert [each.title for each in view.enemies] == ["Tentacle A", "Kraken", "Tentacle B"]
