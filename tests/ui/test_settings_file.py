from itertools import combinations

import pytest

from arco_tui.ui.settings import Settings, settings_file

KEYS = {"pass": ("f5",), "undo": ("f6",), "tip": ("f7",)}


@pytest.mark.parametrize("between", ["\n", "\n# mine\n", "\nascii = true\n"])
def test_any_of_several_dotted_keys_can_be_cleared(between, home):
    home.mkdir()
    first, *others = (f'keys.{name} = "{key}"' for name, (key,) in KEYS.items())
    for kept in (names for size in range(3) for names in combinations(KEYS, size)):
        settings_file().write_text(first + between + "\n".join(others))
        settings = Settings.load()
        settings.keys = {name: KEYS[name] for name in kept} | {"wine": ("f8",)} if kept else {}
        settings.save()
        saved = Settings.load()
        assert (saved.keys, saved.problems) == (settings.keys, [])
        assert between.strip() in settings_file().read_text()
