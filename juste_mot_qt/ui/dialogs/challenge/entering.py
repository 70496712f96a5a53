"""Takes a challenge's code, and says what it holds or what is wrong with it."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from juste_mot_qt.exchange.challenge_code import (
    ALPHABET,
    SHORTEST_CODE,
    CodeError,
    CodeFault,
    read_code,
    write_code,
)
from juste_mot_qt.language import tr
from juste_mot_qt.rules.challenge import Challenge
from juste_mot_qt.rules.setup import Player
from juste_mot_qt.rules.sheets import has_usual_points
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.labels import Label, Text
from juste_mot_qt.ui.kit.layouts import Row
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.typing import offer_keys
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import dotted, joined, length_text, sheet_text, words_name
from juste_mot_qt.words.word_language import word_language


def _fault_text(error: CodeError) -> str:
    return {
        CodeFault.NO_CODE: tr("There is no code here. Type it, or paste the whole message."),
        CodeFault.STRAY_SIGN: tr("A code never has “{sign}” in it. Have another look at that one."),
        CodeFault.CUT: tr(
            "Part of this code seems to be missing. A code has {count} characters or more."
        ),
        CodeFault.MISTYPED: tr("This code is not quite right. Check it one character at a time."),
        CodeFault.NEWER: tr("This code comes from a newer version. Update the game to play it."),
    }[error.fault].format(sign=error.sign, count=SHORTEST_CODE)


def _rules_text(challenge: Challenge) -> str:
    variant, hints, seconds = challenge.rounds[0]
    if len(set(challenge.rounds)) > 1:
        rounds = [tr("Rules changed during the game")]
    else:
        hourglass = tr("Hourglass: {length}").format(length=length_text(seconds))
        rounds = [
            hourglass if seconds else tr("No hourglass"),
            tr("Variant") if variant else "",
            tr("Hints allowed") if hints else tr("No hints"),
        ]
    shipped = word_language(challenge.language).dice.values()
    return dotted(
        (
            words_name(challenge.language),
            sheet_text(challenge.scoring),
            *rounds,
            tr("Strict referee") if challenge.strict else "",
            "" if has_usual_points(challenge.scoring) else tr("Changed scoring"),
            "" if challenge.dice in shipped else tr("Own dice"),
        )
    )


class EnteringPanel(Panel):
    """The panel in which a challenge's code is typed or pasted.

    A sound code is greeted as it is typed. A wrong one is refused only when it is offered.
    """

    def __init__(self, players: tuple[Player, ...], begin: Callable[[Challenge], object]) -> None:
        super().__init__(tr("A challenge"), 700)
        self._begin = begin
        self.field = self.first = QLineEdit()
        self.field.setAccessibleName(tr("The challenge’s code"))
        self.field.setPlaceholderText("-".join(["XXXX"] * (SHORTEST_CODE // 4)))
        offer_keys(self.field, signs=ALPHABET + "-")
        self.verdict = Label(15, Weight.MEDIUM, "accent", lines=2)
        self.body.add(
            Text(
                tr(
                    "Type the code that you were sent, or paste the whole message. You will play "
                    "the same throws under the same rules."
                )
            ),
            Row((self.field, 1), Button(tr("Paste"), self._paste), gap=2),
            self.verdict,
            Text(tr("Playing: {names}").format(names=joined([each.name for each in players]))),
        )
        play = Button(tr("Play"), self._play, Kind.PRIMARY, "play")
        self.add_buttons(None, Button(tr("Cancel"), self.reject), play)
        self.field.textEdited.connect(self._greet)

    def _paste(self) -> None:
        self.field.selectAll()
        self.field.paste()
        self.field.setFocus()
        self._read_or_refuse()

    def _greet(self, text: str) -> None:
        try:
            challenge = read_code(text)
        except CodeError:
            self.verdict.say("")
            return
        # One line cannot show a whole message.
        if "\n" in text:
            self.field.setText(write_code(challenge))
        rules = _rules_text(challenge)
        self.verdict.say(tr("The code is right. {rules}").format(rules=rules), "accent", aloud=True)

    def _read_or_refuse(self) -> Challenge | None:
        try:
            return read_code(self.field.text())
        except CodeError as error:
            self.verdict.say(_fault_text(error), "error", aloud=True)
            self.field.setFocus()
            return None

    def _play(self) -> None:
        if challenge := self._read_or_refuse():
            self.accept()
            self._begin(challenge)
