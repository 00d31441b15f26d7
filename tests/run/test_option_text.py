from arco_tui.content.schemas.voyage import Option
from arco_tui.run.option_text import option_text
from tests.run.voyage import start


def test_an_amount_by_the_act_is_given_as_its_sum():
    option = Option("Try", "gold|20+20*act, this_run:on_victory:gold|act")
    now, later = option_text(start(), option, is_open=True).split(". ")
    assert now == "+40 gold"
    assert "per act" in later


def test_an_option_says_which_talent_opened_it_but_not_that_it_can_be_afforded():
    run = start()
    option = Option("Fix it", "upgrade", "technique>=0, gold>=0")
    assert option_text(run, option, is_open=False) == "Upgrade a card."
    text = option_text(run, option, is_open=True)
    assert text.startswith("Upgrade a card. Open to you ") and "Technique" in text
    assert "gold" not in text
