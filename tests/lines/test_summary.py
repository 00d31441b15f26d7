from arco_tui.content.schemas.kit import Gem
from arco_tui.journal.replay import Replay
from arco_tui.lines.summary import summary
from tests.journal.logs import set_down
from tests.promises.releases import FIRST


def summed_up(file):
    replay = Replay(file)
    return " ".join(" ".join(summary(replay, replay.last)).split())


def test_a_summary_has_the_parts_of_the_score_and_the_build(catalog):
    gem = next(gem for gem in catalog.all(Gem).values() if gem.boss)
    wins = "next_fight:on_fight_start:all:slay, bout"
    session, _ = set_down(f"sp|70, {wins}, gain_gem|{gem.id}, gain_die|heavy, rehearse")
    with session:
        session.play(
            next(m for m in session.game.legal_moves() if "Pummel" in session.game.label(m))
        )
    said = summed_up(session.file)
    for words in (
        "Score 1070: spectacle 70, swift wins 1000",
        f"Boss Gems {gem.name}",
        "Pummel (level 1)",
        "Dice Heavy Die (2 3 4 4 5 6)",
    ):
        assert words in said


def test_a_run_of_1_0_0_has_a_score_of_one_part_and_no_list_of_all_its_combos():
    said = summed_up(FIRST / "logs" / "run-won.arco.gz")
    assert " SP Seed " in said and "Knows" not in said
