"""The table's two layouts, and the parts that each scene shows in them."""

from PySide6.QtCore import QObject, QRectF, QSignalBlocker
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QSpacerItem, QWidget

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.setup import MOST_PLAYERS
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.look.drawing import inset, strip
from juste_mot_qt.ui.look.theme import px, theme
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.table.parts import TableParts
from juste_mot_qt.ui.table.scenes import Scene
from juste_mot_qt.ui.table.sizes import sizes

# The sheet's share of the width, out of 100, beside one player, two, and so on.
_SHEET_SHARES = (30, 31, 33, 36, 41, 45, 48, 50)
_MORE_FOR_A_PAD = 14
_ROUND = (Scene.LARGE, Scene.WAITING, Scene.FORM, Scene.LAID, Scene.COUNT, Scene.DISPUTE)
_SMALL_DICE = (Scene.LAID, Scene.DISPUTE)
# Where there is no sheet, the players take the whole width in these, with their open categories.
BOARD_SCENES = (Scene.LARGE, Scene.WAITING)
_FEW = 4
# So many results leave the dice their room.
_FEW_RESULTS = 2
# The widest that the four dice are spread, in heights of their row.
_DICE_IN_A_ROW = 4.6


class Arrangement(QObject):
    """What the layouts share: a felt with an upper and a lower half, and a side for the sheet."""

    def __init__(self, parts: TableParts) -> None:
        super().__init__(parts)
        self._parts = parts
        self._stage = Column(gap=0)
        for part in (parts.form, parts.counting, parts.dispute, parts.results, parts.podium):
            self._stage.add((part, 7))
        self._stage.add((parts.highlights, 7), (parts.throw_card, 7), (parts.laid, 7))
        self._stage.add((parts.par, 7))
        self._upper, self._lower, self._side = Row(), Row(gap=4), Column((parts.card, 1), gap=0)
        # It keeps its share of the height, whichever of its parts are hidden.
        self._lower.addItem(
            QSpacerItem(0, 0, QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        )
        self._felt = Column(parts.header, self._upper, self._lower, gap=0)
        self._whole = Row(Row(self._felt, margin=8), self._side, gap=0, margin=3)
        self._whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._fill()
        parts.setLayout(self._whole)
        parts.reveal.raise_()
        parts.confetti.raise_()
        parts.last_seconds.raise_()
        self._laid = [parts.prompt, parts.note_area, parts.header, *self._optional]
        self._shown: object = None
        for slot in (parts.letters, parts.number, parts.middle, parts.counting):
            slot.placed.connect(self._place_pictures)

    def show(self, scene: Scene, at_sheet: bool, guided: bool, remark: bool) -> None:
        """``at_sheet`` gives the sheet the whole window, and ``remark`` makes room for one."""
        parts, players = self._parts, len(self._parts.controller.game.seats)
        shown, kept = self._parts_of(scene, guided)
        if at_sheet:
            shown, kept = {parts.header, parts.card}, set()
        if remark:
            shown.add(parts.note_area)
        state = (scene, shown, kept, players, theme.unit)
        if state == self._shown:
            return
        self._shown = state
        # Otherwise Qt would lay everything out again for each part that is shown.
        self._whole.setEnabled(False)
        for part in self._laid:
            _set_presence(part, part in shown, part in kept)
        self._share_out(scene, players, at_sheet, parts.letters in shown)
        self._whole.setEnabled(True)
        self._whole.invalidate()
        with QSignalBlocker(parts.letters), QSignalBlocker(parts.number):
            self._whole.activate()
        parts.dice.setVisible(parts.letters in shown)
        self._place_pictures()

    @property
    def _optional(self) -> list[QWidget]:
        p = self._parts
        return [
            *(p.letters, p.number, p.tools, p.hourglass, p.time_left, p.pause),
            *(p.form, p.counting, p.dispute, p.results, p.podium, p.highlights, p.throw_card),
            *(p.seats, p.podium_buttons, p.best, p.primary, p.card, p.guide, p.laid, p.par),
        ]

    def _fill(self) -> None:
        raise NotImplementedError

    def _parts_of(self, scene: Scene, guided: bool) -> tuple[set[QWidget], set[QWidget]]:
        """The parts that show, and those that keep their room so that nothing else moves."""
        parts, controller = self._parts, self._parts.controller
        view, time = controller.view, controller.time
        ended, rolling = view.step is Step.PODIUM, view.step is Step.ROLLING
        clock = time.clock is not None or scene in (Scene.LARGE, Scene.PAD)
        wanted = {
            parts.header: True,
            parts.prompt: True,
            parts.note_area: not ended or bool(parts.note.said),
            parts.letters: scene in (*_ROUND, Scene.RESULTS),
            parts.tools: scene in _ROUND and view.step.takes_answers and view.throw is not None,
            parts.hourglass: clock,
            parts.time_left: clock,
            parts.pause: time.may_pause and not rolling,
            parts.form: scene is Scene.FORM,
            parts.par: scene is Scene.PAR,
            parts.laid: scene is Scene.LAID,
            parts.counting: scene is Scene.COUNT,
            parts.dispute: scene is Scene.DISPUTE,
            parts.results: scene is Scene.RESULTS,
            parts.podium: scene is Scene.PODIUM,
            parts.highlights: scene is Scene.HIGHLIGHTS,
            parts.throw_card: scene is Scene.ENTER_THROW,
            parts.seats: scene in (Scene.LARGE, Scene.WAITING)
            or (scene is Scene.FORM and len(view.game.seating.present) > 1),
            parts.podium_buttons: ended,
            parts.best: scene is Scene.RESULTS,
            parts.primary: bool(parts.primary.caption),
            parts.guide: guided and not ended,
        }
        shown: set[QWidget] = {part for part, is_wanted in wanted.items() if is_wanted}
        kept: set[QWidget] = (
            {parts.tools} if scene in _ROUND and scene not in _SMALL_DICE else set()
        )
        kept |= {parts.primary} if scene is Scene.LAID else set()
        kept |= {parts.pause} if clock else set()
        # The felt is kept clear for the dice to roll on.
        in_the_way = shown & {parts.seats} if rolling else set()
        return shown - in_the_way, kept | in_the_way

    def _share_out(self, scene: Scene, players: int, at_sheet: bool, dice: bool) -> None:
        parts, size, ways = self._parts, sizes(), QBoxLayout.Direction
        sheet = 0 if parts.card.isHidden() else _SHEET_SHARES[min(players, MOST_PLAYERS) - 1]
        sheet += _MORE_FOR_A_PAD * (scene is Scene.PAD)
        self._whole.setDirection(ways.TopToBottom if at_sheet else ways.LeftToRight)
        self._whole.setStretch(0, 0 if at_sheet else 100 - sheet)
        self._whole.setStretch(1, sheet)
        results = size.small_dice if players > _FEW_RESULTS else size.dice
        small = dict.fromkeys(_SMALL_DICE, size.small_dice)
        upper = {Scene.LARGE: size.large_dice, Scene.RESULTS: results, **small}.get(
            scene, size.dice
        )
        self._felt.setStretchFactor(self._upper, upper * dice)
        self._felt.setStretchFactor(self._lower, 100 - upper * dice)
        parts.prompt.setFixedHeight(px(size.prompt_height))
        parts.note_area.setFixedHeight(px(size.note_height))
        parts.hourglass.setFixedWidth(px(size.clock_width))

    def _place_pictures(self) -> None:
        parts = self._parts
        letters, number = inset(parts.letters.box, 0, px(3)), inset(parts.number.box, px(2))
        if not parts.laid.isHidden():
            number = inset(parts.middle.box, px(8))
        elif parts.number.isHidden():
            row = inset(letters, max(0, letters.width() - letters.height() * _DICE_IN_A_ROW) / 2, 0)
            letters, number = strip(row, 0, 0.79), strip(row, 0.81, 1)
        for picture in (parts.dice, parts.rack, parts.reveal, parts.confetti):
            picture.setGeometry(parts.rect())
        words = QRectF(parts.prompt.geometry().united(parts.note_area.geometry()))
        parts.headline.place(words)
        parts.pens_down.place(words.united(parts.letters.box) if parts.dice.isVisible() else words)
        parts.last_seconds.place(parts.rect())
        parts.rack.area = letters
        parts.dice.place(letters, number)
        parts.reveal.area = inset(parts.counting.box, px(4), px(10))
        parts.reveal.advance()


class DeskArrangement(Arrangement):
    """The sheet stands beside the felt. Under the dice are the clock, then whatever is to do."""

    def _fill(self) -> None:
        parts = self._parts
        self._upper.add(
            Column(parts.prompt, parts.note_area, (parts.letters, 1), parts.tools, gap=0)
        )
        foot = Row((parts.best, 4), (parts.primary, 5), gap=0)
        # A row whose buttons are all hidden would leave its column no width.
        foot.addStretch(0)
        self._stage.add((parts.seats, 2), parts.podium_buttons, foot)
        clock = Column((parts.hourglass, 1), parts.time_left, parts.pause, gap=0)
        self._lower.add(clock, (parts.number, 1), (self._stage, 3))
        self._side.add(parts.guide)

    def _parts_of(self, scene: Scene, guided: bool) -> tuple[set[QWidget], set[QWidget]]:
        parts, (shown, kept) = self._parts, super()._parts_of(scene, guided)
        # With few results to make room for, the dice stay where they were during the search.
        if scene is Scene.RESULTS and len(parts.controller.game.seats) <= _FEW_RESULTS:
            kept.add(parts.tools)
        # The list that sets one player's sheet beside par's is the sheet, in that scene.
        alone = scene is Scene.PAR and len(parts.controller.game.seats) == 1
        return shown | {*[parts.card] * (not alone), *[parts.number] * (scene is Scene.LARGE)}, kept

    def _share_out(self, scene: Scene, players: int, at_sheet: bool, dice: bool) -> None:
        super()._share_out(scene, players, at_sheet, dice)
        self._stage.setStretchFactor(self._parts.seats, 2 if players <= _FEW else 3)


class SofaArrangement(Arrangement):
    """The clock stands beside the dice, and the players take the place of the sheet."""

    def _fill(self) -> None:
        parts = self._parts
        dice = Column(parts.prompt, parts.note_area, (parts.letters, 1), gap=0)
        self._upper.add((dice, 1), Column((parts.hourglass, 1), parts.time_left, gap=0))
        self._lower.add((self._stage, 2), (parts.seats, 1), parts.number)
        foot = Row((parts.tools, 6), (parts.podium_buttons, 9), (parts.best, 3), gap=0)
        foot.add((parts.pause, 2), (parts.primary, 3))
        self._felt.add(foot, parts.guide)

    def _parts_of(self, scene: Scene, guided: bool) -> tuple[set[QWidget], set[QWidget]]:
        parts, (shown, kept) = self._parts, super()._parts_of(scene, guided)
        if scene is Scene.RESULTS and len(parts.controller.game.round_entries) > _FEW_RESULTS:
            shown.discard(parts.letters)
        shown |= {parts.seats} if scene is Scene.COUNT else set()
        if scene is Scene.DISPUTE:
            return shown, set()
        steady: set[QWidget] = {parts.primary, parts.pause, parts.hourglass}
        return shown, kept | (steady if scene in _ROUND else set())

    def _share_out(self, scene: Scene, players: int, at_sheet: bool, dice: bool) -> None:
        crowded = scene is Scene.LARGE and players > _FEW
        super()._share_out(Scene.WAITING if crowded else scene, players, at_sheet, dice)
        self._lower.setStretchFactor(self._stage, 0 if scene in BOARD_SCENES else 2)


def sheet_stands_beside(controller: Controller) -> bool:
    """A score pad is nothing but its sheet, so it has the desk's layout even from the sofa."""
    return not theme.sofa or controller.setup.pad


def _set_presence(part: QWidget, shown: bool, kept: bool) -> None:
    policy = part.sizePolicy()
    if policy.retainSizeWhenHidden() != kept:
        policy.setRetainSizeWhenHidden(kept)
        part.setSizePolicy(policy)
    page, focus = part.parentWidget(), part.window().focusWidget()
    if page and focus and not shown and part.isAncestorOf(focus):
        page.setFocus()
    part.setVisible(shown)
