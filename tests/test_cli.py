"""The subcommands, called as another program or a person would."""

import csv
import io
import json
import locale
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

import pytest

from juste_mot_qt import __version__, cli
from juste_mot_qt.commands import answers, catalogue
from juste_mot_qt.commands.arguments import read_arguments
from juste_mot_qt.language import current_language, untranslated, use_translator
from juste_mot_qt.play.new_games import NewGames
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.setup import Player, Way
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.words.house import HouseDictionary, Ruling
from tests.command_line import run
from tests.languages import ENGLISH, FRENCH
from tests.rules.playing import GOOD
from tests.storage.homes import keep_game, key

ROOT = Path(__file__).parents[1]
THROW = "Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n"
CATEGORIES = ["3", "4", "5", "6", "animal", "city", "long", "colour"]
with (ROOT / "tests/data/trials.tsv").open(encoding="utf-8", newline="") as file:
    TRIALS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.fixture
def folders(tmp_path):
    return Folders.under(tmp_path / "Hélène Dupont")


@pytest.fixture
def call(folders):
    return partial(run, folders)


def process(tmp_path, *words, options=(), **streams):
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    terminal = {"LANGUAGE": "en", "PYTHONIOENCODING": "ascii", "PYTHONUNBUFFERED": ""}
    return subprocess.run(
        [sys.executable, *options, "-m", "juste_mot_qt", *words],
        cwd=ROOT,
        env=os.environ | homes | terminal,
        input=b"chat\n",
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    )


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: f"{trial['category']} {trial['word']}")
def test_each_trial_gets_its_verdict(call, trial):
    answer = call("score", "--json", trial["throw"], trial["category"], trial["word"])
    if trial["expected"].isdigit():
        assert (answer.status, answer.json["ok"]) == (0, True)
        assert answer.json["points"] == int(trial["expected"])
    else:
        told = answer.json
        assert ("near" in told) == (trial["expected"] in ("unknown-word", "not-animal", "not-city"))
        told.pop("near", None)
        assert (answer.status, told) == (1, {"ok": False, "reason": trial["expected"]})


def test_json_may_be_asked_for_before_or_after_the_command(call):
    expected = {"ok": True, "word": "écoutas", "points": 34}
    assert call("--json", "score", THROW, "long", "ECOUTAS").json == expected
    assert call("score", THROW, "LONG", "ecoutas", "--json").json == expected


@pytest.mark.parametrize(
    ("category", "word", "status", "line"),
    [
        ("animal", "CHAT", 0, "chat: 27 points"),
        ("5", "table", 1, "There is no B on the dice."),
        ("5", "chalet", 1, "“chalet” has 6 letters, not 5."),
        ("5", "Arles", 1, "“Arles” is a proper noun. Probably meant: râles, râle, hurle."),
        ("animal", "cha", 1, "“cha” is not in the French dictionary. Probably meant: chat."),
        ("4", "r4ts", 1, "“4” is not a letter of the game."),
    ],
)
def test_score_tells_a_person_exactly(call, category, word, status, line):
    assert call("score", THROW, category, word) == (status, f"{line}\n", "")


@pytest.mark.parametrize("word", ["", "   ", "\udce9t\udce9", "a\0b", "中文", "a" * 999])
def test_anything_can_be_given_as_a_word(call, word):
    answer = call("score", "--json", THROW, "4", word)
    assert (answer.status, answer.json["ok"], answer.err) == (1, False, "")
    assert call("score", THROW, "4", word).out.count("\n") == 1


def test_solve_lists_every_category_best_first_as_score_would(call):
    found = call("solve", "--json", THROW).json
    assert list(found) == CATEGORIES
    assert {"word": "eau", "points": 10} in found["3"]
    for category, plays in found.items():
        points = [play["points"] for play in plays]
        assert points == sorted(points, reverse=True)
        for play in (plays[0], plays[-1]):
            scored = call("score", "--json", THROW, category, play["word"]).json
            assert scored["points"] == play["points"]


def test_offensive_words_are_marked_for_programs_and_hidden_from_people(call):
    throw = "Pv Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n"
    plays = {play["word"]: play for play in call("solve", "--json", throw).json["4"]}
    assert plays["pute"]["offensive"] is True
    assert "offensive" not in plays["chat"]
    listing = call("solve", throw).out
    assert "chat 9" in listing and " pute " not in listing
    assert f"4 letters ({sum('offensive' not in play for play in plays.values())})" in listing


def test_lookup_answers_each_line(call):
    rows = call("lookup", "--json", given=b"ane\n\nMilan\nxyzzy\n Le Mans \n").rows
    assert [(row["input"], row["word"], row["animal"], row["city"]) for row in rows] == [
        ("ane", True, True, False),
        ("", False, False, False),
        ("Milan", True, True, True),
        ("xyzzy", False, False, False),
        (" Le Mans ", False, False, True),
    ]
    assert (rows[0]["spelling"], rows[3]["definition"]) == ("âne", None)
    assert "Sarthe" in rows[4]["definition"]


def test_lookup_for_people(call):
    answer = call("lookup", given=b"chevaux\n\nxyzzy")
    known, unknown = answer.out.splitlines()
    assert known.startswith("chevaux (cheval) [word, animal")
    assert (answer.status, unknown) == (0, "“xyzzy” is not in the French dictionary.")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_lookup_reads_what_editors_write(call, encoding, ending):
    words = ["été", "cœur", "ÂNE"]
    given = "".join(word + ending for word in words).encode(encoding)
    rows = call("lookup", "--json", given=given).rows
    assert [(row["input"], row["word"]) for row in rows] == [(word, True) for word in words]


def test_lookup_refuses_an_endless_line_without_reading_it_all(call):
    given = io.BytesIO(b"ane\n" + b"a" * 5_000_000)
    answer = call("lookup", "--json", given=given)
    assert (answer.status, len(answer.rows)) == (2, 1)
    assert "Line 2 is too long" in answer.err
    assert given.tell() < 2_000_000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_lookup_keeps_its_lines_wherever_the_input_is_cut(call, encoding, ending):
    words = ["été", "", "cœur", "âne", "", "", "chat"]

    class Trickle(io.BytesIO):
        def readinto(self, buffer):
            return super().readinto(memoryview(buffer)[: self.size])

    for size in range(4, 12):
        Trickle.size = size
        rows = call("lookup", "--json", given=Trickle(ending.join(words).encode(encoding))).rows
        assert [row["input"] for row in rows] == words


def test_read_list_says_what_an_import_would_do(call, folders, tmp_path):
    path = tmp_path / "liste.csv"
    path.write_text("mot;refusé;qui\nchat;;Léa\ndahu;;Tom\nr2d2\nchien;x", encoding="utf-8")
    assert call("read-list", str(path), "--kind", "animal", "--json").json == {
        "rulings": [
            {"word": "chat", "kind": "animal", "accepted": True, "new": False},
            {"word": "dahu", "kind": "animal", "accepted": True, "new": True},
            {"word": "chien", "kind": "animal", "accepted": False, "new": True},
        ],
        "skipped": [{"line": 4, "reason": "“2” is not a letter of the game."}],
        "unclear": [],
        "ignored": ["The column “qui” is ignored."],
    }
    assert not folders.data.exists()
    Household(folders).keep_house("fr", HouseDictionary([Ruling("chat", WordKind.WORD, False)]))
    assert "chat [word, accepted]" in call("read-list", str(path)).out


def test_read_list_gives_its_questions_and_refuses_what_it_cannot_read(call, tmp_path):
    path = tmp_path / "liste.txt"
    answer = call("read-list", str(path), "--json")
    assert (answer.status, answer.out, answer.err.count("\n")) == (2, "", 1)
    path.write_text("Gros mots\nzut")
    [question] = call("read-list", str(path), "--json").json["unclear"]
    assert "“Gros mots”" in question and question.endswith("?")


def test_dice_gives_every_shipped_set(call):
    sets = call("dice", "--json").json
    assert set(sets) == {path.stem for path in (RESOURCES / "dice" / "fr").glob("*.toml")}
    starter = sets["starter"]
    assert [len(die) for die in (*starter["letters"], starter["numbers"])] == [6, 6, 6, 6]
    assert "Av Ln On Sv" in starter["letters"][0]
    assert f"starter\n  {' | '.join(starter['letters'][0])}\n" in call("dice").out


def test_simulate_repeats_itself_for_a_seed(call):
    words = ("simulate", "--robots", "beginner,casual", "--games", "2", "--seed", "7")
    results = call(*words, "--json").json
    assert list(results) == ["beginner", "casual"]
    assert sum(result["wins"] for result in results.values()) >= 2
    assert call(*words).out.startswith(f"Beginner: mean {results['beginner']['mean']:.1f}, ")


def test_house_rulings_are_followed(call, folders):
    rulings = [Ruling("chalq", WordKind.WORD, True), Ruling("salut", WordKind.WORD, False)]
    Household(folders).keep_house("fr", HouseDictionary(rulings))
    assert call("score", THROW, "5", "chalq").status == 0
    assert "struck" in call("score", THROW, "5", "salut").out
    words = {play["word"] for play in call("solve", "--json", THROW).json["5"]}
    assert words & {"chalq", "salut"} == {"chalq"}
    rows = call("lookup", "--json", given=b"chalq\nsalut").rows
    assert [row["word"] for row in rows] == [True, False]


def test_the_language_is_the_setting_or_else_the_systems(call, folders):
    assert call("score", THROW, "3", "eau", language="fr_CA").out == "eau\xa0: 10 points\n"
    assert call("score", THROW, "3", "eau", language="de").out == "eau: 10 points\n"
    assert "afficher cette aide" in call("score", "--help", language="fr").out
    Household(folders).change_settings(language="fr")
    assert call("solve").err == "juste-mot solve: il manque\xa0: THROW\n"


WRONG_CALLS = [
    (["frobnicate"], "frobnicate"),
    (["--frobnicate"], "--frobnicate"),
    (["--json"], "--json"),
    (["--timer"], "--timer"),
    (["--timer", "5"], "600"),
    (["--variant=yes"], "--variant"),
    (["--answers"], "--answers"),
    (["--answers", "voice"], "paper keyboard"),
    (["--answers", "paper", "dice"], "option|flags"),
    (["--listen", "8484"], "IPv4"),
    (["--listen", "0.0.0.0:8484"], "priv"),
    (["--listen", "203.0.113.8:0"], "priv"),
    (["--listen", "127.0.0.1:0", "dice"], "option|flags"),
    (["--seed", "{x}"], "{x}"),
    (["--players", "Léa,léa"], "léa"),
    (["--players", "a,b,c,d,e,f,g,h,i"], "8"),
    (["--variant", "dice"], "option|flags"),
    (["--seed", "1", "dice"], "option|flags"),
    (["dice", "one\ntwo"], "one two"),
    (["score", THROW], "CATEGORY, WORD"),
    (["score", THROW, "7", "chaleurs"], "long colour"),
    (["solve", "Av Ln"], "THROW"),
    (["solve", THROW.replace("Av", "Ax")], "Ax"),
    (["simulate", "--games", "0"], "--games"),
    (["simulate", "--robots", "genius"], "genius"),
    (["simulate", "--robots", "casual,casual"], "casual"),
]


@pytest.mark.parametrize(("words", "cause"), WRONG_CALLS)
def test_a_wrong_call_gets_one_line_in_each_language(call, words, cause):
    english, french = call(*words), call(*words, language="fr")
    for status, out, err in (english, french):
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert any(each in err for each in cause.split("|"))
    assert french.err != english.err


@pytest.mark.parametrize(
    ("words", "way"),
    [([], None), (["--answers", "paper"], Way.PAPER), (["--answers=Keyboard"], Way.KEYBOARD)],
)
def test_the_way_to_answer_can_be_asked_for(words, way):
    assert read_arguments(words).answers is way


def test_version_and_help(call):
    assert call("--version") == (0, f"juste-mot {__version__}\n", "")
    answer = call("--help")
    assert answer.status == 0
    assert all(name in answer.out for name in ("--players", "--smoke-test", *answers.ANSWERS))


def test_a_town_without_its_article_is_told_its_name_and_keeps_its_reason(call):
    throw = THROW.replace("Q", "V")
    told = call("score", throw, "city", "havre")
    assert told.out.strip() == "“havre” needs its article: the town is Le Havre."
    assert call("score", throw, "city", "havre", "--json").json == {
        "near": [],
        "ok": False,
        "reason": "not-city",
    }


def test_score_and_solve_let_lucky_towns_pass(call):
    scored = call("score", THROW, "city", "chateau", "--json")
    assert scored.json == {"ok": True, "word": "Château", "points": 51}
    assert {"word": "Château", "points": 51} in call("solve", THROW, "--json").json["city"]


@pytest.mark.parametrize("passing", [False, True])
def test_importing_a_lucky_town_changes_its_verdict(call, folders, tmp_path, passing):
    Household(folders).change_settings(lucky_towns_pass=passing)
    (tmp_path / "towns.txt").write_text("Contre\nParis\n", encoding="utf-8")
    rulings = call("read-list", str(tmp_path / "towns.txt"), "--kind", "city", "--json").json
    assert [each["new"] for each in rulings["rulings"]] == [not passing, False]


def test_the_manual_names_every_flag_command_and_reason(call):
    manual = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
    helps = "".join(call(*words, "--help").out for words in ([], ["simulate"], ["results"]))
    flags = {word for word in helps.split() if word.startswith("--")}
    reasons = {reason.value for reason in Reason if reason not in (Reason.LUCKY, Reason.OWN_THEME)}
    names = {*flags, *answers.ANSWERS, *reasons}
    assert {name for name in names if f"`{name}" not in manual} == set()


@pytest.mark.parametrize("content", [None, b"", b"JMOT\1\0\0\0\5\0\0\0"])
def test_a_missing_or_damaged_word_list_is_named(call, monkeypatch, tmp_path, content):
    damaged = shutil.copytree(RESOURCES / "words/fr", tmp_path / "fr") / "animals.lex"
    damaged.unlink() if content is None else damaged.write_bytes(content)
    monkeypatch.setattr(
        cli, "word_language", lambda _: replace(FRENCH, words_folder=damaged.parent)
    )
    line = f"juste-mot: The word list {damaged} is missing or damaged. Install the game again.\n"
    assert call("score", THROW, "animal", "chat") == (3, "", line)


def test_an_unforeseen_error_goes_to_the_log(call, folders, monkeypatch):
    monkeypatch.setitem(answers.ANSWERS, "dice", lambda *_: 1 / 0)
    status, _, err = call("dice")
    assert (status, err.count("\n")) == (3, 1)
    assert str(folders.log / "errors.log") in err
    assert "ZeroDivisionError" in (folders.log / "errors.log").read_text(encoding="utf-8")


def test_a_program_with_no_console_still_gives_its_status(folders, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Folders, "of_user", lambda: folders)
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        status = cli.main(["score", THROW, "5", "table"])
        with pytest.raises(SystemExit) as leaving:
            cli.main(["--help"])
        sys.stdout.close()
        sys.stderr.close()
    use_translator(untranslated)
    assert (status, leaving.value.code) == (1, 0)


@pytest.mark.parametrize(
    "words",
    [
        ["score", THROW, "long", "écoutas"],
        ["solve", THROW],
        ["lookup"],
        ["read-list", str(ROOT / "LICENSE")],
        ["dice"],
        ["simulate", "--robots", "beginner", "--games", "1"],
    ],
    ids=lambda words: words[0],
)
def test_no_subcommand_imports_qt_or_minds_an_ascii_terminal(tmp_path, words):
    done = process(tmp_path, *words, options=["-X", "importtime"])
    assert done.returncode == 0 and done.stdout
    assert b"juste_mot_qt.commands.answers" in done.stderr
    assert b"calamine" not in done.stderr
    assert b"PySide6" not in done.stderr and b"shiboken" not in done.stderr


def test_json_is_utf_8_whatever_the_terminal(tmp_path):
    done = process(tmp_path, "score", "--json", THROW, "long", "ecoutas")
    assert "écoutas".encode() in done.stdout


@pytest.mark.parametrize("words", [["solve", THROW], ["lookup", "--json"], ["dice"], ["--help"]])
def test_a_closed_pipe_ends_it_quietly(tmp_path, words):
    reader, writer = os.pipe()
    os.close(reader)
    done = process(tmp_path, *words, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.only_on("linux")
def test_a_full_disk_gets_one_line(tmp_path):
    with Path("/dev/full").open("wb") as full:
        done = process(tmp_path, "dice", stdout=full)
    assert (done.returncode, done.stderr.count(b"\n")) == (3, 1)
    assert b"No space left" in done.stderr


@pytest.mark.parametrize(
    ("region", "language"),
    [
        ("en_150", "en"),
        ("fr_029", "fr"),
        ("French_France.1252", "fr"),
        ("de_DE", "en"),
    ],
)
def test_any_region_of_windows_gives_a_language(monkeypatch, region, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        for name in ("setlocale", "_setlocale"):
            windows.setattr(locale, name, lambda *_: region)
        catalogue.speak("auto")
    spoken = current_language()
    use_translator(untranslated)
    assert spoken == language


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Paris", "Capital of France, about 2,100,000 inhabitants."),
        ("Londres", "Capital of the United Kingdom, about 8,960,000 inhabitants."),
        ("Lyon", "City (Rhône, France), about 519,000 inhabitants."),
        ("Genève", "City (Switzerland), about 202,000 inhabitants."),
        ("Honfleur", "Small town (Calvados, France), about 6,640 inhabitants."),
        ("Rocamadour", "Village (Lot, France), 597 inhabitants."),
    ],
)
def test_a_place_is_called_by_its_size(call, name, text):
    assert call("lookup", "--json", given=name.encode()).rows[0]["definition"].endswith(text)


def test_commands_are_french_unless_told(call, folders):
    household = Household(folders)
    household.change_settings(words="en")
    household.keep_house("en", HouseDictionary([Ruling("qat", WordKind.ANIMAL, True)]))
    for words, french, english in (("horse", 1, 0), ("loutre", 0, 1), ("qat", 1, 0)):
        score = ("score", THROW, "animal", words)
        assert call(*score).status == french
        assert (
            call(*score, "--words", "en").status == call("--words", "EN", *score).status == english
        )
    assert set(call("dice", "--words", "en", "--json").json) == set(ENGLISH.dice)
    assert call("dice", "--words", "de") == (
        2,
        "",
        "juste-mot dice: --words: “de” is not one of: fr en\n",
    )


def test_results_name_and_can_be_kept_to_a_language(call, folders):
    for day, language in enumerate(("fr", "en"), 1):
        keep_game(Household(folders), key(day), {"Léa": GOOD}, language=language)
    assert [game.get("words") for game in call("results", "--json").json] == [None, "en"]
    assert [game["evening"] for game in call("results", "--words", "fr", "--json").json] == [
        key(1).evening
    ]


@pytest.mark.parametrize(
    ("word", "needed"), [("chacal", "twice"), ("cccc", "four times"), ("ccccc", "5 times")]
)
def test_a_letter_that_runs_out_is_counted_in_plain_words(call, word, needed):
    told = call("score", THROW, "long", word).out.strip()
    assert told == f"The word needs the letter C {needed}, and the dice show it only once."


def test_lookup_names_the_themes_and_where_a_word_is_lucky(call):
    rows = call("lookup", "--json", given="marteau\npomme\nLéa\nvire\n".encode()).rows
    assert [(row["lucky"], row["themes"]) for row in rows[:2]] == [
        (["animal", "body"], ["body"]),
        ([], ["food"]),
    ]
    assert ("name" in rows[2]["themes"], rows[3]["lucky"]) == (True, ["city"])


def test_deal_with_a_seed_gives_the_windows_first_game(call):
    setup = NewGames(Settings(), (), datetime.now()).first((Player("Léa"),), 226)
    throws = [str(setup.throw(index)) for index in range(8)]
    assert call("deal", "--json", "--seed", "226").json == {
        "dice": setup.dice.name,
        "throws": throws,
    }


def test_deal_gives_a_line_for_each_game_and_no_two_alike(call):
    games = call("deal", "--json", "--games", "3", "--sheet", "short", "--words", "en").rows
    assert [len(game["throws"]) for game in games] == [4] * 3
    assert len({tuple(game["throws"]) for game in games}) == 3


@pytest.mark.parametrize("words", ["fr", "en"])
def test_a_child_beats_the_casual_robot_in_a_quarter_to_nearly_half_of_games(call, words):
    played = call(
        "simulate", "--json", "--robots", "child,casual", "--games", "80", "--words", words
    )
    assert 20 <= played.json["child"]["wins"] <= 36


@pytest.mark.parametrize("day", json.loads((ROOT / "tests/data/days.json").read_text("utf-8")))
def test_a_day_is_the_same_game_for_ever(call, day):
    dealt = call("deal", "--json", "--day", day["day"], "--words", day["words"]).json
    assert dealt == day["game"]


@pytest.mark.parametrize("flags", [["2024-12-31"], ["soon"], ["2027-01-01", "--seed", "1"]])
def test_a_day_that_cannot_be_dealt_is_a_wrong_call(call, flags):
    assert call("deal", "--day", *flags).status == 2
