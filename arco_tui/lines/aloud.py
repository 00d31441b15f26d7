"""The rules and the lessons, without their keys and their signs."""

import re
import tomllib
from functools import cache
from importlib.resources import files


@cache
def instead() -> dict[str, str]:
    return tomllib.loads(files(__package__).joinpath("aloud.toml").read_text("utf-8"))


def aloud(text: str) -> list[str]:
    """Line by line. Where a mod's lesson names a key, its action is the nearest thing to say."""
    for phrase, spoken in instead().items():
        text = text.replace(phrase, spoken)
    text = re.sub(r"\{(\w+)\}", lambda found: found[1].replace("_", " "), text)
    return [re.sub(r"^\d\. ", "", line) for line in text.splitlines() if line]
