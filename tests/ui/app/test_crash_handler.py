from pathlib import Path

from juste_mot_qt.play.steps import Step
from juste_mot_qt.storage.error_log import LARGEST_LOG, log_error
from juste_mot_qt.ui.app.crash_handler import MOST_MESSAGES, CrashHandler
from juste_mot_qt.words import places
from juste_mot_qt.words.sections import WordListError
from tests.languages import FRENCH


def test_an_error_is_told_once_and_the_game_reopens_where_it_was(family):
    family.sit("Léa", "Tom", answers="keyboard").throw()
    family.declare("chat", "animal", seat=1)
    game, handler = family.game, CrashHandler(family.window)
    handler.note(KeyError("secret"))
    handler.note(ValueError())
    family.wait(5)
    assert family.step is Step.PAUSED
    assert "errors.log" in family.reads() and "secret" not in family.reads()
    family.press("Return")
    handler.note(KeyError("secret"))
    family.wait(0)
    assert family.panel is None
    assert family.game == game


def test_a_run_of_errors_does_not_bury_the_table(family):
    handler, told = CrashHandler(family.launch().window), 0
    for kind in (KeyError, ValueError, TypeError, IndexError, OSError):
        handler.note(kind())
        family.wait(0)
        if family.panel:
            told += 1
            family.press("Escape")
    assert told == MOST_MESSAGES
    assert "OSError" in (family.folders.log / "errors.log").read_text(encoding="utf-8")


def test_a_damaged_word_list_is_named(family):
    CrashHandler(family.sit("Léa").window).note(WordListError(Path("words.lex"), "cut short"))
    family.wait(0)
    assert "Install the game again" in family.reads() and "words.lex" in family.reads()


def test_the_log_has_a_limit(tmp_path):
    for number in range(60):
        log = log_error(tmp_path, ValueError(f"{'x' * 50_000} \udce9 %s {number}"))
    assert log.read_text(encoding="utf-8").split()[-1] == "59"
    sizes = [path.stat().st_size for path in tmp_path.iterdir()]
    assert len(sizes) == 2 and max(sizes) <= LARGEST_LOG


def test_an_error_that_cannot_be_logged_is_told_all_the_same(family):
    family.folders.log.touch()
    CrashHandler(family.sit("Léa").window).note(KeyError())
    family.wait(0)
    assert "did not expect" in family.reads() and "errors.log" not in family.reads()


def test_a_damaged_list_is_not_complained_of_before_it_is_needed(family, monkeypatch, tmp_path):
    monkeypatch.setitem(vars(FRENCH), "places", places.Places(tmp_path))
    with family.qtbot.captureExceptions() as caught:
        family.sit("Léa").wait_for_jobs()
    assert caught == []
