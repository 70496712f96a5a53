"""A secret is kept if changing it changes nothing: no pixel, tip, name or announcement."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from juste_mot_qt.play import robot_turns
from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import Classic
from juste_mot_qt.rules.setup import Level, Player, Setup
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.ui.kit import labels
from juste_mot_qt.ui.runtime.services import Flags
from tests.ui import listening


@pytest.fixture
def announced(monkeypatch):
    said = []
    reader = SimpleNamespace(isActive=lambda: True, updateAccessibility=said.append)
    monkeypatch.setattr(labels, "QAccessible", reader)
    monkeypatch.setattr(labels, "QAccessibleAnnouncementEvent", lambda widget, text: text)
    monkeypatch.setattr(labels, "notify", lambda widget, text: said.append(text))
    return said


@pytest.fixture
def observe(family, announced):
    flashing = QApplication.cursorFlashTime()
    QApplication.setCursorFlashTime(0)

    family.painting = False

    def observe():
        said, announced[:] = list(announced), []
        # Qt drops a move to where the pointer already is, and a button would stay hovered.
        for place in (QPoint(2, 2), QPoint(1, 1)):
            QTest.mouseMove(family.window.windowHandle(), place)
        family.window.setUpdatesEnabled(True)
        picture = family.window.grab().toImage()
        family.window.setUpdatesEnabled(False)
        return SimpleNamespace(texts=listening.in_window(family.window) + said, picture=picture)

    yield observe
    QApplication.setCursorFlashTime(flashing)


def look_different(one, other):
    """FreeType smooths the edges of very large figures by up to 16 levels from run to run."""
    difference = one.copy()
    with QPainter(difference) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, other)
    levels = difference.convertToFormat(QImage.Format.Format_RGB888)
    return bool(bytes(levels.constBits()).translate(None, bytes(range(21))))


def differences(first, second):
    """For each moment, the texts that only one run has, and whether the pixels differ."""
    return [
        (set(one.texts) ^ set(other.texts), look_different(one.picture, other.picture))
        for one, other in zip(first, second, strict=True)
    ]


def hold_f9(family):
    QTest.keyPress(family.window.windowHandle(), Qt.Key.Key_F9)


def test_a_masked_word_shows_nowhere_until_the_reveal(family, observe, announced, tmp_path):
    def round_with(word, wrong):
        family.folders = Folders.under(tmp_path / word)
        family.sit("Léa", "Tom", answers="keyboard", reduced_motion=True)
        family.throw()
        family.press("F1")
        announced.clear()
        family.declare(wrong, "3")
        yield observe()
        family.press(*["Backspace"] * len(wrong), then=0)
        family.type(word)
        family.press("Return")
        yield observe()
        family.press("Down", "Down", "Return")
        family.click_cell("animal", 0)
        family.press("Space", "Return")
        yield observe()
        family.press("Escape", "Escape", "Ctrl+Z")
        yield observe()
        family.press("Ctrl+Y")
        family.come_back()
        family.click("By player")
        yield observe()
        for book_or_paper in ("Ctrl+J", "Ctrl+P"):
            family.press(book_or_paper)
            family.wait_for_jobs()
            yield observe()
            family.press("Escape")
        family.click("Carry on")
        family.declare("", "3", seat=1)
        family.end_search()
        yield observe()

    *before, revealed = differences(
        list(round_with("chat", "bat")), list(round_with("rats", "mer"))
    )
    assert before == [(set(), False)] * 7
    assert any("Léa, Animal, chat, 27 points" in each for each in revealed[0]) and revealed[1]


@pytest.mark.parametrize("answers", ["paper", "keyboard"])
def test_the_variants_values_show_nowhere_until_the_number_die_is_thrown(
    family, observe, announced, monkeypatch, answers
):
    throw = Setup.throw

    def round_with(face):
        monkeypatch.setattr(
            Setup,
            "throw",
            lambda setup, index: replace(throw(setup, index), numbers=setup.dice.numbers[face]),
        )
        family.sit("Léa", Player("Bip", Level.CASUAL), variant=True, answers=answers)
        announced.clear()
        family.press("Space", then=1)
        yield observe()
        family.watch()
        family.press("Ctrl+T")
        for _ in range(3):
            family.click_seat(0) if answers == "paper" else family.click("Hint")
        yield observe()
        family.end_search()
        family.type("rat")
        yield observe()
        family.press("Return", "Ctrl+B")
        yield observe()
        family.throw()
        yield observe()

    *before, thrown = differences(list(round_with(0)), list(round_with(1)))
    assert before == [(set(), False)] * 4
    assert all(thrown)


@pytest.mark.parametrize("answers", ["paper", "keyboard"])
def test_a_robots_word_is_masked_even_where_peoples_words_show(family, answers):
    family.sit_at_loaded_dice("Léa", Player("Bip", Level.CASUAL), answers=answers)
    family.throw()
    family.end_search()
    word = family.game.pending(1).word
    assert word and not any(word in text for text in listening.in_window(family.window))


def test_on_paper_a_robots_word_shows_nowhere_until_the_reveal(
    family, observe, announced, monkeypatch, tmp_path
):
    def round_with(word):
        def choose(game, seat, strategist):
            return plays.declaring(
                game, seat, Classic.ANIMAL, word, family.services.vocabulary("fr")
            )

        monkeypatch.setattr(robot_turns, "choose", choose)
        family.folders = Folders.under(tmp_path / word)
        family.sit("Léa", "Tom", Player("Bip", Level.CASUAL), reduced_motion=True)
        announced.clear()
        family.throw()
        yield observe()
        family.declare("salut", "5")
        yield observe()
        family.click_cell("animal", 2)
        family.press("Space")
        yield observe()
        family.come_back()
        yield observe()
        family.declare("", "3")
        yield observe()

    *before, revealed = differences(list(round_with("chat")), list(round_with("rats")))
    assert before == [(set(), False)] * 4
    assert "Bip, Animal, chat, 27 points" in revealed[0] and revealed[1]


def test_a_hidden_draft_that_was_left_shows_nothing_to_whoever_takes_its_seat(
    family, observe, announced, tmp_path
):
    def round_with(word):
        family.folders = Folders.under(tmp_path / word)
        family.sit("Léa", "Tom", answers="keyboard", reduced_motion=True)
        family.throw()
        announced.clear()
        family.press("1")
        family.type(word)
        family.press("2", "1")
        hold_f9(family)
        yield observe()
        family.come_back()
        family.press("Return", "1")
        hold_f9(family)
        yield observe()
        family.press("Ctrl+Z", "Ctrl+Y")
        hold_f9(family)
        yield observe()

    assert differences(list(round_with("chat")), list(round_with("rats"))) == [(set(), False)] * 3


def test_on_paper_a_pause_hides_the_letters(family):
    def paused(seed):
        family.sit("Léa", "Tom", flags=Flags(seed=seed), reduced_motion=True)
        family.throw()
        family.click_seat(0)
        family.click("Pause")
        return listening.in_window(family.window)

    family.painting = False
    assert paused(1) == paused(2)


@pytest.mark.parametrize("spread", [False, True], ids=["dice", "rack"])
def test_a_pause_hides_the_letters_and_the_draft(family, spread):
    def paused(seed, word):
        family.sit("Léa", flags=Flags(seed=seed))
        family.throw()
        family.press(*["Ctrl+L"] * spread)
        family.type(word)
        family.press("Escape", "Ctrl+T", then=2)
        return listening.in_window(family.window)

    family.painting = False
    assert paused(1, "chat") == paused(2, "mer")


@pytest.mark.parametrize(
    "keys", [("F2",), ("F10", "Escape", "Escape"), ("Pause", "Pause")], ids=str
)
def test_a_peek_ends_when_the_turn_is_broken(family, keys):
    family.sit_at_loaded_dice("Léa", "Tom", answers="keyboard")
    family.throw()
    for key, word in (("F2", "rats"), ("F1", "chat")):
        family.press(key)
        family.type(word)
    hold_f9(family)
    assert family.page.form.field.displayText() == "chat"
    family.press(*keys)
    assert not family.page.form.field.displayText().isalpha()


def test_the_eye_shows_the_word_while_it_is_held(family):
    family.sit_at_loaded_dice("Léa", "Tom", answers="keyboard")
    family.throw()
    family.press("F1")
    family.type("chat")
    form = family.page.form
    QTest.mousePress(form.peek, Qt.MouseButton.LeftButton)
    assert form.field.displayText() == "chat"
    QTest.mouseRelease(form.peek, Qt.MouseButton.LeftButton)
    assert not form.field.displayText().isalpha()


def test_a_screen_reader_follows_the_round(family, announced):
    family.painting = False
    family.sit("Léa", hourglass_seconds=15)
    family.throw()
    family.wait(6)
    family.declare("chat", "animal")
    family.watch()
    heard = "\n".join(announced)
    moments = ("Léa, your throw!", "Letters: A green, L black", "10 seconds left", "chat, 27")
    assert sorted(moments, key=heard.index) == list(moments)


def test_the_letters_are_read_again_on_request_unless_they_are_hidden(family, announced):
    family.painting = False
    family.sit("Léa")
    family.throw()
    announced.clear()
    family.press("Ctrl+Shift+L")
    assert [text.startswith("Letters: A green, L black") for text in announced] == [True]
    assert family.page.form.field.hasFocus()
    family.press("Pause", "Ctrl+Shift+L")
    assert announced[-1] == "The letters are hidden."


def test_in_the_variant_the_values_are_read_when_the_number_die_lands(family, announced):
    family.painting = False
    family.sit("Léa", variant=True)
    family.throw()
    family.declare("chat", "animal")
    assert not any("Values:" in text for text in announced)
    family.throw()
    assert any("Values:" in text for text in announced)
