"""The rich text of a printed page. A pixel is a tenth of a millimetre on A4."""

from html import escape
from typing import Any, NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtGui import QFontMetricsF, QTextDocument

from juste_mot_qt.ui.kit.exception_guard import qt_override
from juste_mot_qt.ui.look.icons import icon_pixmap
from juste_mot_qt.ui.look.text import isolated
from juste_mot_qt.ui.look.theme import Weight, pixel_font

_STYLE = """
    body { color: black; }
    .soft { color: #444444; }
    .struck { text-decoration: line-through; }
    .won { text-decoration: underline; }
    table.grid { border-collapse: collapse; margin: 16px 0 8px 0; }
    .grid td {
        border: 2px solid #808080; padding: 2px 4px; text-align: center; vertical-align: middle;
    }
    .grid td.label { text-align: left; padding: 28px 0 28px 16px; border-right: 0 none; }
    .grid td.factor { text-align: right; padding-right: 14px; border-left: 0 none; }
    .grid td.low { padding-top: 14px; padding-bottom: 14px; }
    .grid td.heavy { border-top: 4px solid black; }
    .shaded { background-color: #ececec; }
    td.line { border-bottom: 2px solid #808080; }
"""
_SMALLEST = 22
_EMBLEM_PIXELS = 192


class HalfPage(NamedTuple):
    """A sheet or the standings as HTML, with a title for screen readers."""

    title: str
    html: str


class PrintedText(QTextDocument):
    """HTML in the style of the printed pages. An image's source is the name of an icon."""

    def __init__(self, html: str, width: float) -> None:
        super().__init__()
        self.setDefaultFont(pixel_font(_SMALLEST))
        self.setDefaultStyleSheet(_STYLE)
        self.setUseDesignMetrics(True)
        self.setDocumentMargin(0)
        self.setHtml(f"<body>{html}</body>")
        self.setTextWidth(width)

    @qt_override
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        return icon_pixmap(QUrl(name).path(), "black", _EMBLEM_PIXELS)


def span(text: object, size: int, weight: Weight = Weight.REGULAR, style: str = "") -> str:
    """Text that is never taken for markup. ``style`` names a class of the style sheet."""
    font = f"font-size: {size}px; font-weight: {weight.value}"
    return f'<span class="{style}" style="{font}">{escape(isolated(str(text)))}</span>'


def size_to_fit(text: str, size: int, weight: Weight, width: float) -> int:
    """The largest size, up to that one, at which no word of the text has to be broken."""
    metrics = QFontMetricsF(pixel_font(size, weight))
    widest = max([width, *map(metrics.horizontalAdvance, text.split())])
    return max(_SMALLEST, int(size * width / widest))


def emblem(name: str, size: int) -> str:
    """An icon to put before a name. A blank name gives none."""
    image = f'<img src="{escape(name)}" width={size} height={size} style="vertical-align: middle">'
    return name and image + span(" ", size)


def cell(html: str = "", style: str = "", percent: float = 0) -> str:
    width = f' width="{percent}%"' if percent else ""
    return f'<td class="{style}"{width}>{html}</td>'


def grid(rows: list[list[str]]) -> str:
    body = "".join(f"<tr>{''.join(cells)}</tr>" for cells in rows)
    return f'<table class="grid" width="100%">{body}</table>'


def spread(left: str, right: str) -> str:
    """One line, with a text at each end."""
    cells = f'<td valign="middle">{left}</td><td valign="middle" align="right">{right}</td>'
    return f'<table width="100%"><tr>{cells}</tr></table>'
