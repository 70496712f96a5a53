"""Dresses Qt's own widgets in the look in force."""

from PySide6.QtGui import QColor, QPalette

from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.ui.look.colours import MEDALS, Surface
from juste_mot_qt.ui.look.theme import FAMILY, faded, px, text_px, theme


def palette() -> QPalette:
    look, role = theme.look, QPalette.ColorRole
    paper = look.paper
    result = QPalette(QColor(paper.raised), QColor(paper.ground))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), paper.ink),
        ((role.Base,), look.field),
        ((role.AlternateBase, role.ToolTipBase), paper.raised),
        ((role.PlaceholderText,), paper.soft),
        ((role.Highlight, role.Accent), paper.primary),
        ((role.HighlightedText,), paper.on_primary),
        ((role.Link,), paper.accent),
    ):
        for each in roles:
            result.setColor(each, QColor(colour))
    return result


def _on_surface(scope: str, surface: Surface) -> str:
    """The rules for what lies on felt or on paper."""
    edge, ring, plain = max(1, px(1)), px(3), f'{scope} Button[kind="plain"]'
    outline = surface.line if theme.look.outlined else "transparent"
    lit = QColor(surface.primary).lighter(107).name()
    return f"""
    {scope} Text, {scope} QCheckBox, {scope} QRadioButton {{ color: {surface.ink}; }}
    {scope} Text[tone="soft"] {{ color: {surface.soft}; }}
    {scope} Text[tone="accent"] {{ color: {surface.accent}; }}
    {scope} Text[tone="error"] {{ color: {surface.error}; }}
    {scope} Button[kind] {{
        color: {surface.ink}; background: transparent; outline: none; padding: 0;
        margin: {ring}px; border: {edge}px solid transparent; border-radius: {px(9)}px;
    }}
    {plain} {{ background: {surface.raised}; border-color: {outline}; }}
    {scope} Button[kind="ringed"] {{
        background: {surface.raised}; border: {2 * edge}px solid {surface.primary};
    }}
    {scope} Button[kind]:hover {{ background: {surface.hover}; }}
    {scope} Button[kind="primary"] {{ background: {surface.primary}; color: {surface.on_primary}; }}
    {scope} Button[kind="primary"]:hover {{ background: {lit}; }}
    {scope} Button[kind]:pressed {{ padding-top: {2 * edge}px; }}
    {scope} Button[kind]:focus {{
        margin: 0; border: {ring}px solid {surface.focus}; border-radius: {px(12)}px;
    }}
    {scope} Button[kind]:disabled {{ color: {_faded(surface.ink, 0.45)}; }}
    {plain}:disabled, {scope} Button[kind="primary"]:disabled {{
        background: {_faded(surface.raised, 0.45)};
    }}
    {scope} Plate[fill="raised"] {{
        background: {surface.raised}; border: {edge}px solid {outline};
    }}
    """


def _faded(colour: str, opacity: float) -> str:
    return faded(colour, opacity).name(QColor.NameFormat.HexArgb)


def _medals() -> str:
    return "".join(
        f'Plate[fill="{rank}"] {{ background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, '
        f"stop: 0 {top}, stop: 1 {foot}); }}"
        for rank, (top, foot) in enumerate(MEDALS, 1)
    )


def style_sheet() -> str:
    look = theme.look
    paper = look.paper

    def picture(name: str) -> str:
        path = RESOURCES / "icons" / "controls" / f"{name}-{'light' if look.dark else 'dark'}.svg"
        return f'url("{path.as_posix()}")'

    edge, word = max(1, px(1)), text_px(32 if theme.sofa else 26)
    return f"""
    Text, .QLabel, .QPushButton, QLineEdit, QComboBox, QSpinBox, QCheckBox, QRadioButton, QMenu,
    QAbstractScrollArea, QTabBar, QProgressBar, QFileDialog QWidget {{
        font-family: "{FAMILY}"; font-size: {text_px(16)}px;
    }}
    QLabel[role="title"] {{ font-size: {text_px(26)}px; font-weight: 700; }}
    QLabel[role="heading"] {{ font-size: {px(22 if theme.sofa else 18)}px; font-weight: 700; }}
    QLabel[role="meaning"] {{ font-size: {px(26 if theme.sofa else 21)}px; }}
    QLabel[role="strong"] {{ font-weight: 600; }}
    QLabel[role="small"] {{ font-size: {text_px(14)}px; }}
    {_on_surface("", look.felt)}
    {_on_surface('*[paper="true"]', paper)}
    Plate {{ border-radius: {px(11)}px; }}
    Plate[fill="accent"] {{ background: {look.felt.primary}; }}
    Plate[fill="error"] {{ background: {look.felt.error}; }}
    {_medals()}
    QGroupBox {{ border: none; }}
    QTabBar {{ font-weight: 600; outline: none; }}
    QTabBar::tab {{
        color: {paper.soft}; padding: {px(6)}px {px(4)}px; border: {2 * edge}px solid transparent;
        border-bottom: {2 * edge}px solid {paper.line};
        border-top-left-radius: {px(8)}px; border-top-right-radius: {px(8)}px;
    }}
    QTabBar::tab:hover {{ background: {paper.raised}; }}
    QTabBar::tab:selected {{
        color: {paper.ink}; background: {paper.raised}; border-bottom-color: {paper.primary};
    }}
    QTabBar::tab:focus {{ border-color: {paper.focus}; }}
    QProgressBar {{
        background: {paper.raised}; color: {paper.ink}; border: {edge}px solid {look.field_edge};
        border-radius: {px(6)}px; min-height: {px(18)}px; text-align: center;
    }}
    QProgressBar::chunk {{ background: {paper.primary}; border-radius: {px(5)}px; }}
    QLineEdit, QComboBox, QSpinBox {{
        background: {look.field}; color: {paper.ink}; padding: {px(3)}px {px(8)}px;
        border: {edge}px solid {look.field_edge}; border-radius: {px(8)}px; margin: {edge}px;
        min-height: {px(22)}px; placeholder-text-color: {paper.soft};
        selection-background-color: {paper.primary}; selection-color: {paper.on_primary};
    }}
    QLineEdit {{ lineedit-password-character: 8226; }}
    QLineEdit[role="keyed"] {{ padding-right: {px(34)}px; }}
    QLineEdit:focus, QComboBox:focus, QSpinBox:focus {{
        border: {2 * edge}px solid {paper.focus}; margin: 0;
    }}
    QLineEdit[role="word"] {{
        font-size: {word}px; font-weight: 700; min-height: {round(word * 1.2)}px;
        border-radius: {px(10)}px; padding: 0 {px(10)}px;
    }}
    QLineEdit[role="word"]:focus {{ border-color: {look.felt.primary}; }}
    QLineEdit[role="cell"] {{ padding: 0; min-height: 0; font-size: {text_px(14)}px; }}
    QLineEdit[wrong="true"] {{ border: {2 * edge}px solid {paper.error}; margin: 0; }}
    QComboBox {{ combobox-popup: 0; }}
    QCheckBox:disabled, QRadioButton:disabled {{ color: {paper.soft}; }}
    QCheckBox::indicator:unchecked:disabled {{ background: {paper.raised}; }}
    QComboBox:disabled, QSpinBox:disabled {{ color: {paper.soft}; background: {paper.raised}; }}
    QComboBox::drop-down {{ border: none; width: {px(26)}px; }}
    QComboBox::down-arrow {{ image: {picture("down")}; width: {px(14)}px; height: {px(14)}px; }}
    QComboBox QAbstractItemView, QMenu {{
        background: {look.field}; color: {paper.ink}; border: {edge}px solid {look.field_edge};
        selection-background-color: {paper.primary}; selection-color: {paper.on_primary};
    }}
    QComboBox QAbstractItemView::item {{ min-height: {px(30)}px; }}
    QSpinBox::up-button, QSpinBox::down-button {{
        subcontrol-origin: padding; border: none; width: {px(30)}px; height: {px(28)}px;
    }}
    QSpinBox::up-button {{ subcontrol-position: center right; }}
    QSpinBox::down-button {{ subcontrol-position: center left; }}
    QSpinBox::up-arrow {{ image: {picture("plus")}; width: {px(14)}px; height: {px(14)}px; }}
    QSpinBox::down-arrow {{ image: {picture("minus")}; width: {px(14)}px; height: {px(14)}px; }}
    QSpinBox {{ padding: {px(3)}px 0; }}
    QCheckBox, QRadioButton {{
        spacing: {px(8)}px; padding: {px(3)}px; outline: none;
        border: {2 * edge}px solid transparent; border-radius: {px(8)}px;
    }}
    QCheckBox:focus, QRadioButton:focus {{ border-color: {paper.focus}; }}
    QCheckBox::indicator, QRadioButton::indicator {{
        width: {px(18)}px; height: {px(18)}px; border-radius: {px(5)}px;
        border: {edge}px solid {look.field_edge}; background: {look.field};
    }}
    QCheckBox::indicator:checked {{ image: {picture("tick")}; }}
    QRadioButton::indicator {{ border-radius: {px(18) // 2 + edge}px; }}
    QRadioButton::indicator:checked {{ image: {picture("dot")}; }}
    QRadioButton:checked {{ background: {paper.raised}; }}
    QScrollArea, QScrollArea > QWidget > QWidget#scrolled {{ background: transparent; }}
    QScrollArea {{ border: {edge}px solid transparent; border-radius: {px(6)}px; }}
    QScrollArea:focus {{ border-color: {paper.focus}; }}
    QScrollBar {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ width: {px(12)}px; }}
    QScrollBar:horizontal {{ height: {px(12)}px; }}
    QScrollBar::handle {{
        background: {look.field_edge}; border-radius: {px(3)}px; margin: {px(2)}px;
        min-height: {px(32)}px; min-width: {px(8)}px;
    }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QTableView, QListView {{
        background: transparent; color: {paper.ink}; border: none; outline: none;
        gridline-color: {paper.line}; alternate-background-color: {paper.raised};
        selection-background-color: {paper.hover}; selection-color: {paper.ink};
    }}
    QTableView:focus, QListView:focus {{
        selection-background-color: {paper.primary}; selection-color: {paper.on_primary};
    }}
    SheetView, SheetView:focus, ItemList, ItemList:focus {{
        selection-background-color: transparent;
    }}
    QHeaderView, QTableCornerButton::section {{ background: transparent; border: none; }}
    QHeaderView::section {{
        background: transparent; color: {paper.soft}; font-weight: 600; padding: {px(4)}px;
        border: none; border-bottom: {edge}px solid {paper.line};
    }}
    Seats QHeaderView::section, ParList QHeaderView::section {{
        color: {look.felt.ink}; border-color: {look.felt.line};
    }}
    QDialog .QLabel, QDialog QCheckBox {{ color: {paper.ink}; }}
    QFileDialog #backButton {{ qproperty-icon: {picture("left")}; }}
    QFileDialog #forwardButton {{ qproperty-icon: {picture("right")}; }}
    QFileDialog #toParentButton {{ qproperty-icon: {picture("up")}; }}
    QFileDialog #listView {{ background: {look.field}; border: {edge}px solid {look.field_edge}; }}
    QFileDialog #sidebar {{ min-width: {px(150)}px; }}
    QToolTip {{
        background: {paper.ground}; color: {paper.ink}; padding: {px(4)}px;
        border: {edge}px solid {look.field_edge}; font-size: {text_px(14)}px;
    }}
    Plate[fill="outline"] {{ border: {edge}px solid {paper.line}; }}
    """
