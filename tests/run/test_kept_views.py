from msgspec.structs import replace

from arco_tui.content.lore import Lore
from arco_tui.engine.luck import Luck
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import suggested


def test_a_view_made_of_kept_parts_is_the_one_made_afresh(catalog):
    run, luck = Run.start(catalog, RunSetup(seed="ash", hero=suggested(catalog))), Luck("views")
    while not run.result:
        run.push(luck.choice(run.legal_moves()))
        lore, guest = Lore(run.state.lore), run.state.guest_state
        afresh = replace(run.state, lore=lore, guest_state=guest and replace(guest, lore=lore))
        assert run.view() == Run(catalog, afresh).view()
