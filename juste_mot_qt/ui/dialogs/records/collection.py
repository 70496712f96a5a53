"""A player's collection of animals, towns and themed words."""

from juste_mot_qt.language import tr
from juste_mot_qt.records.collection import Finds, still_to_find
from juste_mot_qt.rules.categories import MAIN_KINDS, THEME_KINDS
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.wording import dotted, kind_name


class CollectionPanel(Panel):
    """A tab for the animals, one for the towns, and one for each theme that has been played."""

    def __init__(self, name: str, finds: Finds, language: str, withheld: bool) -> None:
        super().__init__(tr("{name}’s collection").format(name=name), 860, 500)
        self._finds, self._language = finds, language
        self._kinds = [*MAIN_KINDS[1:], *(kind for kind in THEME_KINDS if finds.get(kind))]
        self.tabs = Tabs(list(map(kind_name, self._kinds)))
        self._count, self._words = Text(role="heading", tone="accent"), Text(role="meaning")
        words = scrolling(Column(self._words, None), self.accessibleName())
        self.body.add(self.tabs, self._count, (words, 1))
        if withheld:
            text = tr("Some words will appear here once the others have played the same throws.")
            self.body.add(Text(text, role="small", tone="accent"))
        self.add_buttons(None, Button(tr("Close"), self.accept, Kind.PRIMARY))
        self.first = self.tabs
        self.tabs.currentChanged.connect(self._show)
        self._show(0)

    def _show(self, tab: int) -> None:
        kind = self._kinds[tab]
        found, left = self._finds.get(kind, {}), still_to_find(kind, self._finds, self._language)
        counts = tr("%n found", "", len(found)), tr("%n everyday word(s) still to find", "", left)
        self._count.say(dotted(counts), "accent")
        self._words.say(dotted(found[letters] for letters in sorted(found)))
