"""A widget for each seat, in a game whose players come and go."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

_Widget = TypeVar("_Widget", bound=QWidget)


def follow_seats(
    widgets: dict[int, _Widget], seats: Iterable[int], make: Callable[[int], _Widget]
) -> bool:
    """Give ``widgets`` one for each of these seats, in their order. True if that changed it."""
    wanted = list(seats)
    if wanted == list(widgets):
        return False
    before = dict(widgets)
    widgets.clear()
    for seat in wanted:
        widgets[seat] = before.pop(seat, None) or make(seat)
        widgets[seat].show()
    for widget in before.values():
        widget.hide()
        widget.deleteLater()
    return True
