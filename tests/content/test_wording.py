"""The printed text of effects."""

import re
from textwrap import wrap

import pytest

from arco_tui.content.language.brief import briefly
from arco_tui.content.language.describe import Describer, describe_only
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.content.schemas.voyage import Keyword
from arco_tui.content.stunts import split_at_stunts
from arco_tui.games.arena.faces import card_view
from arco_tui.games.arena.state import Copy


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("damage|2*x, reflect|x", "2X damage. Take X recoil."),
        ("damage|10+wounds/2", "10 damage, +1 per 2 missing HP."),
        ("damage|foes+drawn+discarded", "1 damage per foe, extra draw and discard this turn."),
        ("damage|min(2*hype,20)", "2 damage per Hype (at most 20)."),
        ("damage|hype*foes", "[Hype×foes] damage."),
        ("on_victory:turn<=3:gold|90", "On victory by turn 3: +90 gold."),
        ("flair|foes", "SP × number of foes."),
        ("heal|wounds", "Heal fully."),
        ("grounded:damage|10, else:damage|5", "5 damage, or 10 vs Grounded."),
        ("damage|5, burning:damage|5", "5 damage. Vs burning: another 5 damage."),
        ("x>3:burn|1, else:freeze|1", "On a 4–6: burn 1; else freeze 1."),
        ("x<3:burn|1", "On a 1–2: burn 1."),
        ("odd:burn|1, else:6:stun|1", "If odd: burn 1; else, on a 6: stun 1."),
        ("foe_health<20:slay", "Vs a foe under 20% HP: slay it."),
        ("shield>0:ground", "With any shield: ground."),
        ("hand=0:draw|2", "With no cards in hand: draw 2."),
        ("all:(damage|7, burn|1)", "7 damage and burn 1 to all."),
        ("all:damage|9+2*charge", "9 damage to all, +2 per charge."),
        ("all:ground, self:burn|1", "Ground all foes. Burn 1 on yourself."),
        ("random:(chance 50:ground, else:juggle)", "Ground or juggle a random foe (50/50)."),
        ("repeat 2:damage|5", "5 damage twice."),
        ("repeat 3:(damage|2, stun|1)", "3 times: 2 damage, stun 1."),
        ("repeat 1+charge:damage|5", "5 damage once, and again per charge."),
        ("die|6, die|6", "Gain 2 dice showing 6."),
        ("upgrade, upgrade", "Upgrade 2 cards."),
        ("guard_high|1, guard_low|2", "1 high and 2 low guards."),
        ("killed:(grow|1, grow_sp|5)", "On a kill: this copy gains 1 damage and 5 SP for the run."),
        ("next_turn:(damage|3, heal|2)", "Next turn: 3 damage, heal 2."),
        ("next_turn:hand|2*felled", "+2 cards in hand next turn per kill this turn."),
        ("this_turn:on_turn_end:draw|1", "At turn end: draw 1."),
        ("this_fight:once:on_death:heal|9", "Once a fight, on death: heal 9."),
        ("next_fight:on_fight_start:evade|1", "At the next fight's start: evade 1 hit."),
        ("on_finisher:stones:shield|x", "On a Stones finisher of severity X: shield X."),
        ("on_hit:x>6:draw|1", "When hit for 7+: draw 1."),
        ("on_play:block:damage|5", "After each Defence: 5 damage."),
        ("on_play:played=3:shield|4", "After a turn's third play: shield 4."),
        ("won:gold|70, else:not lost:gold|20", "If you win: +70 gold; on a draw: +20 gold."),
        ("on_combo:classic:draw|1", "On a classic: draw 1."),
        ("once_a_turn:on_exhaust:draw|1", "Once a turn, for the first card exhausted: draw 1."),
        ("this_turn:power|deck*-5", "All damage −5% this turn per card in your deck."),
        ("damage|20+hand*-2", "20 damage, −2 per card in hand."),
        ("repeat 2:rehearse", "Raise 2 combos one level."),
        ("teach|this_is_arco", "Learn This Is Arco!"),
        ("discard_all|block", "Discard each ☼Block."),
        ("gem|1, gear|2", "Gain a Gem. Gain a piece of gear (your pick of 2)."),
    ],
)
def test_a_heros_effect(effect, text):
    assert Describer(builtin()).text(effect) == text


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("foe:(gold|-8, break_chain)", "You lose 8 gold, your chain breaks."),
        ("foe:discard_random|1", "You discard 1 at random."),
        ("foe:next_turn:dice|-1", "−1 die for you next turn."),
        ("allies:shield|6", "Shield 6 to its whole side."),
        ("on_combo:self:daunt", "On your combo: daunt itself."),
        ("on_play:attack:charge|1", "After each Attack of yours: charge 1."),
        ("on_turn_end:turn>3:flee", "At turn end, from turn 4: flees."),
        ("draw|1, odd:draw|1, else:shield|2", "Except if odd: shield 2."),
    ],
)
def test_an_enemys_effect(effect, text):
    assert Describer(builtin(), enemy=True).text(effect) == text


def test_requirements():
    assert describe_only("gold>=20, hp>10") == "only with 20+ gold and with 11+ HP"
    assert describe_only("never") == "cannot be played"


def test_no_card_combo_or_archetype_prints_like_a_formula():
    printed = [each for kind in (Card, Combo, Archetype) for each in builtin().all(kind).values()]
    heros = [each for each in printed if getattr(each, "pool", "") != "enemy"]
    assert [each.text for each in heros if re.search(r"[\[{<>=≤≥_]|:[^.;]*:", each.text)] == []


def playable():
    return [card for card in builtin().all(Card).values() if card.pool != "enemy"]


def rows(text):
    return len(wrap(text, 14, break_on_hyphens=False))


def test_every_card_fits_five_rows_of_fourteen_columns():
    faces = [card_view(builtin(), card.id) for card in playable()]
    assert [face.id for face in faces if rows(face.brief) > 5] == []
    assert [face.id for face in faces if rows(face.text) <= 5 and face.brief != face.text] == []


@pytest.mark.parametrize("id", ["calling_card", "calling_card+"])
def test_a_card_that_has_grown_still_fits(id):
    brief = card_view(builtin(), Copy(1, id, damage=12)).brief
    assert "+12" in brief
    assert rows(brief) <= 5


def test_a_brief_text_keeps_every_figure():
    def figures(text):
        text = text.replace("twice", "2").replace("scores double", "2").replace("shield/", "1 ")
        return set(re.findall(r"\d+", text))

    assert [c.id for c in playable() if figures(briefly(c.text)) != figures(c.text)] == []


@pytest.mark.parametrize(
    ("keyword", "verbs"),
    [
        ("recoil", "reflect|recoil|tempering"),
        ("finisher", r"finish|drop(ping)?\b|blades\||stones\||stars\||bones\|"),
        ("defence", ":block:"),
    ],
)
def test_a_card_uses_a_keyword_only_for_what_it_means(keyword, verbs):
    word = builtin().get(Keyword, keyword)
    mention = re.compile(rf"\b({'|'.join([word.name, *word.forms])})\b", re.I)
    mentioning = [card for card in playable() if mention.search(card.text)]
    assert mentioning
    assert [card.id for card in mentioning if not re.search(verbs, card.effect + card.only)] == []


def test_a_screen_can_pick_out_the_stunts_in_a_text():
    assert split_at_stunts("Kick, then ☼Blood on the Sand on it.", builtin()) == [
        ("Kick, then ", False),
        ("☼Blood on the Sand", True),
        (" on it.", False),
    ]
