import pytest
from rich.color import ColorSystem

from arco_tui.preferences import THEMES
from arco_tui.ui.art.colours import Look, css_style, mix, palette, style_of

ROLES = list(palette("dark", 1))


@pytest.mark.parametrize("name", THEMES)
def test_no_colour_means_none_at_all(name):
    for role in ROLES:
        style = style_of(Look(name, colour=False), f"{role} bold", mix(role, "base", 0.2))
        assert (style.color, style.bgcolor) == (None, None)
    assert style_of(Look(name, colour=False), "", "select").reverse


def test_sixteen_colours_are_the_terminals_own():
    assert all(style_of(Look("16"), role, "base").color.is_system_defined for role in ROLES)


@pytest.mark.parametrize("name", ["dark", "light", "contrast"])
@pytest.mark.parametrize("act", [1, 2, 3])
def test_text_stands_out_from_its_paper(name, act):
    def luminance(colour):
        parts = [part / 255 for part in colour.get_truecolor()]
        r, g, b = (p / 12.92 if p < 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    for ink in ("ink", "dim", "focus", "key", "good", "bad", "warn", "gold", "hype", "guard"):
        for paper in ("base", "panel", "raised"):
            style = style_of(Look(name, act), ink, paper)
            darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
            assert lighter / darker >= (6 if name == "contrast" else 4.5), (ink, paper)


def test_a_style_is_put_in_the_themes_variables():
    assert css_style("gold italic on raised") == "italic $gold on $raised"
    assert css_style(mix("good", "bad", 0.8)) == "$bad"


def test_with_256_colours_a_dark_ground_stays_dark_and_ink_stands_out_from_it():
    def shown(look, role):
        return style_of(look, role, "").color.downgrade(ColorSystem.EIGHT_BIT).get_truecolor()

    for act in (1, 2, 3):
        look = Look(act=act, true_colour=False)
        for ground in ("base", "panel", "raised", "select", "sky", "sand", "sea"):
            assert max(shown(look, ground)) < 80
        assert shown(look, "raised") != shown(look, "base")
        assert shown(look, "gold") == (255, 215, 95)
