"""Facts about Python names. A subject is `module name`, with `.member` and `(argument)` after."""

import ast
import inspect
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin

from msgspec import Struct

import arco_tui
from tests.promises.facts import one_of
from tests.promises.shapes import place

LIBRARY = ("engine", "content", "games", "run", "journal", "bots")
APPLICATION = {
    "arco_tui.cli": ["main"],
    "arco_tui.ui.launch": ["menu", "play", "replay"],
    "arco_tui.ssh.server": ["Server"],
}
PROTOCOLS = {"__enter__", "__exit__", "__iter__", "__len__", "__getitem__", "__contains__"}


def offered_by_the_first_release():
    """Each module with its names. Later releases offer only what docs/python.md lists."""
    root, names = Path(arco_tui.__file__).parent, dict(APPLICATION)
    for file in (file for package in LIBRARY for file in (root / package).rglob("*.py")):
        parts = file.relative_to(root.parent).with_suffix("").parts
        module = ".".join(parts).removesuffix(".__init__")
        found = {*_defined(_tree(module).body), *getattr(import_module(module), "__all__", ())}
        names[module] = [name for name in found if name[0] != "_"]
    return names


def named_in(facts):
    names = {}
    for subject, _ in facts:
        module, _, rest = subject.partition(" ")
        names.setdefault(module, set()).update(re.findall(r"^\w+", rest))
    return names


def python_names(names, *, checking):
    """A list pins a class's own members, and is checked against those it inherits too."""
    for path, wanted in names.items():
        try:
            module = import_module(path)
        except ModuleNotFoundError:
            continue
        yield path, "module"
        for name in wanted:
            if hasattr(module, name):
                yield from _facts(f"{path} {name}", getattr(module, name), checking)


def _facts(subject, thing, checking):
    if isinstance(thing, type):
        yield from _class(subject, thing, checking)
    elif inspect.isroutine(thing) or inspect.isroutine(getattr(thing, "__wrapped__", None)):
        yield subject, "async function" if inspect.iscoroutinefunction(thing) else "function"
        yield from _arguments(subject, thing, checking)
    else:
        yield subject, "value"
        yield from _literals(subject, thing)


def _class(subject, kind, checking):
    yield subject, "class"
    family = [each for each in kind.__mro__ if each.__module__.startswith("arco_tui.")]
    for base in kind.__mro__[1:] if checking else kind.__bases__:
        if base.__name__[0] != "_" and (base in family or issubclass(base, Struct | Exception)):
            yield subject, f"kind of {base.__name__}"
    if getattr(kind, "_is_protocol", False):
        pass
    elif issubclass(kind, Struct | tuple) or any("__init__" in vars(each) for each in family):
        yield from _arguments(subject, kind, checking)
    for name in getattr(kind, "__abstractmethods__", ()):
        yield subject, f"requires a method {name}"
    fields = getattr(kind, "__struct_fields__", ())
    yield from ((f"{subject}.{name}", place(kind, name)) for name in fields)
    for owner in family if checking else family[:1]:
        for name in {*vars(owner), *_set_on_self(owner)} - set(fields):
            if name[0] != "_" or name in PROTOCOLS:
                member = getattr(kind, name, None)
                if inspect.isroutine(member) and not inspect.ismethoddescriptor(member):
                    yield from _facts(f"{subject}.{name}", member, checking)
                elif kind.__name__ != "Server":  # of which only the methods are offered
                    yield f"{subject}.{name}", "value"
        if checking:
            yield from ((f"{subject}.{name}", "value") for name in fields)


def _arguments(subject, function, checking):
    arguments = inspect.signature(function).parameters.values()
    for number, each in enumerate((a for a in arguments if a.name != "self"), 1):
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind)
        argument = f"{subject}({stars or each.name})"
        if stars:
            yield argument, "any number"
            continue
        only = "positional " * (each.kind is each.POSITIONAL_ONLY)
        yield argument, "keyword" if each.kind is each.KEYWORD_ONLY else f"{only}argument {number}"
        yield from _literals(argument, each.annotation)
        if checking and str in (each.annotation, *get_args(each.annotation)):
            yield argument, "text"  # which takes in any words that it was once limited to
        if each.default is each.empty:
            yield subject, f"requires {each.name}"


def _literals(subject, kind):
    if get_origin(kind) is Literal:
        yield from ((subject, claim) for claim in one_of(get_args(kind)))
    else:
        for part in get_args(kind):
            yield from _literals(subject, part)


@cache
def _tree(module):
    return ast.parse(Path(import_module(module).__file__).read_text("utf-8"))


def _defined(statements):
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.If):
            yield from _defined(
                node.orelse if "TYPE_CHECKING" in ast.dump(node.test) else node.body
            )
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                names = [each for each in ast.walk(target) if isinstance(each, ast.Name)]
                yield from (name.id for name in names if isinstance(name.ctx, ast.Store))


@cache
def _set_on_self(kind):
    return {
        node.attr
        for body in _tree(kind.__module__).body
        if isinstance(body, ast.ClassDef) and body.name == kind.__name__
        for node in ast.walk(body)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and getattr(node.value, "id", "") == "self"
    }
