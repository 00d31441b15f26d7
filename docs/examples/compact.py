"""Read the lines of `--json --compact`. Parts are shared between lines, so don't change them."""

import json

parts = {}


def expand(found):
    if "$id" in found:
        parts[found["$id"]] = found["is"]
        return found["is"]
    return parts[found["$ref"]] if "$ref" in found else found


def read(line):
    """The full state line. Every line must come through here, in order."""
    return json.loads(line, object_hook=expand)
