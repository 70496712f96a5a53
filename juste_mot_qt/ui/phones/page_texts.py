"""What the phones' page says by itself: before it is let in, and when the game is out of reach."""

from juste_mot_qt.language import current_language, tr
from juste_mot_qt.ui.phones.messages import Farewell


def page_texts() -> dict[str, str]:
    farewells = {
        Farewell.NEEDS_CODE: tr("Type the code that is on the big screen, or scan the QR code."),
        Farewell.SHORT_CODE: tr("The code has six digits. Look at the big screen and try again."),
        Farewell.OLD_LINK: tr(
            "This link is from an earlier game. Scan the QR code again, or type the code that is "
            "on the big screen."
        ),
        Farewell.WRONG_CODE: tr("That is not the code. Look at the big screen and try again."),
        Farewell.CODE_LOCKED: tr(
            "Too many wrong codes were tried. Scan the QR code, or ask the table for a new code."
        ),
        Farewell.FULL: tr("Too many phones are connected. The table can disconnect one."),
        Farewell.SENT_AWAY: tr(
            "The table has disconnected this phone. Scan the code to come back."
        ),
        Farewell.OTHER_TAB: tr("The game is open in another tab."),
        Farewell.CLOSED: tr("The game is not using phones just now. This page will wait for it."),
    }
    return {farewell.value: text for farewell, text in farewells.items()} | {
        "language": current_language(),
        "welcome": tr("Join the game"),
        "connecting": tr("Looking for the game…"),
        "offline": tr("No connection. Trying again… Is this phone on the home Wi-Fi?"),
        "sending": tr("Sending your word…"),
        "code": tr("Code"),
        "join": tr("Join"),
        "play-here": tr("Play here"),
        "new-name": tr("Add your name"),
        "add": tr("Add me"),
        "taken": tr("on another phone"),
        "letters": tr("The twelve letters"),
        "word": tr("Your word"),
        "erase": tr("Erase a letter"),
        "clear": tr("Erase the word"),
        "sheet": tr("Your sheet"),
        "time-left": tr("Time left"),
        "last-seconds": tr("Ten seconds left"),
        "standings": tr("Standings"),
        "menu": tr("Rules and name"),
        "back": tr("Back to the game"),
        "own-name": tr("Change my name"),
        "change": tr("OK"),
        "rules": tr("Rules"),
        "rules-round": tr(
            "In each round, everybody looks for one word among the same twelve "
            "letters, and uses each tile once at most."
        ),
        "rules-categories": tr(
            "Put your word in one of your categories. Each is used once. In “One colour”, "
            "all its letters have the same colour. With no word, you put 0 in one of them."
        ),
        "rules-points": tr(
            "A letter is worth the number of its colour. A word scores their sum, times the × of "
            "its category. Enough points in the first half of your sheet earn the bonus."
        ),
        "rules-words": tr(
            "Plurals and verb forms count, and accents do not matter. Abbreviations, words with a "
            "hyphen and names do not count, except where the category asks for one."
        ),
    }
