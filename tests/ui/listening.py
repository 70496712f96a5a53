"""All that the window gives away in words: to the eye, in a tool tip or to a screen reader."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractItemView, QWidget

_TEXTS = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
_ROLE = Qt.ItemDataRole
_ROLES = (_ROLE.DisplayRole, _ROLE.EditRole, _ROLE.ToolTipRole, _ROLE.AccessibleTextRole)


def in_cell(index):
    return [str(index.data(role)) for role in _ROLES]


def _in_model(model):
    columns = 1 if isinstance(model, QAbstractListModel) else model.columnCount(QModelIndex())
    return [
        text
        for row in range(model.rowCount(QModelIndex()))
        for column in range(columns)
        for text in in_cell(model.index(row, column))
    ]


def in_window(window):
    texts = []
    for widget in window.findChildren(QWidget):
        if widget.isVisible():
            heard = QAccessible.queryAccessibleInterface(widget)
            texts += [widget.toolTip(), *(heard.text(kind) for kind in _TEXTS)]
            if isinstance(widget, QAbstractItemView):
                texts += _in_model(widget.model())
    return texts
