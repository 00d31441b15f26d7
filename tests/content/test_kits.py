"""Each archetype's second starting kit."""

import pytest
from msgspec.structs import replace

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.fighters import Archetype, StartingKit
from arco_tui.engine.errors import BadSetup
from arco_tui.games.arena.faces import makeable
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import completed, every_hero, kits_of, starting_deck, suggested

ARCHETYPES = builtin().all(Archetype)
every_kit = pytest.mark.parametrize(
    "kit", builtin().all(StartingKit).values(), ids=lambda each: each.id
)


def sail(archetype, kit=""):
    hero = replace(suggested(builtin(), archetype), kit=kit)
    return Run.start(builtin(), RunSetup(seed="kits", hero=hero))


def test_each_archetype_has_a_second_kit():
    for id in ARCHETYPES:
        assert list(kits_of(builtin(), id)) == [f"{id}_2"]


@every_kit
def test_a_kit_shares_no_card_or_combo_with_the_first(kit):
    first = ARCHETYPES[kit.archetype]
    assert kit.name and kit.text and kit.flavour and kit.dice
    assert not {*kit.deck} & {*first.deck}
    assert not {*kit.combos} & {*first.combos}
    assert len({id for id in kit.combos if not builtin().get(Combo, id).classic}) == 3


@every_kit
def test_with_any_callings_a_kit_makes_its_combos(kit):
    heroes = [replace(h, kit=kit.id) for h in every_hero(builtin()) if h.archetype == kit.archetype]
    assert len(heroes) == 30
    for hero in heroes:
        assert makeable(builtin(), starting_deck(builtin(), hero)) >= set(kit.combos), hero


@every_kit
def test_a_run_starts_with_the_kit_on_the_same_chart(kit):
    first, second = sail(kit.archetype), sail(kit.archetype, kit.id)
    deck = {copy.card for copy in second.state.deck}
    assert deck >= {*kit.deck} and not deck & {*ARCHETYPES[kit.archetype].deck}
    assert second.state.repertoire.known == kit.combos
    assert tuple(die.kind for die in second.state.dice if die.kind) == kit.dice
    assert second.view().chart == first.view().chart


def test_another_archetypes_kit_is_refused():
    with pytest.raises(BadSetup, match="wizard_2"):
        completed(builtin(), replace(suggested(builtin(), "wizard"), kit="druid_2"))
