"""The dialog that corrects the tiles of a round, and then says what that changed."""

from juste_mot_qt.language import tr
from juste_mot_qt.play import events
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.sheet import Mark
from juste_mot_qt.ui.kit.fields import DropDown
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, Row
from juste_mot_qt.ui.kit.panel import Message, Panel
from juste_mot_qt.ui.runtime.controller import Controller
from juste_mot_qt.ui.sheet.cells import why_refused
from juste_mot_qt.ui.table.real_dice.throw_draft import LETTERS, WHOLE_THROW
from juste_mot_qt.ui.table.real_dice.throw_entry import ThrowEntry
from juste_mot_qt.wording import points_text, reason_text


def what_changed(before: Game, after: Game, round_index: int) -> list[str]:
    """A sentence for each player concerned. It quotes no word that is not yet revealed."""
    lines = []
    for seat in after.seats:
        old, new = (game.sheets[seat].at(round_index) for game in (before, after))
        player = after.players[seat]
        if old and not new and not player.robot:
            text = tr("{name} gives a word again: the first one does not fit these dice.")
            lines.append(text.format(name=player.name))
        if not (old and new) or round_index >= after.revealed:
            continue
        if new.mark is Mark.DISPUTED and old.mark is not Mark.DISPUTED:
            text = tr("{name}: “{word}” now fits the dice. The table can accept it on the sheet.")
        elif new.mark is Mark.REFUSED and old.mark is not Mark.REFUSED:
            text = tr("{name}: “{word}” is now refused. {reason}")
        elif new.points != old.points:
            text = tr("{name}: “{word}” now scores {points} instead of {before}.")
        else:
            continue
        lines.append(
            text.format(
                name=player.name,
                word=new.word,
                reason=reason_text(new.reason) if new.reason else "",
                points=points_text(new.points),
                before=old.points,
            )
        )
    return lines


class CorrectionPanel(Panel):
    """The dialog in which the dice of any round of the game in play are corrected."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Correct the dice"), 800, 588)
        self._controller = controller
        rounds = reversed(range(len(controller.evening.real_throws)))
        self.rounds = DropDown(
            tr("Round to correct"),
            [(index, tr("Round {round}").format(round=index + 1)) for index in rounds],
        )
        self._place = Column()
        about = Text(tr("The words of that round will be judged again."), tone="soft", wrap=False)
        self.body.add(Row((self.rounds, 1), (about, 3), gap=12), (self._place, 1))
        self.rounds.activated.connect(self._show_round)
        self._show_round()

    def _show_round(self) -> None:
        throw = self._controller.evening.real_throws[self.rounds.value]
        dice = WHOLE_THROW if throw.numbers else LETTERS
        self.entry = self.first = ThrowEntry(self._controller.services, throw, dice)
        self.entry.entered.connect(self._correct)
        self._place.clear()
        self._place.add(self.entry)
        if self.isVisible():
            self.entry.show()
            self.take_focus()

    def _correct(self, throw: Throw) -> None:
        before, index, window = self._controller.game, self.rounds.value, self.window()
        changed = throw != self._controller.evening.real_throws[index]
        if refusal := self._controller.attempt(events.EnterTiles(index, throw)):
            self.entry.note.say(why_refused(refusal), "error", aloud=True)
            return
        lines = what_changed(before, self._controller.game, index)
        if not lines and index < before.revealed and changed:
            lines = [tr("No score changes.")]
        self.accept()
        if lines:
            Message(tr("The dice are corrected"), "\n".join(lines)).present_over(window)
