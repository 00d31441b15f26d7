"""A stylesheet knows a widget by its class's bare name, so namesakes would share their rules."""

from collections import defaultdict
from importlib import import_module
from inspect import getmembers, isclass
from pkgutil import walk_packages

from textual import command, containers, widgets
from textual.dom import DOMNode

from arco_tui import ui


def test_every_widget_class_has_a_name_of_its_own():
    ours = [import_module(each.name) for each in walk_packages(ui.__path__, f"{ui.__name__}.")]
    classes = [
        kind for each in (*ours, command, containers) for _, kind in getmembers(each, isclass)
    ]
    classes += [getattr(widgets, name) for name in widgets.__all__]
    homes = defaultdict(set)
    for kind in (base for each in classes for base in each.__mro__ if issubclass(base, DOMNode)):
        homes[kind.__name__].add(kind.__module__)
    assert homes["KeyLine"] == {"arco_tui.ui.widgets.key_line"}
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}
