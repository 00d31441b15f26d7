from msgspec.structs import replace

from arco_tui.ui.widgets.status import RunStatus
from tests.journal import logs
from tests.ui.widgets.hosting import Host, hosting


async def test_the_row_holds_an_encore_however_far_it_has_gone(catalog):
    with logs.run(catalog, tier=0) as session:
        view = session.game.view()
    far = {"act": 128, "floor": 12, "encore": 125, "tier": 10}
    view = replace(view, **far, score=99_999_999, gold=999_999, hp=9999, max_hp=9999)
    async with hosting(Host(RunStatus(view))) as game:
        for part in "Encore Act 128", "floor 12", "HP 9999/9999", "999,999 gold", "99,999,999 SP":
            assert part in game.lines[0]
