"""What a file would bring to the house dictionary, and the lines that it would not."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.storage.house_files import HouseImport, RulingError, SkippedLine, import_rulings
from juste_mot_qt.storage.user_files import FileError, read_limited
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.kit.painted_list import PaintedList
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.drawing import LEFT, draw_text, strip
from juste_mot_qt.ui.look.theme import Weight, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import kind_name
from juste_mot_qt.words.house import Ruling


def _place(line: SkippedLine) -> str:
    return tr("Line {line}").format(line=line.number)


def _spoken(line: SkippedLine) -> str:
    return f"{_place(line)}, {line.text}. {line.reason}"


def _draw(painter: QPainter, box: QRectF, line: SkippedLine) -> None:
    paper, text = theme.look.paper, " ".join(line.text.split())
    draw_text(painter, strip(box, 0, 0.1), _place(line), 15, paper.soft, align=LEFT)
    draw_text(painter, strip(box, 0.11, 0.37), text, 16, paper.ink, Weight.BOLD, LEFT)
    draw_text(painter, strip(box, 0.38, 1), line.reason, 15, paper.ink, align=LEFT, lines=2)


class ImportPanel(Panel):
    """The panel that previews the import of a word list.

    Nothing changes until it is confirmed. ``keep`` may raise a ``RulingError``.
    """

    def __init__(
        self, services: Services, path: Path, keep: Callable[[Sequence[Ruling]], None]
    ) -> None:
        super().__init__(tr("Import “{name}”").format(name=path.name), 900, 520)
        self._services, self._keep = services, keep
        self._content = cache(partial(read_limited, path))
        self._rulings: Sequence[Ruling] = ()
        self.kind = DropDown(tr("List"), [(kind, kind_name(kind)) for kind in WordKind])
        self.summary = Text(role="strong")
        self.skipped = PaintedList(tr("Skipped lines"), 44, _draw, _spoken)
        self.confirm = Button(tr("Import"), self._submit, Kind.PRIMARY, "import")
        self.body.add(
            Row((Text(tr("Where the file names no list, its words go in:")), 2), (self.kind, 1)),
            self.summary,
            (self.skipped, 1),
        )
        self.add_buttons(None, Button(tr("Cancel"), self.reject), self.confirm)
        self.first = self.kind
        self.kind.currentIndexChanged.connect(self._read)
        self._read()

    def _read(self) -> None:
        kind, content = self.kind.value, self._content

        def read() -> HouseImport | str:
            try:
                return import_rulings(content(), kind)
            except FileError as error:
                return str(error)

        self.confirm.setEnabled(False)
        self.summary.say(tr("Reading the file…"), "soft")
        self._services.background.run(read, partial(self._show, kind), self)

    def _show(self, kind: WordKind, found: HouseImport | str) -> None:
        if kind is not self.kind.value:
            return
        if isinstance(found, str):
            self.summary.say(found, "error")
            advice = tr("Choose a text file with one word on each line, or a CSV file.")
            self.skipped.show_items((), advice)
            return
        self._rulings = found.rulings
        house = self._services.household.house
        before = [house.ruling(each.letters, each.kind) for each in found.rulings]
        agreed = [
            old.accepted == new.accepted
            for old, new in zip(before, found.rulings, strict=True)
            if old
        ]
        same, reversals, skipped = agreed.count(True), agreed.count(False), len(found.skipped)
        counts = (
            (True, tr("%n ruling(s) found.", "", len(found.rulings))),
            (same, tr("%n already in the house dictionary.", "", same)),
            (reversals, tr("%n will reverse a ruling of yours.", "", reversals)),
            (skipped, tr("%n line(s) skipped:", "", skipped)),
        )
        self.summary.say(" ".join(text for shown, text in counts if shown))
        self.skipped.show_items(found.skipped, tr("Every line was understood."))
        self.confirm.setEnabled(bool(found.rulings))

    def _submit(self) -> None:
        try:
            self._keep(self._rulings)
        except RulingError as error:
            self.summary.say(str(error), "error")
        else:
            self.accept()
