"""Renaming, merging, deleting and bringing back a player, each with its question."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLineEdit

from juste_mot_qt.language import tr
from juste_mot_qt.records.book import RecordBook, RosterError
from juste_mot_qt.records.results import PlayerRecord
from juste_mot_qt.rules.setup import LONGEST_NAME, Player
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.panel import Message, Panel
from juste_mot_qt.ui.kit.typing import offer_keys

# Told the id that the player now has, once the roster has changed.
Done = Callable[[str], object]


class RenamePanel(Panel):
    """The panel that renames a player, or brings back a deleted one.

    A name that is taken leads to an offer to merge.
    """

    def __init__(self, book: RecordBook, player: PlayerRecord, done: Done) -> None:
        deleted = player.member.deleted
        title = tr("Bring back {name}") if deleted else tr("Rename {name}")
        super().__init__(title.format(name=player.name), 600)
        self._book, self._player, self._done = book, player, done
        self._namesake: Player | None = None
        self.name = self.first = QLineEdit(player.name)
        offer_keys(self.name, names=True)
        self.name.setAccessibleName(tr("Name"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.selectAll()
        self.refusal = Text()
        self.merge = Button(tr("Merge the two…"), self._offer_merge, icon="people")
        self.body.add(
            Text(tr("This name will show on all their past games.")), self.name, self.refusal
        )
        keep = Button(tr("Bring back") if deleted else tr("Rename"), self._rename, Kind.PRIMARY)
        self.add_buttons(self.merge, None, Button(tr("Cancel"), self.reject), keep)
        self.name.textChanged.connect(lambda: self._refuse(""))
        self._refuse("")

    def _refuse(self, text: str, namesake: Player | None = None) -> None:
        self._namesake = namesake
        self.refusal.say(text, "error")
        self.merge.setHidden(namesake is None)

    def _rename(self) -> None:
        try:
            self._book.rename(self._player.id, self.name.text())
        except RosterError as error:
            self._refuse(str(error), error.namesake)
        else:
            self.accept()
            self._done(self._player.id)

    def _offer_merge(self) -> None:
        assert self._namesake is not None
        self.accept()
        MergePanel(self._book, self._player, [self._namesake], self._done).present_over(self)


class MergePanel(Panel):
    """The panel that merges a player into another who is the same person."""

    def __init__(
        self, book: RecordBook, player: PlayerRecord, others: Sequence[Player], done: Done
    ) -> None:
        super().__init__(tr("Merge {name}").format(name=player.name), 600)
        self._book, self._player, self._done = book, player, done
        self.into = self.first = DropDown(
            tr("Is the same player as"), [(o, o.name) for o in others]
        )
        self.outcome = Text()
        self.body.add(Text(self.into.accessibleName(), "strong"), self.into, self.outcome)
        merge = Button(tr("Merge"), self._merge, Kind.PRIMARY)
        self.add_buttons(None, Button(tr("Cancel"), self.reject), merge)
        # What cannot be undone takes more than a stray Enter.
        self.default = None
        self.into.currentIndexChanged.connect(self._foretell)
        self._foretell()

    def _foretell(self) -> None:
        text = tr("All the games of {name} will count for {other}. This cannot be undone.")
        self.outcome.say(text.format(name=self._player.name, other=self.into.value.name))

    def _merge(self) -> None:
        try:
            self._book.merge(self._player.id, self.into.value.id)
        except RosterError as error:
            self.outcome.say(str(error), "error")
        else:
            self.accept()
            self._done(self.into.value.id)


class DeletePanel(Message):
    """The question asked before a player is deleted from the record book."""

    def __init__(self, book: RecordBook, player: PlayerRecord, done: Done) -> None:
        text = tr(
            "Their name and their records leave the book. On the sheets that they shared, their "
            "scores stay, unnamed, so that no winner changes. You can bring them back later."
        )

        def delete() -> None:
            book.delete(player.id)
            done(player.id)

        super().__init__(tr("Delete {name}?").format(name=player.name), text, tr("Delete"), delete)
        self.default = None
