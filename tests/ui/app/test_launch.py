"""The real program, in a process of its own."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent

import pytest

from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from tests.play.sitting import latest_game
from tests.rules.playing import GOOD
from tests.storage.homes import home, keep_game, key

ROOT = Path(__file__).parents[3]
posix = pytest.mark.only_on("linux", "darwin")
# Other systems always have a display.
linux = pytest.mark.only_on("linux")

# ``scene`` runs once the window is open, and waits for each condition that it yields.
PROGRAM = """
import sys, threading
from pathlib import Path
from juste_mot_qt.cli import main
from juste_mot_qt.storage.folders import Folders
Folders.of_user = lambda: Folders.under(Path(sys.argv[1]))
{before}
def scene(window):
{scene}
    yield lambda: True
def direct(window):
    from PySide6.QtCore import QTimer
    steps = scene(window)
    def step(ready):
        if ready and (ready := next(steps, None) if ready() else ready):
            QTimer.singleShot(5, lambda: step(ready))
    QTimer.singleShot(0, lambda: step(lambda: True))
if {directed}:
    from juste_mot_qt.ui.app.window import Window
    show = Window.show
    Window.show = lambda window: (show(window), direct(window))
sys.exit(main(sys.argv[2:]))
"""
SEARCHING = """
    window.controller.advance()
    yield lambda: window.controller.time.clock.left < 59.8
"""


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*words, scene="", before="", **variables):
        program = PROGRAM.format(
            scene=indent(dedent(scene), "    "), before=dedent(before), directed=bool(scene)
        )
        usual = {"QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en", "TMPDIR": str(tmp_path)}
        wished = os.environ | usual | variables
        started.append(
            subprocess.Popen(
                [sys.executable, "-u", "-c", program, tmp_path / "home", *words],
                cwd=ROOT,
                env={name: value for name, value in wished.items() if value},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def household(tmp_path):
    household = Household(Folders.under(tmp_path / "home"))
    household.change_settings(language="en", muted=True, reduced_motion=True)
    return household


def ending(process):
    out, err = process.communicate(timeout=60)
    # The off-screen platform has no windows to stack or to size, and says so.
    lines = [line for line in err.splitlines() if not line.startswith("This plugin does not")]
    return process.returncode, out, lines


@pytest.mark.parametrize("saved", [False, True], ids=["first start", "with a saved game"])
def test_the_start_screen_loads_nothing_that_it_can_do_without(start, tmp_path, saved):
    if saved:
        keep_game(home(tmp_path, "home"), key(1), {"Léa": GOOD[:2]})
    scene = """
        import gc
        print(gc.isenabled(), *sys.modules)
        window.close()
    """
    status, out, err = ending(start(scene=scene))
    assert (status, err, out.split()[0]) == (0, [], "True")
    late = ("QtMultimedia", "QtNetwork", "table.page", "open_panel", "cattrs")
    assert [name for name in out.split() if name.endswith(late)] == []


def test_the_collector_rests_through_the_first_job_of_a_game_begun_by_a_flag(start, household):
    before = """
        import gc
        from juste_mot_qt.words.places import Places
        shown = threading.Event()
        Places.warm_up = lambda _: shown.wait()
    """
    scene = """
        print(gc.isenabled())
        shown.set()
        yield lambda: not window.services.background.jobs
        print(gc.isenabled())
        window.close()
    """
    assert ending(start("--players", "Léa", before=before, scene=scene)) == (0, "False\nTrue\n", [])


@pytest.mark.only_on("win32")
@pytest.mark.parametrize("name", ["SIGINT", "SIGBREAK"])
def test_a_consoles_signal_closes_the_window_and_saves_the_time_left(start, household, name):
    before = f"import signal; signal.signal(signal.{name}, signal.SIG_DFL)"
    scene = f"{SEARCHING}    signal.raise_signal(signal.{name})"
    assert ending(start("--players", "Léa", scene=scene, before=before)) == (0, "", [])
    assert 0 < latest_game(household).progress.hourglasses[0].left < 59_900


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_closes_the_window_and_saves_the_time_left(start, household, name):
    before = f"import signal; signal.signal(signal.{name}, signal.SIG_DFL)"
    process = start("--players", "Léa", scene=SEARCHING + "    print('ready')", before=before)
    assert process.stdout.readline() == "ready\n"
    process.send_signal(getattr(signal, name))
    assert ending(process) == (0, "", [])
    assert 0 < latest_game(household).progress.hourglasses[0].left < 59_900


def test_the_answers_flag_reaches_the_table(start):
    scene = "print(window.controller.game.rules.way.value); window.close()"
    process = start("--players", "Léa,Tom", "--answers", "keyboard", scene=scene)
    assert ending(process) == (0, "keyboard\n", [])


@pytest.mark.parametrize("ends", ["application.quit()", "application.exit()"])
def test_the_end_of_the_session_saves_the_time_left(start, household, ends):
    scene = f"{SEARCHING}    application = sys.modules['PySide6.QtCore'].QCoreApplication; {ends}"
    assert ending(start("--players", "Léa", scene=scene)) == (0, "", [])
    assert 0 < latest_game(household).progress.hourglasses[0].left < 59_900


def test_a_second_start_brings_back_the_first_and_a_killed_one_bars_nobody(start, household):
    scene = """
        window.showMinimized()
        yield window.isMinimized
        print("hidden")
        yield lambda: not window.isMinimized()
        print("back")
    """
    first = start(scene=scene)
    assert first.stdout.readline() == "hidden\n"
    assert ending(start("--players", "Léa")) == (0, "", ["juste-mot: The game is already open."])
    assert first.stdout.readline() == "back\n"
    assert household.games.latest() is None
    first.kill()
    first.wait()
    third = start(scene="print('open')")
    assert third.stdout.readline() == "open\n"


@posix
def test_a_window_in_which_nothing_runs_still_hears_a_signal(start):
    process = start(scene="print('open')")
    assert process.stdout.readline() == "open\n"
    process.terminate()
    assert ending(process) == (0, "", [])


def test_errors_in_slots_paints_and_threads_are_logged_and_play_goes_on(start, household):
    scene = """
        from PySide6.QtCore import QTimer
        from PySide6.QtWidgets import QWidget
        class Blot(QWidget):
            def paintEvent(self, event):
                raise KeyError("in a paint")
        def in_a_slot():
            raise KeyError("in a slot")
        def in_a_thread():
            raise KeyError("in a thread")
        window.controller.advance()
        for cause in (
            lambda: QTimer.singleShot(0, in_a_slot),
            lambda: Blot(window).show(),
            threading.Thread(target=in_a_thread).start,
        ):
            cause()
            yield lambda: window.panels.top
            print(window.panels.top.accessibleName())
            window.panels.top.default.click()
        window.controller.advance()
        window.update()
        yield lambda: window.controller.time.clock.left < 59.9
        print(window.panels.top, len(window.controller.game.throws))
        window.close()
    """
    status, out, err = ending(start("--players", "Léa", scene=scene))
    assert (status, out) == (0, "Something went wrong\n" * 3 + "None 1\n")
    # PySide itself writes these words before it hands an error over.
    preamble = "Error calling Python override of QWidget::paintEvent(): "
    assert "".join(err).replace(preamble, "") == ""
    log = (household.folders.log / "errors.log").read_text(encoding="utf-8")
    assert log.count("Traceback") == 3
    assert all(f"in a {place}" in log for place in ("slot", "paint", "thread"))


@pytest.mark.parametrize("victim", ["table.parts.Slot.resizeEvent", "kit.buttons.Button.sizeHint"])
def test_an_error_while_the_table_is_laid_out_does_not_crash(start, household, victim):
    scene = f"""
        import pkgutil
        method = pkgutil.resolve_name("juste_mot_qt.ui.{victim}")
        method = getattr(method, "__wrapped__", method)
        sound, method.__code__ = method.__code__, (lambda *_: 1 / 0).__code__
        window.start(window.controller.setup.players)
        window.controller.advance()
        yield lambda: window.panels.top
        method.__code__ = sound
        window.panels.top.default.click()
        print(window.panels.top, len(window.controller.game.throws))
        window.close()
    """
    assert ending(start("--players", "Léa,Tom", scene=scene)) == (0, "None 1\n", [])


def test_an_error_before_there_is_a_window_gets_one_line(start, household):
    before = "from juste_mot_qt.ui.app.window import Window; Window._dress = lambda _: 1 / 0"
    status, _, [line] = ending(start(before=before))
    assert status == 3 and line.endswith("errors.log")


NEWER = """
    import sqlite3
    path = Folders.of_user().data / "household.sqlite"
    newer = sqlite3.connect(path)
    newer.execute("PRAGMA user_version = 99")
    newer.close()
    path.with_name("as it was").write_bytes(path.read_bytes())
"""
MOVING_ON = """
    window.controller.advance()
    yield lambda: False
"""


@pytest.mark.parametrize(
    "moment", [{"before": NEWER}, {"scene": NEWER + MOVING_ON}], ids=["at the start", "in a game"]
)
def test_a_newer_database_is_named_and_left_untouched_and_the_game_ends(start, household, moment):
    status, _, [line] = ending(start("--players", "Léa", **moment))
    path = household.database.path
    assert status == 3 and "saved by a newer version" in line and line.endswith(str(path))
    assert path.read_bytes() == path.with_name("as it was").read_bytes()


@linux
def test_no_display_is_one_line(start):
    process = start(QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="", XDG_SESSION_TYPE="")
    line = "juste-mot: There is no display to open the window on. Start the game from a desktop."
    assert ending(process) == (3, "", [line])


def test_a_library_that_qt_needs_is_named_with_its_package(start):
    before = """
        class Lacking:
            def find_spec(name, *_):
                if name == "PySide6.QtWidgets":
                    raise ImportError("libEGL.so.1: cannot open shared object file: No such file")
        sys.meta_path.insert(0, Lacking)
    """
    status, _, [line] = ending(start(before=before))
    assert status == 3 and "libEGL.so.1" in line and "apt install libegl1" in line


@linux
def test_the_smoke_test_needs_no_display_and_touches_no_folder(start, tmp_path):
    before = """
        import types
        def run(arguments):
            from PySide6.QtWidgets import QApplication
            print(QApplication.platformName(), arguments.seed, touched)
            return 7
        touched = []
        sys.addaudithook(lambda _, what: sys.argv[1] in str(what[:1]) and touched.append(what))
        sys.modules["juste_mot_qt.ui.app.smoke_test.game"] = types.SimpleNamespace(run=run)
    """
    nothing = {"QT_QPA_PLATFORM": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
    process = start("--smoke-test", "--seed", "4", before=before, **nothing)
    assert ending(process) == (7, "offscreen 4 []\n", [])
    assert not (tmp_path / "home").exists()


@linux
@pytest.mark.parametrize(
    ("words", "known", "language"),
    [([], False, "en"), ([], True, "fr"), (["--players", "Léa"], False, "fr")],
)
def test_only_a_new_household_is_offered_english_and_the_other_language_stays_shut(
    start, tmp_path, words, known, language
):
    folders = Folders.under(tmp_path / "home")
    if known:
        Household(folders).change_settings(volume=1)
    before = """
        opened = []
        sys.addaudithook(lambda event, given: event == "open" and opened.append(str(given[0])))
    """
    scene = """
        import re
        yield lambda: any(re.search("resources/(words|examples)", path) for path in opened)
        print(*set(re.findall(r"resources/(?:words/|dice/|examples/)(..)", " ".join(opened))))
        window.close()
    """
    assert start(*words, before=before, scene=scene).communicate(timeout=120)[0] == f"{language}\n"
    assert Household(folders).settings.words == language
