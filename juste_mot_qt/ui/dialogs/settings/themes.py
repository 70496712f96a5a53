"""The choice of what stands in the place of Animal or of City."""

from PySide6.QtWidgets import QLineEdit, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import LONGEST_TITLE, THEMES, Category
from juste_mot_qt.storage.settings import DRAWN, OWN
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.kit.typing import offer_keys
from juste_mot_qt.wording import category_name


class ThemeChoice(QWidget):
    """A list of themes and, for the family's own, its title."""

    def __init__(self, usual: Category) -> None:
        super().__init__()
        listed = [(each.value, category_name(each)) for each in (usual, *THEMES)]
        others = [(DRAWN, tr("A surprise each game")), (OWN, tr("Our own theme…"))]
        name = tr("In the place of “{category}”").format(category=category_name(usual))
        self.theme = DropDown(name, [*listed, *others])
        self.title = QLineEdit()
        self.title.setMaxLength(LONGEST_TITLE)
        self.title.setAccessibleName(tr("Title of the theme"))
        self.title.setPlaceholderText(tr("In the kitchen"))
        offer_keys(self.title, names=True)
        self._note = Text(tr("The table rules on each word. Robots score 0."), role="small")
        self.setLayout(Column(self.theme, self.title, self._note, None, gap=0))
        self.theme.currentIndexChanged.connect(self._follow)
        self.theme.activated.connect(lambda: self.title.isVisible() and self.title.setFocus())
        self._follow()

    @property
    def lacks_title(self) -> bool:
        return self.theme.value == OWN and not self.title.text().strip()

    def _follow(self) -> None:
        self.title.setVisible(self.theme.value == OWN)
        self._note.setVisible(self.theme.value == OWN)
