"""Lists as families keep them: each gets the right reading, or a question that leads to it."""

import csv
import io
from itertools import groupby, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from juste_mot_qt.exchange.house_files import export_rulings, make_ruling
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.exchange.word_lists.questions import Holds
from juste_mot_qt.exchange.word_lists.terms import ColumnUse, Meaning
from juste_mot_qt.rules.categories import MAIN_KINDS
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.exchange.layouts import AWKWARD, CLEAR, UNCLEAR
from tests.exchange.word_lists import brief, ods, reading, xlsx
from tests.languages import ENGLISH, FRENCH

WORD, ANIMAL, CITY = MAIN_KINDS
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


@pytest.mark.parametrize(("text", "wanted"), CLEAR.items())
def test_a_clear_list_is_read_with_no_question(text, wanted):
    found = reading(text)
    assert (brief(found.rulings), found.questions) == (wanted, [])


def readings(content, answers):
    """Every reading that some answers lead to."""
    found = reading(content, answers=answers)
    if not found.questions:
        return {brief(found.rulings)}
    question = found.questions[0][1]
    places = range(len(question.options))
    return set().union(*(readings(content, answers | {question.key: each}) for each in places))


@pytest.mark.parametrize(("text", "wanted"), UNCLEAR.items())
def test_an_unclear_list_asks_and_an_answer_gives_the_right_reading(text, wanted):
    assert reading(text).questions
    assert wanted in readings(text, {})


def test_an_untidy_column_of_verdicts_is_asked_about_and_not_proposed_as_words():
    found = reading("word;accepted\nblorp;yes\nchat;no\nwesh;maybe\nyeet;X")
    assert found.questions and brief(found.rulings) == "blorp -chat wesh yeet"


def as_workbook(write):
    return lambda text: None if set(text) & set(',\t"') else write({"Feuil1": text})


VARIATIONS = {
    "as it is": str,
    "capitals": str.upper,
    "small letters": str.lower,
    "Windows": lambda text: (text + "\n").replace("\n", "\r\n").encode("cp1252", "replace"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "padded": lambda text: "".join(f" {line} ;;\n" for line in text.split("\n")),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "tabs": lambda text: text.replace(";", "\t"),
    "xlsx": as_workbook(xlsx),
    "ods": as_workbook(ods),
}


@pytest.mark.parametrize("vary", VARIATIONS.values(), ids=VARIATIONS)
def test_no_ordinary_variation_is_misread_in_silence(vary):
    misread = {}
    for text, wanted in (CLEAR | UNCLEAR | AWKWARD).items():
        if (varied := vary(text)) and not (isinstance(varied, bytes) and "✓" in text):
            found = reading(varied)
            if not found.questions and brief(found.rulings).lower() != wanted.lower():
                misread[text] = brief(found.rulings)
    assert misread == {}


def test_a_choice_for_a_column_or_for_some_rows_settles_its_question():
    text = "Léa;kiffer\nTom;wesh\nZoé;zut"
    columns = {0: Holds(ColumnUse.NOTHING), 1: Holds(ColumnUse.WORDS, Meaning(ANIMAL))}
    rows = {0: Meaning(WORD, True), 1: None, 2: Meaning(accepted=False)}
    assert [len(reading(text, **said).questions) for said in ({}, {"columns": columns})] == [2, 1]
    found = reading(text, columns=columns, rows=rows)
    assert (brief(found.rulings), found.questions) == ("kiffer -zut/a", [])
    assert list(found.ignored) == ["The column “A” is ignored."]


def test_a_list_takes_the_chosen_kind_unless_its_title_names_one():
    assert brief(reading("mot\nGAP", CITY).rulings) == "Gap/c"
    assert brief(reading("Animaux\nokapi", CITY).rulings) == "okapi/a"
    assert brief(reading("mots;villes\nzut;Gap", CITY).rulings) == "zut Gap/c"


@pytest.mark.parametrize("title", ["", "Mots\n"])
@pytest.mark.parametrize("change", [str.upper, str.lower])
def test_titles_are_entries_in_a_long_list(title, change):
    titles = ["animaux", "villes", "refuses", "acceptes", "non", "interdit", "nom", "total"]
    words = sorted(titles + ["".join(each) for each in product("abvz", repeat=4)])
    found = reading(title + "\n".join(map(change, words)))
    assert ([each.spelling for each in found.rulings], len(found.questions)) == (words, bool(title))


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("word", ["yéti", "mère", "forêt", "garçon", "Nîmes", "côte"])
def test_accents_in_an_encoding_that_is_not_tried_raise_a_question(word, encoding):
    [(_, question)] = reading(f"wesh\n{word}".encode(encoding)).questions
    assert "encoding" in question.text


@pytest.mark.parametrize(
    ("text", "number", "cause"),
    [
        ("zut\n\nr2d2", 3, "“2” is not a letter"),
        ("porte-clé", 1, "hyphen"),
        ("aujourd’hui", 1, "apostrophe"),
        ("pomme de pin", 1, "spaces"),
        ("anticonstitutionnel", 1, "twelve"),
        ("mot;liste\nzut;mot\nrose;fleur", 3, "“fleur” is no list"),
        ("mot;qui\n;Léa\nzut", 2, "nothing in the column"),
        ("mère\nMERE", 2, "Already on line 1"),
        ("mot;verdict\nzut;oui\nzut;non", 2, "opposite"),
        ("mot;liste;verdict\ndahu;animal;oui\ndahu;mot;refusé", 2, "opposite"),
        ('mot;sens\nzut;"a\nb"\n4;', 4, "“4” is not a letter"),
        ("mot;langue\nyeet;en\nzut;fr", 2, "English words"),
    ],
)
def test_a_skipped_line_says_where_and_why(text, number, cause):
    (line,) = reading(text).skipped
    assert (line.number, cause in line.reason) == (number, True)


def test_an_export_names_its_language_and_gives_nothing_to_another():
    house = HouseDictionary([Ruling("chat", WORD, False)])
    texts = [export_rulings(house, "fr", each).decode("utf-8-sig") for each in ("fr", "en")]
    assert texts == [
        "mot;liste;décision;langue\r\nchat;mot;refusé;fr\r\n",
        "word,list,ruling,language\r\nchat,word,struck,fr\r\n",
    ]
    assert [reading(text, language=ENGLISH).rulings for text in texts] == [[], []]
    earlier_release = reading("mot;liste;décision\nchat;mot;refusé", language=ENGLISH)
    assert (earlier_release.rulings, len(earlier_release.questions)) == ([], 1)


KINDS = {WORD: "Mots", ANIMAL: "Animaux", CITY: "Villes"}
ENGLISH_KINDS = {WORD: "words", ANIMAL: "animals", CITY: "cities"}
# In Windows-1252, “éœœ” happens to be valid UTF-8.
spellings = st.text("abéœçZ", min_size=3, max_size=6).filter(lambda word: "œœ" not in word)


def houses(words):
    made = st.builds(make_ruling, words, st.sampled_from(MAIN_KINDS), st.booleans())
    return st.lists(made, min_size=1, max_size=8, unique_by=lambda each: each.letters)


def french_title(ruling):
    return f"{KINDS[ruling.kind]} {'acceptés' if ruling.accepted else 'refusés'}"


def english_title(ruling):
    return f"{'Allowed' if ruling.accepted else 'Banned'} {ENGLISH_KINDS[ruling.kind]}"


def groups(made, title):
    ordered = groupby(sorted(made, key=title), title)
    return {name: [each.spelling for each in group] for name, group in ordered}


def under_headings(made, title, mark="", gap="\n"):
    blocks = (
        "\n".join([name, *(mark.format(number) + word for number, word in enumerate(words, 1))])
        for name, words in groups(made, title).items()
    )
    return f"\n{gap}".join(blocks)


def in_columns(made, title):
    columns = [[name, *words] for name, words in groups(made, title).items()]
    depth = max(map(len, columns))
    return "\n".join(";".join("".join(c[at : at + 1]) for c in columns) for at in range(depth))


def on_one_line(made, title):
    return "\n".join(f"{name} : {', '.join(words)}" for name, words in groups(made, title).items())


LAYOUTS = {
    "headings": under_headings,
    "headings with no gap": lambda *both: under_headings(*both, gap=""),
    "bullets": lambda *both: under_headings(*both, mark="- "),
    "numbers": lambda *both: under_headings(*both, mark="{}. "),
    "numbers and tabs": lambda *both: under_headings(*both, mark="{}.\t"),
    "headings with their words": on_one_line,
    "columns": in_columns,
    "columns of a workbook": lambda *both: ods({"Feuil1": in_columns(*both)}),
    "sheets": lambda *both: xlsx({name: "\n".join(words) for name, words in groups(*both).items()}),
}


@pytest.mark.parametrize("write", LAYOUTS.values(), ids=LAYOUTS)
@settings(seeded, max_examples=40)
@given(houses(spellings), st.sampled_from([french_title, english_title]))
def test_rulings_written_in_a_clean_layout_are_read_back(write, made, title):
    found = reading(write(made, title))
    assert (set(found.rulings), found.questions) == (set(made), [])


@seeded
@given(houses(spellings), st.sampled_from(["", "• ", "{}) ", "{};"]), st.sampled_from(MAIN_KINDS))
def test_a_word_on_each_line_is_read_back(made, mark, kind):
    words = [each.spelling for each in made]
    found = reading("\n".join(mark.format(at) + word for at, word in enumerate(words, 1)), kind)
    assert (found.rulings, found.questions) == ([make_ruling(w, kind, True) for w in words], [])


def as_spreadsheets_save(data, separator):
    text = data.decode("utf-8-sig")
    yield from (data, text.encode("cp1252"), text.replace(separator, "\t").encode("utf-16"))
    yield from (
        write({"Export": text.replace(separator, ";").replace("\r", "")}) for write in (xlsx, ods)
    )
    # One that expects the other separator has each row in one cell.
    for cut in (separator, ",;".replace(separator, "")):
        quoted = io.StringIO()
        rows = csv.reader(text.splitlines(), delimiter=cut)
        csv.writer(quoted, quoting=csv.QUOTE_ALL).writerows(rows)
        yield quoted.getvalue()


@settings(seeded, max_examples=40)
@given(
    houses(spellings | st.sampled_from(["mot", "villes", "refusé", "liste", "non", "word"])),
    st.sampled_from([("fr", ";"), ("en", ",")]),
    st.sampled_from(MAIN_KINDS),
)
def test_an_export_comes_back_whole(made, written_in, kind):
    (language, separator), house = written_in, HouseDictionary(made)
    for data in as_spreadsheets_save(export_rulings(house, "fr", language), separator):
        found = reading(data, kind)
        assert (tuple(found.rulings), found.questions) == (house.rulings, [])


ENTRIES = [(word, kind) for word in ("chat", "table", "dahuz") for kind in MAIN_KINDS]
rulings = st.lists(st.tuples(st.sampled_from(ENTRIES), st.booleans()), max_size=5).map(
    lambda drawn: [Ruling(*entry, accepted) for entry, accepted in drawn]
)


@seeded
@given(rulings, rulings)
def test_keeping_only_the_changes_gives_every_verdict_of_the_file(house, listed):
    lines = [f"{each.spelling};{each.kind.value};{each.accepted}" for each in listed]
    found = reading("\n".join(["word;list;ruling", *lines]), house=house)

    def verdict(rulings, ruling):
        vocabulary = TableVocabulary(FRENCH, HouseDictionary(rulings))
        return vocabulary.spelling(letters_of(ruling.spelling), ruling.kind) is not None

    assert all(verdict([*house, *found.changes], each) == each.accepted for each in found.rulings)
    assert all(
        verdict(house, each) == each.accepted for each in found.rulings if each not in found.changes
    )
    if all(verdict(house, each) == each.accepted for each in found.rulings):
        assert not found.changes


pieces = st.sampled_from(
    [*';;,\t"\n\n\n\r :#(-+x1', "sep=", "zut", "Pau", "mot", "Villes", "refusés", "oui", "liste"]
)


@settings(seeded, max_examples=400)
@given(st.binary() | st.lists(pieces | st.text(max_size=2), max_size=30).map("".join), st.randoms())
def test_any_file_under_any_answers_gives_playable_rulings_or_a_message(content, chance):
    try:
        asked = reading(content).questions
    except FileError as error:
        assert str(error).endswith(".")
        return
    found = reading(content, answers={e.key: chance.randrange(len(e.options)) for _, e in asked})
    assert all(each.letters.isascii() and each.letters.isalpha() for each in found.rulings)
    assert len(HouseDictionary(found.rulings).rulings) == len(found.rulings)
    assert all(line.reason for line in found.skipped)
