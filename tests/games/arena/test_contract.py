from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.fighters import Encounter
from arco_tui.content.schemas.kit import Gem, Wine
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import ArenaSetup, Copy
from tests.contract import Contract


def wild_setup(catalog, seed):
    """Any cards, Gems and wines at all, against any encounter."""
    luck = Luck(seed)
    cards = [card.id for card in catalog.all(Card).values() if card.pool != "enemy"]
    gems = luck.sample(catalog.all(Gem).values(), 4)
    encounter = luck.choice(list(catalog.all(Encounter).values()))
    return ArenaSetup(
        seed=f"seed {seed}",
        name="Hero",
        hat="healer",
        weapon="ice",
        hp=200,
        boons=(Boon("Base", "max_hp|200"), *(Boon(gem.name, gem.effect) for gem in gems)),
        deck=tuple(Copy(uid, id) for uid, id in enumerate(luck.sample(cards, 25), 1)),
        enemies=encounter.enemies,
        standing=encounter.standing,
        wines=tuple(luck.sample(catalog.all(Wine), 3)),
    )


class TestArena(Contract):
    game_type = Arena

    def setup_for(self, catalog, seed):
        return wild_setup(catalog, seed)
