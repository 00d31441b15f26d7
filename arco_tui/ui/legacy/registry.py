"""Where each page and stage lives. None is imported until it is opened, which keeps start quick."""

from importlib import import_module
from typing import Any

PAGES = {
    "menu": "menu:MainMenu",
    "play": "play:PlayPage",
    "settings": "settings_page:SettingsPage",
    "tutorial": "tutorial:Tutorial",
    "hero": "voyage.muster:HeroPage",
    "rules": "overlays.help:RulesPage",
    "help": "overlays.help:HelpPage",
    "compendium": "overlays.compendium:Compendium",
    "deck": "overlays.deck:DeckPage",
    "gear": "overlays.gear:GearPage",
    "wine": "overlays.wine:WinePage",
    "map": "overlays.chart:ChartPage",
    "ruins": "ruins.door:RuinsDoor",
    "duel": "duel.door:DuelDoor",
    "tavern": "tavern.door:TavernDoor",
    "replay": "replay.viewer:ReplayPage",
    "watch": "replay.watching:WatchPage",
    "demos": "replay.demos:DemosPage",
    "history": "replay.history:HistoryPage",
    "summary": "replay.summary:SummaryPage",
}

STAGES = {
    "arena": "arena.stage:ArenaStage",
    "duel": "duel.stage:DuelStage",
    "ruins": "ruins.stage:RuinsStage",
    "tavern": "tavern.stage:TavernStage",
    "map": "voyage.map:MapStage",
    "draft": "voyage.draft:DraftStage",
    "shop": "voyage.shop:ShopStage",
    "camp": "voyage.camp:CampStage",
    "event": "voyage.event:EventStage",
    "treasure": "voyage.treasure:TreasureStage",
    "over": "replay.ending:OverStage",
}


def load(place: str) -> Any:
    module, _, name = place.partition(":")
    return getattr(import_module(f"arco_tui.ui.legacy.{module}"), name)
