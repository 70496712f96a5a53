"""Reads back the text that a widget really paints, whatever its model or its code says."""

from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPaintDevice, QPaintEngine, QTextItem
from PySide6.QtWidgets import QTableView, QWidget


class PaintedText(NamedTuple):
    """One line of text, the left end of its baseline, and its size in pixels."""

    text: str
    at: QPointF
    pixels: int
    struck: bool


class _Recorder(QPaintEngine):
    """A paint engine that notes each text and draws nothing."""

    def __init__(self) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.texts: list[PaintedText] = []

    def drawTextItem(self, point: Any, item: QTextItem) -> None:
        at, font = self.painter().combinedTransform().map(QPointF(point)), item.font()
        struck = bool(item.renderFlags() & QTextItem.RenderFlag.StrikeOut)
        if text := item.text().strip():
            self.texts.append(PaintedText(text, at, font.pixelSize(), struck))

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def _succeed(self, *_arguments: object) -> bool:
        return True

    def _ignore(self, *_arguments: Any, **_options: Any) -> None:
        pass

    begin = end = _succeed
    updateState = drawPath = drawPixmap = drawTiledPixmap = drawImage = _ignore
    drawRects = drawLines = drawEllipse = drawPolygon = drawPoints = _ignore


class _Canvas(QPaintDevice):
    """A device with a widget's measurements, which a recorder paints on."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__()
        self._widget, self.recorder = widget, _Recorder()

    def paintEngine(self) -> QPaintEngine:
        return self.recorder

    def metric(self, metric: QPaintDevice.PaintDeviceMetric) -> int:
        return self._widget.metric(metric)


def painted(widget: QWidget) -> list[PaintedText]:
    """The texts of a widget and of all that it holds, each placed in the one that paints it."""
    widget.window().setUpdatesEnabled(True)
    canvas = _Canvas(widget)
    widget.render(canvas)
    return canvas.recorder.texts


def texts_in(texts: list[PaintedText], box: QRect) -> str:
    inside = (each for each in texts if QRectF(box).contains(each.at + QPointF(1, -2)))
    ordered = sorted(inside, key=lambda each: (round(each.at.y() / 6), each.at.x()))
    return " ".join(f"~{each.text}~" if each.struck else each.text for each in ordered)


def painted_cells(view: QTableView) -> list[list[str]]:
    """What each cell of a list or a sheet shows, row by row. A struck text reads ~so~."""
    texts, model = painted(view.viewport()), view.model()
    return [
        [
            texts_in(texts, view.visualRect(model.index(row, column)))
            for column in range(model.columnCount())
        ]
        for row in range(model.rowCount())
    ]


def rows(view: QTableView) -> list[str]:
    """What each row of a list paints. A row that is out of view is blank."""
    return [" ".join(filter(None, cells)) for cells in painted_cells(view)]
