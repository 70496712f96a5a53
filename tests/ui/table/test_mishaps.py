"""What goes wrong at other tables: spellings, keyboards, clocks and presses too many."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel

from juste_mot_qt.play.answers import TYPING_SECONDS
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic
from juste_mot_qt.rules.dice import DiceSet, Throw
from juste_mot_qt.storage.household import Household
from juste_mot_qt.ui.app.window import Window
from juste_mot_qt.ui.look.colours import LOOKS
from juste_mot_qt.ui.look.theme import theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.ui.sheet.cells import Sum
from tests.languages import for_french
from tests.rules.playing import NOTHING
from tests.ui import listening
from tests.ui.family import QUICKLY
from tests.ui.painted import painted_cells

_SPOKEN = Qt.ItemDataRole.AccessibleTextRole


def search_among(family, letters, *players, **settings):
    """Every tile is red, and worth 4."""
    throw = Throw.parse(" ".join(f"{letter}r" for letter in letters) + " 4r 3b 2v 1n")
    faces = [(throw.face(die),) * 6 for die in range(4)]
    Household(family.folders).keep_own_dice(for_french(DiceSet("own", tuple(faces[:3]), faces[3])))
    family.painting = False
    family.sit(*players or ["Léa"], dice="own", reduced_motion=True, **settings)
    family.throw()


@pytest.mark.parametrize(
    ("letters", "typings", "category", "shown"),
    [
        ("MERECOURATIS", ["mere", "mère", "MÈRE", "me\u0300re"], "4", "mère, 16 points."),
        ("MERECOURATIS", ["cœur", "coeur", "CŒUR"], "5", "cœur, 20 points."),
        ("SIROTAITVLEE", ["sirotait"], "long", "sirotait, 64 points."),
        ("SIROTAITVLEE", ["volette"], "long", "volette, 56 points."),
    ],
)
def test_every_way_to_type_a_word_gives_that_word(family, letters, typings, category, shown):
    search_among(family, letters)
    for typed in typings:
        family.page.form.field.selectAll()
        family.declare(typed, category)
        assert family.index(category, 0).data(_SPOKEN) == shown
        family.undo()


def test_abbreviations_are_refused(family):
    search_among(family, "FTPKMMEJANVO")
    for word in ("FTP", "km", "Mme", "janv"):
        family.page.form.field.selectAll()
        family.declare(word, "colour")
        assert family.game.waiting == [0]
        assert family.page.note.text().startswith(f"“{word}” is ")


def compose(family, pending="", committed=""):
    event = QInputMethodEvent(pending, [])
    event.setCommitString(committed)
    QApplication.sendEvent(family.focus, event)


def strike_key(family, key, text="", modifiers=Qt.KeyboardModifier.NoModifier):
    QApplication.sendEvent(family.focus, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text))


@pytest.mark.parametrize("entry", ["open", "masked"])
@pytest.mark.parametrize("way", ["dead key", "dead key on a category", "input method", "paste"])
def test_a_word_goes_in_however_it_is_written(family, way, entry):
    search_among(family, "PATESCOURMIL", entry=entry)
    family.type("p")
    if way == "paste":
        family.press("Backspace")
        QApplication.clipboard().setText(" \tpâte\u00a0\r\n")
        family.press("Ctrl+V")
    elif way == "input method":
        compose(family, pending="^")
        # The sand must not disturb a letter that is being composed.
        family.wait(61)
        compose(family, committed="â")
        family.type("te")
    else:
        family.press(*["Down"] * way.endswith("category"))
        strike_key(family, Qt.Key.Key_Dead_Circumflex)
        family.type("âte")
    family.click(family.page.form.chips[Classic.FOUR])
    assert family.index("4", 0).data(_SPOKEN) == "pâte, 16 points."


def test_no_shortcut_eats_a_letter_or_needs_a_digit(family):
    family.search("Léa")
    for action in family.window.commands.actions.values():
        for sequence in action.shortcuts():
            key, held = sequence[0].key(), sequence[0].keyboardModifiers()
            control, alt = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
            assert not Qt.Key.Key_0 <= key <= Qt.Key.Key_9
            # Windows reports AltGr as Control and Alt.
            assert key >= Qt.Key.Key_Escape or held & (control | alt) == control
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    family.press(*alphabet.upper(), then=0)
    assert family.page.form.field.text().lower() == alphabet


def test_a_words_points_agree_in_the_preview_the_results_the_sheet_and_the_best_words(family):
    family.search("Léa")
    family.declare("", "3")
    family.press("Ctrl+B")
    _, word, figure, _ = next(
        row for row in painted_cells(family.panel.finds) if row[0] == "Animal"
    )
    points = f"{figure} points"
    family.press("Escape")
    family.throw()
    family.type(word)
    assert family.page.form.chips[Classic.ANIMAL].text() == f"Animal\n{points}"
    family.click(family.page.form.chips[Classic.ANIMAL])
    assert family.page.results.spoken.startswith(f"Léa, Animal, {word}, {points}.")
    assert f"{family.cell('animal', 0)} points" == points


@pytest.mark.parametrize("thrown_since", [False, True])
def test_one_undo_puts_the_wrong_category_right(family, thrown_since):
    family.search("Léa")
    family.declare("chat", "4")
    family.press(*["Space"] * thrown_since)
    family.click(family.page.header.undo)
    family.click("Yes, undo")
    family.click(family.page.form.chips[Classic.ANIMAL])
    assert (family.cell("4", 0), family.cell(Sum.TOTAL, 0)) == ("", "27")


def sleep(family):
    family.clock.advance(3600, step=3600)


def sleep_with_the_monotonic_clock_stopped(family):
    family.clock.wall_start += 3600


def set_the_clock_back(family):
    family.clock.wall_start -= 3600


def minimise(family):
    family.window.showMinimized()
    family.wait(3600)
    family.window.showNormal()
    family.window.activateWindow()


@pytest.mark.parametrize("declaring", [False, True], ids=["hourglass", "declaring-clock"])
@pytest.mark.parametrize(
    "mishap", [sleep, sleep_with_the_monotonic_clock_stopped, set_the_clock_back, minimise]
)
def test_no_time_is_lost_and_the_game_comes_back_paused(family, mishap, declaring):
    family.search("Léa", "Tom", answers="keyboard", entry="open")
    family.press(*["Ctrl+Return"] * declaring, "F1")
    family.type("cha")
    family.wait(17)
    left = family.secrets.clock.sand
    mishap(family)
    family.wait(5)
    assert family.page.prompt.text() == "Paused"
    assert family.page.dice.accessibleName() == "The letters are hidden."
    family.press("Return", then=0)
    assert (family.secrets.clock.sand, family.page.form.field.text()) == (left, "cha")


@pytest.mark.parametrize("declaring", [False, True], ids=["hourglass", "declaring-clock"])
@pytest.mark.parametrize("paused", [False, True], ids=["running", "paused"])
def test_a_game_comes_back_paused_with_its_time_and_its_throw(family, paused, declaring):
    family.painting = False
    family.sit("Léa", "Tom", answers="keyboard", hourglass_seconds=45)
    family.throw()
    family.declare("chat", "animal", seat=0)
    family.press(*["Ctrl+Return", "2"] * declaring, then=3)
    letters = family.page.dice.accessibleName()
    family.press(*["Pause"] * paused)
    left = family.page.time_left.text()
    for _ in range(2):
        family.come_back()
        family.wait(60)
        assert (family.page.prompt.text(), family.page.time_left.text()) == ("Paused", left)
    family.press("Return")
    assert (family.page.dice.accessibleName() == "The letters are hidden.") is declaring
    family.press("2")
    assert (family.page.dice.accessibleName(), family.game.waiting) == (letters, [1])


def test_a_seats_clock_goes_on_after_a_restart_from_where_it_was(family):
    family.search("Léa", "Tom", answers="keyboard")
    family.declare("chat", "animal", seat=0)
    family.press("Ctrl+Return", "2", then=3)
    family.come_back()
    family.press("Return", then=60)
    assert (family.controller.holder, family.page.time_left.text()) == (1, "0:27")


def test_nobody_comes_back_to_another_players_clock(family):
    family.search("Léa", "Tom", answers="keyboard", hourglass_seconds=10)
    family.press("F2")
    family.wait(37)
    family.come_back()
    family.press("Return")
    assert family.controller.holder is None
    family.press("1", then=0)
    assert (family.controller.holder, family.page.time_left.text()) == (0, "0:30")
    family.press("2", then=0)
    assert family.page.time_left.text() == "0:02"


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("key", ["Space", "Return"])
@pytest.mark.parametrize("held", [False, True], ids=["twice", "held"])
def test_a_key_pressed_twice_or_held_does_one_thing(family, key, held, reduced_motion):
    def press():
        family.hold(key) if held else family.press(key, key, then=QUICKLY)
        family.watch()

    family.sit_at_loaded_dice("Léa", "Tom", reduced_motion=reduced_motion)
    press()
    assert (family.step, len(family.game.throws)) == (Step.SEARCH, 1)
    press()
    assert family.step is Step.SEARCH
    family.end_search()
    for seat in (0, 1):
        assert (family.controller.holder, family.controller.view.entry.no_word) == (seat, False)
        family.type("chat")
        family.press("Right")
        press()
    assert (family.step, len(family.game.throws)) == (Step.THROW, 1)


def test_a_double_click_does_not_declare_the_next_players_draft(family):
    family.search("Léa", "Tom", answers="keyboard")
    family.press("F2")
    family.type("rats")
    family.press("Escape", "Ctrl+Return", "1")
    family.type("chat")
    for _ in range(2):
        family.click(family.page.form.chips[Classic.FOUR], then=QUICKLY)
    assert family.game.waiting == [1]


def test_enter_as_the_sand_runs_out_declares_once(family):
    family.search("Léa", "Tom", answers="keyboard", hourglass_seconds=10)
    family.press("F2")
    family.type("chat")
    family.press("Return", "Down", "Down")
    family.wait(family.secrets.clock.left + QUICKLY)
    family.press("Return", "Return", then=QUICKLY)
    assert (family.game.waiting, family.controller.view.entry.no_word) == ([0], False)


def test_we_are_ready_as_the_sand_runs_out_does_not_reach_the_first_player(family):
    family.search("Léa", "Tom", hourglass_seconds=10)
    family.wait(family.secrets.clock.left + QUICKLY)
    family.press("Return", "Return", then=QUICKLY)
    assert (family.game.waiting, family.controller.view.entry.no_word) == ([0, 1], False)


@pytest.mark.parametrize("typed", ["", "chat"])
def test_enter_as_the_letters_freeze_picks_no_category(family, typed):
    family.search("Léa", "Tom", answers="keyboard", declare_seconds=5)
    family.press("Ctrl+Return", "1")
    family.type(typed)
    family.wait(TYPING_SECONDS * bool(typed) + family.secrets.clock.left + QUICKLY)
    assert family.page.prompt.text() == "Léa, time’s up!"
    family.press("Return")
    assert family.game.waiting == [0, 1]


def test_the_look_follows_the_system_in_mid_game(family, monkeypatch):
    family.search("Léa")
    hints = QApplication.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda hints: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert theme.look is LOOKS["dark"]
    palette = QApplication.palette()
    assert palette.text().color().lightness() > palette.base().color().lightness()


def test_odd_names_are_shown_as_typed(family):
    names = ("<b>Zoé</b>", "A&B", "=1+1", "%1 {0} %n")
    family.sit_at_loaded_dice(*names, hourglass_seconds=0)
    for name, category in zip(names, "3456", strict=True):
        assert family.page.prompt.text() == f"{name}, your throw!"
        family.play(*[[""]] * len(names))
        assert f"{name}, {category} letters" in family.page.results.spoken
    assert "&lt;b&gt;Zoé&lt;/b&gt;" in family.page.results.model().index(0, 0).data(
        Qt.ItemDataRole.ToolTipRole
    )
    heard = listening.in_window(family.window)
    assert all(any(text.startswith(f"{name}, 6") for text in heard) for name in names)
    family.play(*[NOTHING[4:]] * len(names))
    assert family.page.prompt.text() == "4 players share the win with 0 points!"
    places = family.page.podium.accessibleName()
    assert all(f"1. {player.name}, 0 points" in places for player in family.game.players)
    family.click_cell("3", 0)
    family.press("Space")
    assert "<b>Zoé</b> · 3 letters" in family.reads()
    formats = {label.textFormat() for label in family.window.findChildren(QLabel)}
    assert formats == {Qt.TextFormat.PlainText}


@pytest.mark.parametrize(
    ("screen", "maximised"), [((1024, 600), True), ((1366, 768), True), ((1920, 1080), False)]
)
def test_a_first_window_leaves_room_for_its_title_bar(family, monkeypatch, screen, maximised):
    room = SimpleNamespace(availableSize=lambda: QSize(*screen))
    monkeypatch.setattr(Window, "screen", lambda _window: room)
    set_state = Window.setWindowState

    def as_on_windows(window, state):
        set_state(window, state)
        QApplication.sendEvent(window, QResizeEvent(QSize(*screen), window.size()))

    monkeypatch.setattr(Window, "setWindowState", as_on_windows)
    window = Window(Services(Household(family.folders)))
    family.qtbot.addWidget(window)
    assert window.isMaximized() is maximised


@pytest.mark.parametrize("look", ["light", "dark", "contrast"])
def test_a_total_that_is_clicked_stays_readable_and_space_still_resumes(family, look):
    family.search("Léa", "Tom", look=look)
    family.window.setUpdatesEnabled(True)
    family.press("Pause")
    view = family.page.card.view
    box = view.visualRect(family.index(Sum.TOTAL, 0))
    middle = box.adjusted(
        box.width() // 4, box.height() // 4, -box.width() // 4, -box.height() // 4
    )
    before = view.viewport().grab(middle).toImage()
    family.click_cell(Sum.TOTAL, 0)
    assert view.viewport().grab(middle).toImage() == before
    family.press("Space")
    assert family.step is Step.SEARCH


def test_on_paper_the_prompt_says_that_tiles_can_be_clicked(family):
    family.search("Léa", "Tom")
    family.end_search()
    assert "clicks its letters on the dice" in family.says[1]


def test_a_double_press_that_closes_a_dialog_does_nothing_under_it(family):
    family.sit_at_loaded_dice("Léa", "Tom")
    family.play(["rat"], ["sol"])
    family.click_result(0)
    family.click("Correct or dispute it…")
    family.type("rue")
    family.press("Return", "Return", then=QUICKLY)
    assert (family.panel, family.cell("3", 0), family.step) == (None, "9", Step.THROW)
    family.wait(1)
    ok = family.open_settings().ok
    place = ok.mapTo(family.window, ok.rect().center())
    for _ in range(2):
        family.click(family.window, place, then=QUICKLY)
    assert (family.panel, family.focus) == (None, family.page.primary)
