"""The offer of the daily run, so that the one ranked try is never spent without a word."""

from arco_tui.journal.starting import daily, start_daily
from arco_tui.ui.art.words import joined
from arco_tui.ui.screens.navigation import Open, Play, Resume
from arco_tui.ui.text.captions import hero_in_full
from arco_tui.ui.text.outset import rule_in_full
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.lists import Choice


class DailyDialog(Question):
    def __init__(self) -> None:
        app = self.app
        offer, answers = daily(app.catalog), []

        def start() -> None:
            if daily(app.catalog).day == offer.day:
                app.post_message(Play(start_daily(app.catalog, offer.day)[0]))
            else:
                app.post_message(Open("daily"))
                app.say("It is past midnight UTC, and a new day's run has begun.", "warning")

        if file := offer.unfinished:
            answers.append(Choice("Continue today's run", lambda: app.post_message(Resume(file))))
        if not offer.why_no_start:
            answers.append(Choice("Start a practice run" if offer.tried else "Set sail", start))
        hero = hero_in_full(offer.hero.name, str(offer.hero))
        under = ", under these edicts." if offer.edicts else "."
        edicts = joined([rule_in_full(each) for each in offer.edicts], "\n")
        lead, gap = f"Today everybody sails as {hero}{under}", "\n\n" if edicts else "\n"
        text = joined([lead, edicts, offer.terms], gap)
        super().__init__(f"Daily run, {offer.day}", text, [*answers, Choice("Back")])
