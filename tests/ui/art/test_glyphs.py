import ast
from pathlib import Path

from rich.cells import cell_len

import arco_tui.ui
from arco_tui.ui.art.glyphs import in_ascii, to_ascii

UI = Path(arco_tui.ui.__file__).parent


def glyphs_of(file):
    nodes = ast.walk(ast.parse(file.read_text("utf-8")))
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
    return {glyph for glyph in set("".join(texts)) if glyph.isprintable() and cell_len(glyph)}


def test_every_glyph_of_the_screens_has_an_ascii_form():
    files = list(UI.rglob("*.py"))
    files = [file for file in files if file.name != "keyboards.py"]  # keys read, never drawn
    lacking = {(f.name, g) for f in files for g in glyphs_of(f) - {"?"} if to_ascii(g) == "?"}
    assert files
    assert lacking == set()


def test_ascii_keeps_the_meaning_of_at_most():
    assert in_ascii("[≤4] HP ≤ 10 Flèche") == "[4-] HP <=10 Fleche"
