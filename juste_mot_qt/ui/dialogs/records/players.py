"""The players, each with their figures, their progress and their best words."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox

from juste_mot_qt.language import WORD_LANGUAGES, tr
from juste_mot_qt.records.results import BestWord, PlayerRecord
from juste_mot_qt.rules.categories import CATEGORIES, Category
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.ui.dialogs.records.captions import games_text, mean_text, short_day, wins_text
from juste_mot_qt.ui.dialogs.records.chart import ProgressChart
from juste_mot_qt.ui.dialogs.records.list_and_detail import ListAndDetail
from juste_mot_qt.ui.dialogs.records.roster import DeletePanel, MergePanel, RenamePanel
from juste_mot_qt.ui.dialogs.records.shown_book import ShownBook
from juste_mot_qt.ui.kit.buttons import Button
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Label, Picture
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.old_list import PaintedList
from juste_mot_qt.ui.kit.panel import Message
from juste_mot_qt.ui.look.drawing import band, draw_plate, inset, strip
from juste_mot_qt.ui.look.icons import draw_icon
from juste_mot_qt.ui.look.list_text import draw_cut, draw_listed
from juste_mot_qt.ui.look.text import RIGHT, draw_text, text_width
from juste_mot_qt.ui.look.theme import Weight, px, theme
from juste_mot_qt.wording import category_name, dotted, level_name, points_text, words_name


def _detail(player: PlayerRecord) -> str:
    if player.member.deleted:
        return tr("Deleted")
    level = level_name(player.robot) if player.robot else ""
    return dotted((level, games_text(player.games), wins_text(player.wins)))


def _draw_player(painter: QPainter, box: QRectF, player: PlayerRecord) -> None:
    paper = theme.look.paper
    icon = "delete" if player.member.deleted else "robot" if player.robot else "person"
    draw_icon(painter, QRectF(box.left(), box.top(), px(22), box.height()), icon, paper.soft)
    box, ink = box.adjusted(px(30), 0, 0, 0), paper.soft if player.member.deleted else paper.ink
    draw_listed(painter, band(box, 0.03, 0.55), player.name, 17, ink, Weight.BOLD)
    draw_cut(painter, band(box, 0.55, 0.97), _detail(player), 13, paper.soft, Weight.REGULAR)


class _Figure(Picture):
    """A card that shows one of a player's figures, such as their best score."""

    def __init__(self, name: str) -> None:
        super().__init__(wish=(100, max(84, 5.8 * theme.floor / theme.unit)))
        self._name, self._value, self._detail = name, "", ""

    def say(self, value: object, detail: str = "") -> None:
        self._value, self._detail = str(value), detail
        self.describe(dotted((self._name, self._value, detail)))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        felt = theme.look.felt
        draw_plate(painter, box, 10, theme.look.bar)
        box = inset(box, px(6))
        # A large detail takes two lines.
        name, value = (0.22, 0.56) if theme.sofa else (0.27, 0.77)
        draw_text(painter, band(box, 0, name), self._name, 14, felt.ink, Weight.MEDIUM)
        draw_text(painter, band(box, name, value), self._value, 32, felt.accent, Weight.BLACK)
        draw_text(painter, band(box, value, 1), self._detail, 12, felt.soft)


_Best = tuple[Category, BestWord | None]


def _draw_best(painter: QPainter, box: QRectF, row: _Best) -> None:
    paper, (category, best) = theme.look.paper, row
    word, points = (best.word, str(best.points)) if best else ("—", "")
    names = max(text_width(category_name(each), 14) for each in CATEGORIES) + px(12)
    draw_listed(painter, box, category_name(category), 14, paper.soft)
    middle = strip(box, 0, 0.86).adjusted(names, 0, 0, 0)
    draw_listed(painter, middle, word, 17, paper.ink, Weight.BOLD)
    draw_listed(painter, strip(box, 0.86, 1), points, 17, paper.accent, Weight.BLACK, RIGHT)


def _best_text(row: _Best) -> str:
    category, best = row
    if best is None:
        return dotted((category_name(category), tr("no word")))
    found = best.word, points_text(best.points), short_day(best.game.started)
    return dotted((category_name(category), *found))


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
        self.list = PaintedList(
            tr("Players"), 52, _draw_player, lambda p: dotted((p.name, _detail(p))), lines=2
        )
        self._name, self.chart = Label(22, Weight.BOLD), ProgressChart()
        names = tr("Games"), tr("Wins"), tr("Best score"), tr("Average score")
        self._figures = [_Figure(name) for name in names]
        self.words = PaintedList(tr("Best words"), 34, _draw_best, _best_text)
        heading = Label(15, Weight.BOLD, "accent")
        heading.say(self.words.accessibleName())
        self.rename = Button("", self._rename, icon="pencil")
        self.merge = Button(tr("Merge…"), self._merge, icon="people")
        self.delete = Button(tr("Delete…"), self._delete, icon="delete")
        self.lay_out(
            Column(self.language, self.standard, (self.list, 1)),
            Column(
                self._name,
                Row(*((figure, 1) for figure in self._figures)),
                (Row((self.chart, 1), (Column(heading, self.words, gap=2), 1), gap=16), 1),
                Row(None, self.rename, self.merge, self.delete, gap=2),
            ),
        )
        self.language.activated.connect(self._list_players)
        self.standard.toggled.connect(self._list_players)
        self.list.moved.connect(self._show)
        self.list.opened.connect(self.words.setFocus)
        self.words.opened.connect(self._open_word)

    def refresh(self) -> None:
        """There is a language to choose only once two have been played, the latest first."""
        played = dict.fromkeys(game.language for game in reversed(self._book.games()))
        chosen = self.language.value if self.language.count() else ""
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
        deleted, best, shared = player.member.deleted, player.best, player.shared_wins
        self._name.say(dotted((player.name, tr("Deleted") if deleted else "")))
        games, wins, top, mean = self._figures
        special = sum(not game.standard for game, _ in player.progress)
        games.say(player.games, tr("%n with special rules", "", special) if special else "")
        wins.say(player.wins, tr("%n shared", "", shared) if shared else "")
        top.say(*((best.result.total, short_day(best.game.started)) if best else ("—", "")))
        full = player.full_games
        short = player.games - len(full)
        mean.say(mean_text(player.mean), tr("without %n short game(s)", "", short) if short else "")
        self.chart.show_progress(full)
        words = player.best_words
        self.words.show_items([(each, words.get(each)) for each in CATEGORIES])
        self.words.go_to(0)
        self.rename.set_caption(tr("Bring back…") if deleted else tr("Rename…"))
        self.merge.setEnabled(bool(self._others(player)) and not deleted)
        self.delete.setEnabled(not deleted)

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
