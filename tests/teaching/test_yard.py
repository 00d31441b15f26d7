import pytest

from arco_tui.bots.players import GreedyBot
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Enemy
from arco_tui.content.schemas.kit import Gear, Gem
from arco_tui.content.schemas.voyage import Event
from arco_tui.engine.errors import BadSetup
from arco_tui.games.arena.faces import makeable
from arco_tui.run.seeds import tidy_seed
from arco_tui.teaching.yard.trial import Trial
from arco_tui.teaching.yard.visit import Yard
from arco_tui.wording.compendium import KINDS, meetings, subjects
from arco_tui.wording.yard import on_trial, things_to_try, verdict

MOD = '[card.pin]\nslots = "any"\neffect = "damage|{}"\n'


def yard_with(catalog, seed="salt", **wish):
    return Yard(catalog, Trial(**wish), seed)


def fight(yard):
    return yard.session.game.hosted.state


def hand(yard):
    return [copy.card for copy in fight(yard).hand]


def until_it_ends(yard):
    while not yard.session.game.result:
        yard.session.play("pass" if "pass" in yard.session.moves() else yard.session.moves()[-1])


@pytest.mark.parametrize("count", [1, 5, 6, 10])
def test_the_cards_are_in_the_opening_hand_and_later_hands_are_as_usual(catalog, count):
    cards = ("kick+", "sunder", "sunder", *["punch"] * 7)[:count]
    yard = yard_with(catalog, cards=cards)
    assert hand(yard)[:count] == list(cards) and len(hand(yard)) == max(5, count)
    yard.session.play("pass")
    assert len(hand(yard)) == 5


def test_every_gem_is_at_work_though_the_gear_has_too_few_sockets(catalog):
    gems = sorted(catalog.all(Gem).values(), key=lambda gem: not gem.boss)
    asked = [gems[0], *gems[-7:]]
    run = yard_with(catalog, gems=tuple(gem.id for gem in asked)).session.game.state
    assert {gem.name for gem in asked} <= {boon.source for boon in run.boons()}
    assert not run.kit.pouch and run.hp == run.max_hp


def test_gear_takes_the_place_of_the_heros_own(catalog):
    weapons, armour = (
        [each.id for each in catalog.all(Gear).values() if each.kind == kind]
        for kind in ("weapon", "armour")
    )
    asked = (*weapons[-2:], armour[-1])
    kit = yard_with(catalog, gear=asked).session.game.state.kit
    assert {worn.gear for worn in kit.worn} == set(asked)


@pytest.mark.parametrize("id", ["gull", "kraken", "tentacle"])
def test_an_enemy_is_as_strong_as_the_compendium_says(catalog, id):
    met = meetings(catalog.get(Enemy, id), catalog)
    assert fight(yard_with(catalog, enemies=(id,))).fighters[1].hp in [each.hp for each in met]


def test_a_mixed_fight_is_at_the_strength_of_its_highest(catalog):
    yard = yard_with(catalog, enemies=("gull", "kraken"))
    assert (yard.session.game.state.act.number, fight(yard).standing) == (2, "boss")


def test_an_event_plays_on_through_its_fight_to_its_prizes(catalog):
    event = next(e for e in catalog.all(Event).values() if "the_owners" in repr(e.options))
    option = next(n for n, each in enumerate(event.options, 1) if "the_owners" in each.effect)
    yard = yard_with(catalog, event=event.id, cards=("sunder",))
    session = yard.session
    assert session.game.scene == "event"
    session.play(f"choose {option}")
    assert hand(yard)[0] == "sunder"
    for enemy in fight(yard).fighters[1:]:
        enemy.hp = 1
    scenes, bot = [], GreedyBot("salt")
    while not session.game.result:
        scenes.append(session.game.scene)
        session.play(bot.choose(session.game))
    assert "treasure" in scenes and "map" not in scenes
    assert verdict(session.game.state) == "The event is over."


def test_the_same_seed_deals_the_same_and_is_no_runs(catalog):
    yard = yard_with(catalog)
    first = yard.session.game.state
    yard.session.play("pass")
    yard.again()
    assert yard.session.game.state == first
    yard.reseed("pepper")
    assert fight(yard).draw != first.guest_state.draw
    assert tidy_seed(first.seed) != first.seed


def test_nothing_is_kept(catalog, home):
    until_it_ends(yard := yard_with(catalog, enemies=("kraken",)))
    assert verdict(yard.session.game.state) == "The fight is lost."
    assert not home.exists()


@pytest.mark.parametrize(
    ("wish", "refusal"),
    [
        ({"cards": ("kik",)}, "unknown card 'kik'; did you mean 'kick'?"),
        ({"cards": ("kick++",)}, "'kick' has no such upgrade"),
        ({"cards": ("kick",) * 11}, "too many cards: the yard takes 10 at most"),
        ({"cards": ("kraken_ink",)}, "'kraken_ink' is an enemy's card"),
        ({"enemies": ("krakn",)}, "did you mean 'kraken'?"),
        ({"enemies": ("gull",) * 4}, "too many enemies"),
        ({"gems": ("zzzzzzb",)}, "unknown Gem 'zzzzzzb'; the nearest is"),
        ({"event": "tavern_dor"}, "did you mean 'tavern_door'?"),
        ({"hero": "duelst"}, "did you mean 'duelist'?"),
    ],
)
def test_a_bad_wish_is_refused_with_the_reason(catalog, wish, refusal):
    with pytest.raises(BadSetup) as error:
        yard_with(catalog, **wish)
    assert refusal in str(error.value)


@pytest.mark.parametrize("kind", KINDS)
def test_entries_of_every_kind_open_the_yard(catalog, kind):
    for subject in [each for each in subjects(catalog) if each.kind == kind][::20]:
        yard, things = yard_with(catalog), things_to_try(subject.definition, catalog)
        yard.add(*things)
        assert yard.session.moves()
        if kind != "Heroes":
            assert all(thing.name in on_trial(yard) for thing in things)
        assert not yard.session.game.state.lore.lacks(things)
        assert things or kind in ("Keywords", "Laurels")


def test_a_combo_is_known_and_its_cards_are_in_hand(catalog):
    combo = next(
        s.definition for s in subjects(catalog) if s.kind == "Combos" and s.note != "classic"
    )
    yard = yard_with(catalog, combos=(combo.id,))
    assert fight(yard).repertoire.knows(combo)
    from_hand = makeable(catalog, hand(yard)[: len(combo.recipe)])
    assert combo.id in from_hand


def test_what_is_added_displaces_what_cannot_go_with_it(catalog):
    yard = yard_with(catalog, enemies=("gull", "crab", "goat"))
    yard.add(catalog.get(Enemy, "kraken"), next(iter(catalog.all(Challenge).values())))
    yard.add(edict := catalog.get(Edict, "even_keel"))
    assert yard.trial == Trial(enemies=("crab", "goat", "kraken"), edicts=(edict.id,))


def test_a_reload_takes_up_good_files_and_keeps_the_last_good_ones_otherwise(tmp_path):
    def reload(text):
        mod.write_text(text)
        yard.reload()
        return fight(yard).card(hand(yard)[0]).effect

    (mod := tmp_path / "pins.toml").write_text(MOD.format("X, stunn|1"))
    yard = Yard.from_files(Trial(cards=("pin", "kick")), "salt", mod)
    assert hand(yard)[0] == "kick" and yard.mistakes[0].startswith("pins.toml: card.pin")
    assert reload(MOD.format(7)) == "damage|7" and not yard.mistakes
    assert reload("[card.pin") == "damage|7" and "pins.toml" in yard.mistakes[0]
    assert reload("") == "damage|7" and yard.mistakes == ["pins.toml: holds no content"]
    assert reload(MOD.format(8).replace("pin", "pen")) == "damage|7"
    assert yard.mistakes == ["unknown card 'pin'; did you mean 'pen'?"]
    mod.unlink()
    yard.reload()
    assert yard.mistakes and hand(yard)[0] == "pin"


def test_an_installed_mod_is_reloaded_too_and_gives_way_to_its_working_copy(home, tmp_path):
    (installed := home / "mods" / "pins.toml").parent.mkdir(parents=True)
    installed.write_text(MOD.format(1) + '[card.old]\neffect = "shield|1"')
    yard = Yard.from_files(Trial(cards=("pin",)))
    (copy := tmp_path / "pins.toml").write_text(MOD.format(2))
    assert "old" not in Yard.from_files(Trial(), mod=copy).catalog.all(Card)
    installed.write_text(MOD.format("oops"))
    yard.reload()
    assert yard.mistakes and fight(yard).card("pin").effect == "damage|1"
    with pytest.raises(BadSetup, match=r"(?s)unknown card 'pin'.*pins\.toml"):
        Yard.from_files(Trial(cards=("pin",)))


def test_on_a_server_a_reload_reads_no_file(catalog, home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "broken.toml").write_text("[card")
    yard = Yard(catalog, reads_files=False)
    yard.session.play("pass")
    yard.reload()
    assert yard.catalog is catalog and not yard.mistakes and yard.session.step == 0
