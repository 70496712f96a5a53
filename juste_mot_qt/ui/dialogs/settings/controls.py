"""The controls of the settings, each tied to the setting that it shows."""

from typing import Any, TypeVar

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.storage.settings import Settings, allowed
from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.kit.fields import DropDown, RadioButtons, Stepper
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.wording import length_text


class SecondsStepper(Stepper):
    """A number of seconds. One step below the shortest length stands for no clock."""

    def __init__(self, name: str, lengths: tuple[int, ...]) -> None:
        super().__init__(name, 0, lengths[-1], 5)
        self._shortest = lengths[1]
        self.setSuffix(tr(" s", "after a number of seconds"))
        self.setSpecialValueText(tr("None", "no clock"))
        self.editingFinished.connect(lambda: self.setValue(self.seconds))

    @property
    def seconds(self) -> int:
        return self.value() and max(self._shortest, self.value())

    @qt_override
    def stepBy(self, steps: int) -> None:
        super().stepBy(steps)
        if 0 < self.value() < self._shortest:
            self.setValue(self._shortest if steps > 0 else 0)


class HourglassChoice(QWidget):
    """The usual lengths of the hourglass, and a stepper for any other."""

    def __init__(self) -> None:
        super().__init__()
        usual = [(each, length_text(each)) for each in (30, 60, 90, 120, 0)]
        self.lengths = RadioButtons[int | None](tr("Hourglass"), [*usual, (None, tr("Other"))])
        self.other = SecondsStepper(tr("Hourglass"), allowed("hourglass_seconds"))
        self.setLayout(Column(self.lengths, Row(None, self.other), gap=0))
        self.lengths.picked.connect(self._follow)

    @property
    def value(self) -> int:
        self.other.interpretText()
        return self.other.seconds

    def choose(self, seconds: int) -> None:
        self.lengths.choose(seconds if seconds in self.lengths.buttons else None)
        self.other.setValue(seconds)
        self._follow()

    def _follow(self) -> None:
        self.other.setVisible(self.lengths.value is None)
        if self.lengths.value is not None:
            self.other.setValue(self.lengths.value)


Control = DropDown[str] | RadioButtons[str] | HourglassChoice | Stepper | QCheckBox | QLineEdit
_C = TypeVar("_C", bound=Control)


class SettingControls(dict[str, Control]):
    """The control of each setting, by the setting's name."""

    def tie(self, name: str, control: _C) -> _C:
        self[name] = control
        return control

    def show(self, settings: Settings) -> None:
        for name, control in self.items():
            value = getattr(settings, name)
            if isinstance(control, QCheckBox):
                control.setChecked(value)
            elif isinstance(control, Stepper):
                control.setValue(value)
            elif isinstance(control, QLineEdit):
                control.setText(value)
            else:
                control.choose(value)

    def read(self) -> dict[str, Any]:
        return {name: _value(control) for name, control in self.items()}


def _value(control: Control) -> object:
    if isinstance(control, QCheckBox):
        return control.isChecked()
    if isinstance(control, Stepper):
        control.interpretText()
        return control.seconds if isinstance(control, SecondsStepper) else control.value()
    return control.text() if isinstance(control, QLineEdit) else control.value
