import re
from io import StringIO

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.voyage import Keyword
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.state import Die
from arco_tui.games.tavern.cards import spoken
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.lines import plain_mode, questions
from arco_tui.lines.choices import Choice, gathered
from arco_tui.lines.conversation import CURTAIN
from tests.journal.logs import exhibition, run, set_down, tavern
from tests.lines.hearing import lists, symbols, talk
from tests.matches.games import session as match


class Listener(StringIO):
    """A player who knows nothing but what was read out, and now and then asks for more."""

    def __init__(self, seed):
        super().__init__()
        self.luck, self.heard, self.choices, self.turns = Luck(seed), 0, 0, 0

    def readline(self, _):
        self.seek(self.heard)
        news = self.read()
        self.heard, self.turns = self.tell(), self.turns + 1
        assert "not a legal move" not in news
        assert self.turns < 5000
        if numbers := re.findall(r"^(\d+)\. ", news, re.M):
            self.choices = int(numbers[-1])
        asks = [*questions.OF_THE_RUN, *questions.OF_THE_FIGHT, "look", "help", "preview 1"]
        number = self.luck.between(1, max(1, self.choices))
        return f"{self.luck.choice(asks) if self.luck.chance(15) else number}\n".encode()


@pytest.mark.parametrize("name", ["run", *SIDE_GAMES])
def test_every_game_can_be_played_to_its_end_by_ear(catalog, name):
    session = run(catalog) if name == "run" else exhibition(catalog, name)
    listener = Listener(name)
    with session:
        plain_mode.play(session, listener, listener)
    assert session.game.result in ("won", "lost", "drawn")
    assert name == "run" or f"You have {session.game.result}." in listener.getvalue()
    assert not symbols(listener.getvalue())


def test_questions_are_answered_and_are_not_moves(catalog):
    session = run(catalog)
    keyword = catalog.get(Keyword, "ladder")
    asked = ["intents", "go 1", "deck", "map", "gear", "intents", keyword.name.upper(), "kick"]
    heard = talk(session, *asked, "what is zzz", "99", "zzz")
    view = session.game.view()
    assert session.step == 1
    for answer in (
        "You are not in a fight.",
        f"Your deck has {len(view.deck)} cards.",
        f"The boss is {view.boss.name}.",
        "\nArmour: ",
        f"\n{keyword.name}: ",
        "\nUpgraded, Kick+: rank",
        "Nothing is called zzz.",
        "Choose a number from 1 to ",
        "'zzz' is not a legal move. Type help",
        "Saved. Go on with: arco continue --plain ",
    ):
        assert answer in heard
    assert heard.count(f"Enemy 1, {view.game.enemies[0].name}:") == 1


@pytest.mark.parametrize("name", SIDE_GAMES)
def test_a_side_game_reads_out_all_its_rules(catalog, name):
    session = exhibition(catalog, name)
    book = session.game.rulebook()
    terms = [f"what is {term}" for term, _ in book.entries]
    heard = talk(session, "rules", "keywords", *terms)
    assert session.step == 0
    assert heard.count(book.basics[0]) == 2
    assert all(f"{term}: {meaning}" in heard for term, meaning in book.entries)
    assert "Hype" not in heard


def test_the_duel_s_choices_carry_their_odds_and_the_swaps_are_one(catalog):
    before, after = talk(exhibition(catalog, "duel"), "help", "look").split(
        "Type a choice's number to"
    )
    assert re.search(r"^1\. .*: \w+, startup .*, beats \d+ of \d+\.$", before, re.M)
    assert re.search(r"^1\. .*: \w+, startup .* Beats \d+ of \d+, loses to \d+\.$", after, re.M)
    assert before.count("Pass, and swap") == 1
    assert "Type rules" in after


def test_the_first_walks_of_the_ruins_lead_somewhere(catalog):
    listed = talk(exhibition(catalog, "ruins"))
    walks = re.search(r"^(\d+)\. .*Move: \d+ places to go", listed, re.M)[1]
    heard = talk(exhibition(catalog, "ruins"), walks).removeprefix(listed.split("Saved.")[0])
    assert re.match(r"1\. \w+: Move towards ", heard)
    assert list(lists(heard)[0].values())[-1].startswith("Move elsewhere: ")
    assert (heard.count("an enemy"), heard.count("a cache,")) == (1, 1)


def test_only_what_has_changed_is_told_again(catalog):
    before, after = talk(run(catalog), "go 1", "wind-up").split("Discard 2 or more")
    assert (before + after).count("Your dice:") == 1


def test_abandoning_is_asked_twice(catalog):
    kept, lost = run(catalog), run(catalog)
    talk(kept, "abandon", "no")
    talk(lost, "abandon", "yes")
    assert (kept.game.result, lost.game.result) == (None, "abandoned")


def test_two_players_never_have_both_hands_on_the_screen(catalog):
    session = tavern(catalog, levels=(0, 0))
    first = session.game.seat
    own, other = (set(session.game.state.players[seat].hand) for seat in (first, 1 - first))
    waiting = talk(tavern(catalog, levels=(0, 0)), "", "pass")
    assert waiting.split("\n" * CURTAIN)[1].strip().startswith("Pass the keyboard")
    before, after = talk(session, "", "pass", "").split("\n" * CURTAIN)
    assert all(spoken(card) in before and spoken(card) not in after for card in own - other)
    assert all(spoken(card) in after and spoken(card) not in before for card in other - own)


def test_two_players_in_the_ruins_hear_everything_together(catalog):
    session = exhibition(catalog, "ruins", levels=(0, 0))
    heard, name = talk(session, "wait 1"), session.game.state.ruin.text
    assert "Player 2 is to move." in heard
    assert (heard.count(name), "Pass the keyboard" in heard) == (1, False)


def test_a_refused_move_is_not_taken_for_a_question(catalog):
    assert "finish picking cards first" in talk(tavern(catalog), "discard", "pass")


def test_a_long_list_is_gathered_by_card_and_by_verb():
    plays = [Choice(f"Kick with the {n}", f"play 1 {n} 1", card="Kick") for n in (1, 2, 2, 3)]
    removals = [Choice(f"Remove card {n}", f"remove {n}") for n in range(12)]
    found = gathered([*plays, *removals, Choice("Leave", "leave")])
    assert [each.label for each in found] == [
        "Kick: 3 choices of dice",
        "Pay to remove a card: 12 to choose from",
        "Leave",
    ]
    assert found[1].group == tuple(removals)
    assert gathered(removals) == removals


def test_copies_of_a_card_are_one_choice_unless_they_have_grown_apart(catalog):
    kicks = [Choice("Pick Kick", f"pick {n}", card=c) for n, c in enumerate(["5", "5", "7"], 1)]
    assert [each.move for each in gathered(kicks)] == ["pick 1", "pick 3"]
    session = run(catalog)
    session.play("go 1")
    fight = session.game.hosted.state
    fight.hand = tuple(replace(copy, card="kick") for copy in fight.hand)
    fight.hero.dice = (Die(6), Die(6))
    fight.counter = 2
    playing, picking = lists(talk(session, "wind-up"))
    assert len(set(playing.values())) == len(playing)
    assert [label for label in playing.values() if "Kick" in label] == ["Kick."]
    assert list(picking.values()) == ["Kick.", "Cancel."]


def test_a_card_keeps_its_number_while_others_are_picked(catalog):
    heard = talk(tavern(catalog), "discard", "1", "3", "1")
    _, first, _, last = lists(heard)
    assert last.popitem()[1].startswith("Discard the 2 picked cards")
    assert last == {n: label for n, label in first.items() if n not in "13"}
    assert "1 is not on the list now. Choose a number from 2 to" in heard


def test_only_a_wrong_commit_is_told_about_commit(catalog):
    assert "'jabb' is not a legal move. Type help" in talk(exhibition(catalog, "duel"), "jabb")
    assert "choices are secret" in talk(exhibition(catalog, "duel"), "commit jab")


def test_a_death_is_told_once(catalog):
    session = run(catalog)
    listener = Listener("death")
    listener.readline = lambda _: b"pass\n" if "pass" in session.moves() else b"1\n"
    with session:
        plain_mode.play(session, listener, listener)
    assert "\nYou fall.\n" in listener.getvalue()
    assert listener.getvalue().count("Your voyage ends here.") == 1


def test_stats_are_explained_and_a_stunts_sign_is_spoken(catalog):
    said = talk(run(catalog), "what is magic", "stats", "combos", "the antithinker")
    assert said.count("Magic. Ruins, per point: +2.5 maximum mana") == 2
    assert "They do nothing in the arena." in said
    assert "Pummel, a classic: stunt Punch, stunt Punch." in said
    assert "Discard each stunt Block." in said
    assert "☼" not in said


def test_a_question_lists_every_answer_and_can_be_cancelled():
    session, _ = set_down("gain_die|heavy, reforge, camp")
    heard = talk(session, "1", "5", "choose 2", "cancel", "dice", "score")
    sides = lists(heard)[3]
    assert (len(sides), sides["1"]) == (4 + 6 + 1, "The 3 of the Heavy Die (3 4 4 5 6 6).")
    assert (sides["11"], session.game.scene) == ("Cancel.", "camp")
    assert "Heavy Die: faces 3 4 4 5 6 6. Immune to freeze.\n3 of Plain Die" in heard
    assert "\nSpectacle: 0.\n" in heard


def test_a_lesson_that_follows_another_is_told_whole():
    heard = talk(set_down("learn|3, learn|3")[0], "leave")
    assert heard.count("A lesson.") == 2
    assert [len(each) for each in lists(heard)] == [4, 4]


def test_tip_asks_the_coach_and_makes_no_move():
    session, _ = set_down("draft")
    assert "The coach says: " in talk(session, "tip")
    assert (session.game.scene, session.marks) == ("draft", {"coached"})


def test_a_reroll_has_a_preview():
    session, _ = set_down("gain_die|heavy, next_fight:rerolls|1, bout")
    heard = talk(session, "preview reroll heavy")
    assert "Rerolled: 2 (17%), 3 (17%), 4 (33%), 5 (17%), 6 (17%)." in heard


def test_a_match_of_three_goes_on_after_a_resignation_and_keeps_the_score(catalog):
    heard = talk(match(catalog, "tavern", levels=(0, 1), best_of=3), *["resign", "yes"] * 2)
    assert heard.count("The game is over. You have lost.") == 2
    assert "You have won 0 and lost 1.\nGame 2 of at most 3." in heard
    assert heard.endswith("You have won 0 and lost 2.\nThe match is over. You have lost.\n")


def test_quitting_a_match_names_the_log_of_the_game_that_is_on(catalog):
    first = match(catalog, "ruins", best_of=3)
    heard = talk(first, "resign", "yes")
    assert "Games won: Player 1, 0; Player 2, 1." in heard
    assert "Saved. Go on with" in heard and first.file.name not in heard
