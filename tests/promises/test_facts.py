"""The checks themselves: each kind of break is named, and each harmless change is let through."""

import sys
from types import ModuleType
from typing import Annotated, Literal

import click
import pytest
from msgspec import Meta, defstruct

from tests.promises.command_line import commands
from tests.promises.facts import broken
from tests.promises.python_names import python_names
from tests.promises.shapes import shape


def expect(old, new, fault):
    faults = broken(set(old), set(new))
    assert fault in "\n".join(faults) if fault else faults == []


WHO, HOW = ("who", Annotated[int, Meta(le=9)]), ("how", Literal["high", "low"], "low")


@pytest.mark.parametrize(
    ("name", "fields", "fault"),
    [
        ("Hit", [WHO, HOW, ("by", str, "")], ""),
        ("Hit", [("who", int, 0), ("how", str, "low")], ""),
        ("Hit", [("who", Annotated[int, Meta(le=99)]), HOW], ""),
        ("Struck", [WHO, HOW], "event<Hit> is gone"),
        ("Hit", [WHO], "event<Hit>.how is gone"),
        ("Hit", [WHO, ("by", str, ""), HOW], "how has lost 'field 2'"),
        ("Hit", [WHO, ("by", str), HOW], "gained 'requires by'"),
        ("Hit", [WHO, ("how", Literal["low"], "low")], "lost 'may be \"high\"'"),
        ("Hit", [WHO, (*HOW[:2], "high")], "lost 'default \"low\"'"),
        ("Hit", [("who", Annotated[int, Meta(le=3)]), HOW], "gained 'at most 3'"),
        ("Hit", [("who", str), HOW], "lost 'int'"),
    ],
)
def test_a_change_to_a_stored_struct(name, fields, fault):
    old, new = defstruct("Hit", [WHO, HOW], tag=True), defstruct(name, fields, tag=True)
    expect(shape("event", old, stored=True), shape("event", new, stored=True), fault)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("def deal(deck, n=1, more=0, *, up=False, fast=True): ...", ""),
        ("def deal(deck=(), n=1, up=False): ...", ""),
        ("def dealt(deck, n=1, *, up=False): ...", "deal is gone"),
        ("def deal(cards, n=1, *, up=False): ...", "deal(deck) is gone"),
        ("def deal(deck, more=0, n=1, *, up=False): ...", "deal(n) has lost 'argument 2'"),
        ("def deal(deck, *, n=1, up=False): ...", "deal(n) has lost 'argument 2'"),
        ("def deal(deck, n=1, *, up): ...", "gained 'requires up'"),
        ("async def deal(deck, n=1, *, up=False): ...", "lost 'function'"),
    ],
)
def test_a_change_to_a_function(source, fault, monkeypatch):
    def facts(text):
        exec(text, vars(module := ModuleType("cards")))
        monkeypatch.setitem(sys.modules, "cards", module)
        return set(python_names({"cards": ["deal"]}, checking=True))

    expect(facts("def deal(deck, n=1, *, up=False): ..."), facts(source), fault)


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ([click.Option(["--level", "-l"], type=int), click.Option(["--new"])], ""),
        ([click.Option(["--strength"], type=int)], "arco --level is gone"),
        ([click.Option(["--level"], type=click.IntRange(2, 3))], "gained 'at least 2'"),
        ([click.Option(["--level"], type=int, required=True)], "gained 'requires --level'"),
    ],
)
def test_a_change_to_a_command(options, fault):
    old = click.Command("arco", params=[click.Option(["--level"], type=click.IntRange(1, 3))])
    expect(commands(old), commands(click.Command("arco", params=options)), fault)
