"""No error gets into Qt through a method that Qt calls."""

import importlib
import inspect
import pkgutil
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

import juste_mot_qt.ui
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.sheet.table import SheetTable


def overrides():
    for found in pkgutil.walk_packages(juste_mot_qt.ui.__path__, "juste_mot_qt.ui."):
        if found.name.endswith(".speaker"):
            continue  # It needs the system's sound libraries, and overrides nothing.
        for _, kind in inspect.getmembers(importlib.import_module(found.name), inspect.isclass):
            if kind.__module__ == found.name and issubclass(kind, QObject):
                qt = next(base for base in kind.__mro__ if base.__module__.startswith("PySide6"))
                for name, method in vars(kind).items():
                    if inspect.isfunction(method) and name[0] != "_" and hasattr(qt, name):
                        yield method


def test_every_override_is_shielded():
    methods, shield = list(overrides()), qt_override(print).__code__
    assert SheetTable.flags in methods
    assert [each.__qualname__ for each in methods if each.__code__ is not shield] == []


def test_qt_gets_an_answer_of_the_kind_that_it_expects(qtbot):
    for expected in {method.__annotations__["return"] for method in overrides()}:

        def broken():
            raise KeyError

        broken.__annotations__["return"] = expected
        with qtbot.captureExceptions() as caught:
            answer = qt_override(broken)()
        assert [kind for kind, *_ in caught] == [KeyError]
        # Qt takes None for a variant and for a pointer.
        if expected not in (None, Any, QWidget, str | None):
            assert isinstance(answer, expected)
