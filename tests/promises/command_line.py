"""Facts about the commands, their flags, and the JSON that they print."""

import json
from typing import get_type_hints

import click
from click.testing import CliRunner

from arco_tui.bots.figures import Figures
from arco_tui.bots.review import LastStand, TurnReview
from arco_tui.cli import main
from arco_tui.journal.games import GAMES, game_type
from tests.promises.facts import one_of
from tests.promises.releases import FIRST, unpacked
from tests.promises.shapes import shape

SCENES = ("map", "arena", "draft", "shop", "camp", "event", "treasure", "duel", "ruins", "tavern")


def commands(command=main, path="arco", parent=None):
    yield path, "command"
    context, arguments = click.Context(command, parent, **command.context_settings), 0
    for each in command.get_params(context):
        names = [*each.opts, *each.secondary_opts]
        if isinstance(each, click.Argument):
            names = [f"ARGUMENT{(arguments := arguments + 1)}"]
        for name in names:
            yield from ((f"{path} {name}", claim) for claim in _takes(each))
        if each.required:
            yield path, f"requires {names[0]}"
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}", context)


def _takes(parameter):
    kind = parameter.type
    if getattr(parameter, "is_flag", False):
        yield "flag"
    elif isinstance(kind, click.Choice):
        yield from one_of(kind.choices)
        yield from ["any letter case"] * (not kind.case_sensitive)
    else:
        yield kind.name.removesuffix(" range")
    if parameter.multiple or parameter.nargs == -1:
        yield "repeats"
    for end, word in ("min", "least"), ("max", "most"):
        if (limit := getattr(kind, end, None)) is not None:
            yield f"at {word} {limit}"


def json_keys(home):
    """The outer keys as the commands print them, and all within from the structs' types."""

    def printed(*words, input=""):
        said = CliRunner().invoke(
            main, [*map(str, words), "--json"], input, env={"ARCO_HOME": str(home)}
        )
        assert said.exit_code == 0, (words, said.output)
        return map(json.loads, said.stdout.splitlines())

    def log(name):
        return unpacked(FIRST / "logs" / f"{name}.arco.gz", home / "runs")

    for name in [*(f"run-{scene}" for scene in SCENES), *(f"{game}-over" for game in GAMES[1:])]:
        (line,) = printed("show", log(name))
        yield from _keys("show", line, 1)
        yield from _keys(f"show {name} view", line["view"], 1)
        yield from _keys(f"show {name} view.run", line["view"].get("run"), 1)
    for words in ["play"], ["continue", log("run-map")], ["exhibition", "tavern"]:
        line, refusal = printed(*words, input="no such move\n")
        yield from _keys(words[0], line, 1)
        yield from _keys(f"{words[0]} refusal", refusal, 1)
    yield from _keys("runs", *printed("runs"), 1)
    yield from _keys("map", *printed("map", "--seed", "salt"), 2)
    yield from _keys("content list", *printed("content", "list"), 2)
    yield from _keys("review", *printed("review", log("run-abandoned")), 1)
    yield from _keys("sim", *printed("sim", "--runs", 1, "--jobs", 1, "--bot", "random"), 1)

    kinds = {"sim": Figures, "review.turns[]": TurnReview, "review.last_stand": LastStand}
    for name in (*GAMES, "arena"):
        kinds[f"view {name}"] = get_type_hints(game_type(name).view)["return"]
    for path, kind in kinds.items():
        yield from shape(path, kind, stored=False)


def _keys(path, value, depth):
    if isinstance(value, list):
        for each in value:
            yield from _keys(f"{path}[]", each, depth)
    elif isinstance(value, dict) and depth:
        for key, each in value.items():
            yield f"{path}.{key}", "printed"
            yield from _keys(f"{path}.{key}", each, depth - 1)
