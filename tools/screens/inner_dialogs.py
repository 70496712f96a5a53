"""The dialogs that are opened from another dialog, or that need something in them to be seen."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from juste_mot_qt.exchange.newcomers import Likeness
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.storage.roster import Member
from juste_mot_qt.ui.app.smoke_test.window_driver import WindowDriver
from juste_mot_qt.ui.dialogs.about import LicencesPanel
from juste_mot_qt.ui.dialogs.challenge.entering import EnteringPanel
from juste_mot_qt.ui.dialogs.dice_editor.panel import DiceEditorPanel
from juste_mot_qt.ui.dialogs.dictionary.importing import ImportPanel
from juste_mot_qt.ui.dialogs.dictionary.panel import DictionaryPanel
from juste_mot_qt.ui.dialogs.records.panel import RecordBookPanel
from juste_mot_qt.ui.dialogs.records.restore_questions import RestoreQuestions
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.shortcuts import Command
from juste_mot_qt.ui.kit.typing import TypingPanel
from juste_mot_qt.words.house import HouseDictionary, Ruling

_P = TypeVar("_P", bound=Panel)
_RULINGS = (
    Ruling("dahu", WordKind.ANIMAL, True),
    Ruling("Montmorillon", WordKind.CITY, False),
    Ruling("wesh", WordKind.WORD, True),
)
# It holds new and known words, lines to skip, and a column that raises a question.
_LIST = "mot;type;Mamie\nzorglub;mot;x\nchat;animal;\ndodu;bestiole;x\nporte-clés;mot;\n"


def inner_dialogs(driver: WindowDriver) -> Iterator[str]:
    """The name of each while it is shown. A finished game must be on the table."""
    for visit in (_of_the_book, _of_the_house, _others):
        yield from visit(driver)
        driver.window.panels.close_all()


def _top(driver: WindowDriver, kind: type[_P]) -> _P:
    if not isinstance(panel := driver.window.panels.top, kind):
        raise LookupError(f"{kind.__name__} did not open")
    return panel


def _of_the_book(driver: WindowDriver) -> Iterator[str]:
    driver.window.commands.run(Command.RECORDS)
    book = _top(driver, RecordBookPanel)
    book.players.refresh()
    for name, button in {
        "replay": book.games.replay,
        "send-challenge": book.games.challenge,
        "remove-game": book.games.remove,
        "rename-player": book.players.rename,
        "merge-player": book.players.merge,
    }.items():
        button.click()
        if (top := driver.window.panels.top) and top is not book:
            yield name
            top.reject()


def _of_the_house(driver: WindowDriver) -> Iterator[str]:
    household = driver.services.household
    before = household.house("fr")
    household.keep_house("fr", HouseDictionary(_RULINGS))
    driver.window.panels.present(DictionaryPanel(driver.services, "fr"))
    dictionary = _top(driver, DictionaryPanel)
    dictionary.tabs.setCurrentIndex(1)
    house = dictionary.rulings
    yield "house-rulings"
    house.default.click()
    yield "house-ruling"
    _top(driver, Panel).reject()
    with TemporaryDirectory() as folder:
        path = Path(folder, "mots de la famille.csv")
        path.write_text(_LIST, encoding="utf-8")
        house.import_from(path)
        driver.wait_for_jobs()
    while _top(driver, ImportPanel).busy:
        driver.wait(0)
    yield "house-import"
    household.keep_house("fr", before)


def _others(driver: WindowDriver) -> Iterator[str]:
    panels = driver.window.panels
    panels.present(LicencesPanel())
    yield "licences"
    panels.close_all()
    tom, other = Member("1", "Tom"), Member("2", "Hélène")
    panels.present(RestoreQuestions([Likeness(tom, tom), Likeness(other, other)], 1, len))
    yield "restore-questions"
    panels.close_all()
    entering = EnteringPanel(
        driver.services.household.players.roster.last_seating, lambda _challenge: None
    )
    panels.present(entering)
    entering.field.setText("ABCD")
    driver.press("Return", then=0)
    yield "enter-challenge"
    panels.present(TypingPanel(entering.field, False, "abcdefghijklmnopqrstuvwxyz"))
    yield "screen-keys"
    panels.close_all()
    panels.present(DiceEditorPanel(driver.services, "fr"))
    editor = _top(driver, DiceEditorPanel)
    editor.board.write("Z")
    editor.reject()
    yield "unsaved-dice"
