"""The players, each with their figures, their progress and their best words."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.records.collection import collected
from juste_mot_qt.records.results import BestWord, PlayerRecord
from juste_mot_qt.rules.categories import CATEGORIES, Category
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.rules.sheets import CLASSIC, SheetKind
from juste_mot_qt.ui.dialogs.records.captions import games_text, mean_text, short_day, wins_text
from juste_mot_qt.ui.dialogs.records.chart import ProgressChart
from juste_mot_qt.ui.dialogs.records.collection import CollectionPanel
from juste_mot_qt.ui.dialogs.records.list_and_detail import ListAndDetail
from juste_mot_qt.ui.dialogs.records.roster import DeletePanel, MergePanel, RenamePanel
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.cards import Plate
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.item_list import ItemList, Use
from juste_mot_qt.ui.kit.labels import Label
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.list_cells import ListCell, ListColumn
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.ui.look.text import CENTRE, RIGHT
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import (
    category_name,
    dotted,
    level_name,
    points_text,
    sheet_name,
    words_name,
)


def _detail(player: PlayerRecord) -> str:
    if player.member.deleted:
        return tr("Deleted")
    level = level_name(player.robot) if player.robot else ""
    return dotted((level, games_text(player.games), wins_text(player.wins)))


def _player_cells(player: PlayerRecord) -> list[ListCell]:
    deleted = player.member.deleted
    icon = "delete" if deleted else emblem_of(player.member.player)
    return [ListCell(player.name, _detail(player), icon, "soft" if deleted else "ink")]


class _Figure(Plate):
    """A card that shows one of a player's figures, such as their best score."""

    def __init__(self, name: str) -> None:
        title = Label(14, Weight.MEDIUM, align=CENTRE, text=name)
        value = Label(32, Weight.BLACK, "primary", CENTRE)
        detail = Label(13, tone="soft", align=CENTRE, lines=2)
        super().__init__(Column(title, value, detail, gap=0, margin=4), "outline")
        self._value, self._detail = value, detail

    def say(self, value: object, detail: str = "") -> None:
        self._value.say(str(value))
        self._detail.say(detail)


_BEST_COLUMNS = (
    ListColumn(width=116, size=14),
    ListColumn(size=17, weight=Weight.BOLD),
    ListColumn(width=44, size=17, weight=Weight.BLACK, align=RIGHT),
)


def _best_cells(row: tuple[Category, BestWord | None]) -> list[ListCell]:
    category, best = row
    name = ListCell(category_name(category), tone="soft")
    if best is None:
        return [name, ListCell("—", spoken=tr("no word")), ListCell()]
    spoken = dotted((best.word, points_text(best.points), short_day(best.game.started)))
    return [name, ListCell(best.word, spoken=spoken), ListCell(str(best.points), tone="accent")]


class PlayersTab(ListAndDetail):
    """The record book's tab of players, with the figures and best words of the chosen one."""

    game_wanted = Signal(object)
    roster_changed = Signal()

    def __init__(self, book: ShownBook) -> None:
        super().__init__("people")
        self._book = book
        self._wanted: str | None = None
        self.language = DropDown[str](tr("Language of the words"))
        self.standard = QCheckBox(tr("Usual rules only"))
        columns = [ListColumn(size=17, weight=Weight.BOLD)]
        self.list = ItemList(tr("Players"), columns, _player_cells, 52, Use.CHOOSE)
        self._name, self.chart = Label(22, Weight.BOLD), ProgressChart()
        names = tr("Games"), tr("Wins"), tr("Best score"), tr("Average score")
        self._figures = [_Figure(name) for name in names]
        self.words = ItemList(
            tr("Best words"), _BEST_COLUMNS, _best_cells, 34, Use.OPEN_ROW, fitted=True
        )
        heading = Label(15, Weight.BOLD, "accent", text=self.words.accessibleName())
        self.rename = Button("", self._rename, icon="pencil")
        self.collection = Button(tr("Collection"), self._open_collection, Kind.PRIMARY, "star")
        self.merge = Button(tr("Merge…"), self._merge, icon="people")
        self.delete = Button(tr("Delete…"), self._delete, icon="delete")
        self.sheet = DropDown[SheetKind](tr("Scores on which sheet"))
        self.sheet.setSizeAdjustPolicy(DropDown.SizeAdjustPolicy.AdjustToContents)
        self.lay_out(
            Column(self.language, self.standard, (self.list, 1)),
            Column(
                Row((self._name, 1), self.sheet),
                Row(*((figure, 1) for figure in self._figures)),
                (Row((self.chart, 1), (Column(heading, (self.words, 1), gap=2), 1), gap=16), 1),
                Row(self.collection, None, self.rename, self.merge, self.delete, gap=2),
            ),
        )
        self.language.hide()
        self.language.activated.connect(self._list_players)
        self.standard.toggled.connect(self._list_players)
        self.list.moved.connect(self._show)
        self.sheet.activated.connect(self._show_scores)
        self.list.opened.connect(self.words.setFocus)
        self.words.opened.connect(self._open_word)

    def refresh(self) -> None:
        """There is a language to choose only once two have been played."""
        played = dict.fromkeys(game.language for game in reversed(self._book.games()))
        usual = self._book.services.settings.words
        chosen = self.language.value if self.language.isVisibleTo(self) else usual
        self.language.offer((each, words_name(each)) for each in played or WORD_LANGUAGES)
        self.language.choose(chosen)
        self.language.setVisible(len(played) > 1)
        self._list_players()

    def _list_players(self) -> None:
        players = self._book.players(self.standard.isChecked(), self.language.value)
        self.list.show_items(players + self._book.deleted_players())
        self.list.go_to_first(lambda player: player.id == self._wanted)

    def _others(self, player: PlayerRecord) -> list[Player]:
        return [
            other.member.player
            for other in self.list.items
            if other.id != player.id and other.robot == player.robot and not other.member.deleted
        ]

    def _show(self) -> None:
        if (player := self.list.current) is None:
            return
        self._wanted = player.id
        deleted, shared = player.member.deleted, player.shared_wins
        self._name.say(dotted((player.name, tr("Deleted") if deleted else "")))
        games, wins, _, _ = self._figures
        special = sum(not game.standard for game, _ in player.progress)
        games.say(player.games, tr("%n with special rules", "", special) if special else "")
        wins.say(player.wins, tr("%n shared", "", shared) if shared else "")
        kinds = player.sheet_kinds or [CLASSIC]
        self.sheet.offer((kind, sheet_name(kind)) for kind in kinds)
        self.sheet.choose(CLASSIC if CLASSIC in kinds and not kinds[0].junior else kinds[0])
        self.sheet.setVisible(kinds != [CLASSIC])
        self._show_scores()
        self.rename.set_caption(tr("Bring back…") if deleted else tr("Rename…"))
        self.merge.setEnabled(bool(self._others(player)) and not deleted)
        self.delete.setEnabled(not deleted)
        self.collection.setHidden(deleted or bool(player.robot))

    def _show_scores(self) -> None:
        """Those of one kind of sheet, since no other's can be compared with them."""
        if self.list.current is None:
            return
        player, (_, _, top, mean) = self.list.current.on(self.sheet.value), self._figures
        best, full = player.best, player.full_games
        top.say(*((best.result.total, short_day(best.game.started)) if best else ("—", "")))
        partial = player.games - len(full)
        left_out = tr("without %n partial game(s)", "", partial) if partial else ""
        mean.say(mean_text(player.mean), left_out)
        self.chart.show_progress(full)
        words = player.best_words
        rows = player.progress[-1].result.column.categories if player.progress else CATEGORIES
        self.words.show_items([(each, words.get(each)) for each in rows])
        self.words.go_to(0)

    def _open_collection(self) -> None:
        """Every game counts towards it, even an unfinished one."""
        if (player := self.list.current) is None:
            return
        language = self.language.value
        games = (game for game in self._book.games() if game.language == language)
        own = [(g.mask, r.column) for g in games for r in g.results if r.player.id == player.id]
        finds = collected((column for mask, column in own if not mask), language)
        withheld = any(mask for mask, _ in own)
        CollectionPanel(player.name, finds, language, withheld).present_over(self)

    def _open_word(self) -> None:
        if (row := self.words.current) and row[1]:
            self.game_wanted.emit(row[1].game.key)

    def _changed(self, player: str) -> None:
        self._wanted = player
        self.roster_changed.emit()

    def _rename(self) -> None:
        if player := self.list.current:
            RenamePanel(self._book, player, self._changed).present_over(self)

    def _merge(self) -> None:
        if player := self.list.current:
            MergePanel(self._book, player, self._others(player), self._changed).present_over(self)

    def _delete(self) -> None:
        if (player := self.list.current) is None:
            return
        if self._book.at_table(player.id):
            title = tr("{name} is at the table").format(name=player.name)
            text = tr("Go back to the start screen first, then delete this player.")
            Message(title, text).present_over(self)
        else:
            DeletePanel(self._book, player, self._changed).present_over(self)
