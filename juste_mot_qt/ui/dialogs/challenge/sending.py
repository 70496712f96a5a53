"""Copies a finished game's result, with its code, and shows what was copied."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from juste_mot_qt.exchange.challenge_code import write_code
from juste_mot_qt.language import tr
from juste_mot_qt.play.grades import WordGrade, word_grades
from juste_mot_qt.rules.challenge import Challenge
from juste_mot_qt.rules.game import Game
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Text
from juste_mot_qt.ui.kit.layouts import Column, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.look.text import isolated
from juste_mot_qt.ui.sheet.cells import rounds_played_text
from juste_mot_qt.wording import TITLE, dotted, foreign_words_name, level_name, points_text
from juste_mot_qt.words.vocabulary import TableVocabulary

# Not every computer has a font for the signs that a phone will show in colour.
_WITHOUT_EMOJI = str.maketrans("".join(grade.value for grade in WordGrade), "★■◆●–")


def _result_line(game: Game, seat: int, vocabulary: TableVocabulary) -> str:
    """A sign for each round, which says how good its word was. Then who, and how much."""
    player = game.players[seat]
    squares = "".join(grade.value for grade in word_grades(game, seat, vocabulary))
    short = rounds_played_text(game, seat) if game.missed(seat) else ""
    robot = tr("robot, {level}").format(level=level_name(player.robot)) if player.robot else ""
    helped = tr("with a helping hand") if player.handicap else ""
    helped = tr("junior sheet") if game.is_junior(seat) else helped
    total = points_text(game.totals[seat])
    return f"{squares} {dotted((player.name, total, short, robot, helped))}"


def challenge_message(game: Game, challenge: Challenge, vocabulary: TableVocabulary) -> str:
    """Who scored what, the code and where to enter it. It has no word, letter or category."""
    ranked = sorted(game.seats, key=lambda seat: (game.missed(seat) > 0, game.ranks[seat]))
    words = foreign_words_name(challenge.language)
    title = f"{TITLE} ({words})" if words else TITLE
    lines = (
        tr("{title}: can you do better on the same throws?").format(title=title),
        *(_result_line(game, seat, vocabulary) for seat in ranked),
        "",
        tr("Code: {code}").format(code=write_code(challenge)),
        tr(
            "On the game’s start screen, choose “Other games”, then “A challenge”, and paste "
            "this message."
        ),
    )
    return isolated("\n".join(lines))


class SendingPanel(Panel):
    """The panel that puts a message on the clipboard as it opens, and shows it."""

    def __init__(self, title: str, message: str) -> None:
        super().__init__(title, 760)
        clipboard = QGuiApplication.clipboard()
        clipboard.setText(message)
        if clipboard.text() == message:
            note = Text(
                tr("Copied. Paste it into a message: it gives no word away."), tone="accent"
            )
        else:
            note = Text(tr("It could not be copied. Write it down instead."), tone="error")
        self.message = Text(message.translate(_WITHOUT_EMOJI), "strong")
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setAccessibleDescription(f"{note.text()} {message}")
        self.body.add(note, scrolling(Column(self.message, None, gap=0), self.accessibleName()))
        signs = tr(
            "A sign a round: ★ as good as the best familiar word, ■ close to it, ◆ further off, "
            "● no points."
        )
        self.add_buttons(
            (Text(signs, "small", "soft"), 1), Button(tr("OK"), self.accept, Kind.PRIMARY)
        )


def challenge_panel(game: Game, challenge: Challenge, vocabulary: TableVocabulary) -> SendingPanel:
    return SendingPanel(tr("Send a challenge"), challenge_message(game, challenge, vocabulary))
