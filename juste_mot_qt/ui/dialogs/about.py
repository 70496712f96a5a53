"""What the program is, and whose data and software it is made with."""

from juste_mot_qt import __version__
from juste_mot_qt.language import tr
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.wording import TITLE


class AboutPanel(Panel):
    """The panel that gives the program's version and credits its sources."""

    def __init__(self) -> None:
        super().__init__(f"{TITLE} {__version__}", 800)
        sources = {
            tr("Dictionary"): (
                "Grammalecte, Olivier R. (MPL 2.0); SCOWL, K. Atkinson; WordNet, Princeton"
            ),
            tr("Word frequencies"): (
                "wordfreq, R. Speer; Lexique, B. New & C. Pallier (CC BY-SA 4.0); "
                "Leipzig Corpora Collection (CC BY 4.0)"
            ),
            tr("Definitions"): "Wiktionnaire (CC BY-SA 4.0); Open English WordNet (CC BY 4.0)",
            tr("Cities"): "Insee, Etalab (Licence Ouverte); GeoNames (CC BY 4.0); Unicode CLDR",
            tr("Offensive words"): "french-badwords-list (MIT)",
            tr("Typeface"): "Source Sans Pro, Adobe (SIL OFL 1.1)",
            tr("Software"): "Qt, PySide6 (LGPL 3); Python (PSF); appdirs, calamine, h11 (MIT); "
            "segno (BSD)",
        }
        texts = Column(
            Text(
                tr(
                    "An unofficial edition of the dice game, with no link to its authors or "
                    "publishers."
                ),
                "strong",
            ),
            Text(
                tr(
                    "It is free software, under the MIT licence, and never uses the internet. The "
                    "list of animals and the corrections to the other lists are model-labelled."
                )
            ),
            *(
                Row((Text(name, "strong", "accent"), 1), (Text(text), 4))
                for name, text in sources.items()
            ),
            gap=8,
        )
        self.body.add(scrolling(texts, self.accessibleName()))
        licences = Button(tr("Licences"), lambda: LicencesPanel().present_over(self))
        self.add_buttons(licences, None, Button(tr("Close"), self.accept, Kind.PRIMARY))


class LicencesPanel(Panel):
    """The panel that shows the text of each shipped licence."""

    def __init__(self) -> None:
        super().__init__(tr("Licences"), 800, 580)
        paths = sorted((RESOURCES / "licences").glob("*.txt"))
        self.names = DropDown(tr("Licences"), [(path, path.stem) for path in paths])
        self.text = Text(role="small")
        self.body.add(self.names, (scrolling(Column(self.text, None), tr("Licences")), 1))
        self.add_buttons(None, Button(tr("Close"), self.accept, Kind.PRIMARY))
        self.names.currentIndexChanged.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.text.setText(self.names.value.read_text(encoding="utf-8"))
