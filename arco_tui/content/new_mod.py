"""A small working mod, for a modder to start from."""

import re
from pathlib import Path

import tomlkit

from arco_tui import __version__
from arco_tui.content.json_schema import schema_file
from arco_tui.content.loader import installed_mods, mods_folder
from arco_tui.content.mods import Mod
from arco_tui.content.passed_over import SCHEMA_FILE
from arco_tui.content.sources import word
from arco_tui.content.tiled import map_id
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import write_whole
from arco_tui.engine.text import plain, quoted

# As every system can hold it, since mods are shared.
_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d|arco)$)\w([\w '-]{0,38}\w)?", re.IGNORECASE)
_TEXT = """\
#:schema ./{schema}

[mod]
name = {name}
version = "0.1"
author = ""
arco = ">= {arco}"
needs = []  # other mods, such as "sea_legs >= 1.2"

# A new card, with its upgrade. X is the die that it is played with.
[card.{id}_card]
name = "Boarding Kick"
school = "bones"
rank = 2
slots = "odd"
stunt = "kick"
sp = 10
effect = "damage|X+2"
upgrade = {{ effect = "damage|X+4" }}

# A new Gem.
[gem.{id}_gem]
name = "Lucky Pebble"
effect = "once_a_turn:on_stray:shield|2"

# An entry that exists already keeps every field that is not given. To try it, remove each "# ".
# [card.kick]
# sp = 15
"""


def write_new_mod(name: str) -> Path:
    """In the mods folder, unless the name is a path. Gives the file to edit."""
    is_path = Path(name).name != name.rstrip("/\\")
    folder = Path(name).expanduser() if is_path else mods_folder() / name
    if not _NAME.fullmatch(own := Path(name).name):
        raise ArcoError(
            f"{quoted(own)} cannot name a mod: use up to 40 letters, digits, spaces, - "
            "and _, and no name that Arco or Windows keeps for itself"
        )
    installed = () if is_path else map(Mod, installed_mods())
    if taken := next((mod for mod in installed if word(folder.name) in mod.names[:2]), None):
        raise ArcoError(plain(f"there is a mod of that name already: {taken.path}"))
    file = folder / "mod.toml"
    text = _TEXT.format(
        schema=SCHEMA_FILE,
        name=tomlkit.string(folder.name).as_string(),
        arco=__version__,
        id=map_id(folder)[-35:],
    )
    try:
        folder.mkdir(parents=True)
        write_whole(folder / SCHEMA_FILE, schema_file())
        write_whole(file, text.encode())
    except FileExistsError:
        raise ArcoError(plain(f"{folder} exists already")) from None
    except OSError as error:
        raise ArcoError(plain(f"{folder} cannot be written: {error.strerror}")) from None
    return file
