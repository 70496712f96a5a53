"""Keeps an unforeseen error from escaping into Qt through a method that Qt calls.

PySide holds such an error back until it returns to Python, and meanwhile frees the other
methods that Qt looks up, which crashes the program.
"""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from PySide6.QtCore import QSize, Qt

_Method = TypeVar("_Method", bound=Callable[..., Any])
_BLANK_ANSWERS = {bool: False, int: 0, QSize: QSize(), Qt.ItemFlag: Qt.ItemFlag.NoItemFlags}


def qt_override(method: _Method) -> _Method:
    """The error is reported as any other is, and Qt gets a blank answer."""

    @wraps(method)
    def shielded(*arguments: object) -> object:
        try:
            return method(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return _BLANK_ANSWERS.get(method.__annotations__["return"])

    return cast(_Method, shielded)
