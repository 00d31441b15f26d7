"""What previews and the log say of twins, successors and rescues."""

from arco_tui.bots import coach
from arco_tui.games.moves import Pass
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


def test_the_fallen_keep_their_names_and_twins_have_numbers():
    scene = ooze()
    lines = told(scene, scene.play(SLAY))
    assert lines[1:3] == ["Slay hits Ooze for 9.", "Ooze falls."]
    assert lines[-1] == "Droplet 2 enters."
    assert [each.title for each in scene.game.view().enemies] == ["Droplet 1", "Droplet 2"]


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
