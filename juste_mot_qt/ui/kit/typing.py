"""Typing without a keyboard, for a touch screen or a mouse at the television."""

from functools import partial
from string import ascii_lowercase

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.layouts import EvenGrid, Row
from juste_mot_qt.ui.kit.panel import Panel

_PER_ROW = 13
_WORD_SIGNS = ascii_lowercase + "àâçéèêëîïôùû-"


def letter_keys(field: QLineEdit, signs: str = ascii_lowercase, names: bool = False) -> EvenGrid:
    """Keys that type into the field. With ``names``, each word starts with a capital."""

    def press(sign: str) -> None:
        start = field.selectionStart() if field.hasSelectedText() else field.cursorPosition()
        field.insert(sign.upper() if names and field.text()[:start][-1:] in " -" else sign)

    keys: list[QWidget] = [Button(sign.upper(), partial(press, sign)) for sign in signs]
    for key in keys:
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return EvenGrid(keys, _PER_ROW, 0)


def erase_key(field: QLineEdit) -> Button:
    key = Button(tr("Erase a letter"), field.backspace, icon="erase", bare=True)
    key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return key


def space_key(field: QLineEdit) -> Button:
    key = Button(tr("Space"), partial(field.insert, " "), icon="space")
    key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return key


class TypingPanel(Panel):
    """An on-screen keyboard that fills in a text field."""

    def __init__(self, target: QLineEdit, names: bool, signs: str) -> None:
        super().__init__(target.accessibleName(), 760)
        self._target = target
        self.field = self.first = QLineEdit(target.text())
        self.field.setMaxLength(target.maxLength())
        self.field.selectAll()
        self.field.setAccessibleName(target.accessibleName())
        keys = letter_keys(self.field, signs, names)
        self.body.add(Row((self.field, 1), erase_key(self.field), gap=2), keys)
        done = Button(tr("OK"), self.closing(self._keep), Kind.PRIMARY)
        self.add_buttons((space_key(self.field), 1), None, Button(tr("Cancel"), self.reject), done)

    def _keep(self) -> None:
        # As an edit, so that the field's listeners hear of it as they do of typing.
        self._target.selectAll()
        self._target.insert(self.field.text())


class _WhileFocused(QObject):
    """Shows a key only while the field that it watches has the focus."""

    def __init__(self, key: Button) -> None:
        super().__init__(key)
        self._show = key.setVisible

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self._show(event.gotFocus())
        return False


def offer_keys(field: QLineEdit, names: bool = False, signs: str = _WORD_SIGNS) -> None:
    """Put a small keyboard at the end of the field in use, which opens keys on the screen."""

    def open_keys() -> None:
        TypingPanel(field, names, signs).present_over(field)

    key = Button(tr("Keys on the screen"), open_keys, Kind.QUIET, "keyboard", bare=True, size=14)
    key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    key.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
    field.setProperty("role", "keyed")
    field.setLayout(Row(None, key))
    key.hide()
    field.installEventFilter(_WhileFocused(key))
