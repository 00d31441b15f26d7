"""When the terminal is Arco's own web page: what the game can ask of that page."""

import json
import os
from typing import Literal

Request = Literal["field", "at", "go", "download", "copy"]
"""Each is answered in web/static/main.js."""


def in_browser() -> bool:
    return os.environ.get("TERM_PROGRAM") == "arco-web"


def sequence(request: Request, value: object) -> str:
    """As JSON, in which no text can end the sequence early."""
    return f"\x1b]7770;{json.dumps([request, value])}\x07"
