import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from juste_mot_qt.exchange import house_terms
from juste_mot_qt.exchange.house_files import export_rulings, make_ruling
from juste_mot_qt.exchange.list_import import ListChoices, read_list, split_list
from juste_mot_qt.exchange.tables import MOST_ROWS
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.language import LANGUAGES
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import FRENCH

WORD, ANIMAL, CITY = WordKind
RULINGS = (
    Ruling("kiffer", WORD, True),
    Ruling("Le Mans", CITY, True),
    Ruling("âne", ANIMAL, False),
)
TERMS = [
    term
    for table in (house_terms.TITLES, house_terms.KINDS, house_terms.RULINGS, house_terms.ANSWERS)
    for languages in table.values()
    for listed in languages.values()
    for term in listed.split(", ")
]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def import_rulings(data, kind=WORD):
    """The rulings and the skipped lines, of a file that may raise no question."""
    found = reading(data, kind)
    assert found.questions == []
    return tuple(found.rulings), tuple(found.skipped)


def reading(data, kind=WORD):
    vocabulary = TableVocabulary(FRENCH)
    return read_list(split_list(data), vocabulary, ListChoices(kind)).finish()


def read(text, kind=WORD):
    return import_rulings(text.encode(), kind)


def spellings(text, kind=WORD):
    return [ruling.spelling for ruling in read(text, kind)[0]]


@pytest.mark.parametrize(
    "text",
    [
        "mot;liste;décision\nkiffer;mot;accepté\nLe Mans;ville;accepté\nâne;animal;refusé",
        '"Word","List","Ruling"\n"kiffer","word","yes"\n"Le Mans","city",""\n"âne","animal","no"',
        "DECISION\tTYPE\tMOT\nVRAI\t\tKIFFER\n\t\t\nVRAI\tVILLE\tLE MANS\nFAUX\tANIMAL\tÂNE\n",
        "sep=;\nkiffer\nle mans;ville\nâne;refusé;animal",
        "accepté,mot,kiffer\naccepté,ville,Le Mans\nrefusé,animal,âne",
        "kiffer ; mot ; oui ;\n\nLe Mans ; ville ; oui ;\nâne ; animal ; non ;",
        ";n°;Nom :;Catégorie;Accepté ?\n;1;kiffer;mot;1\n;2;Le Mans;ville;1\n;3;âne;animal;0",
        'mot;note;liste;avis\nkiffer;"a, b\nc; d";mot\nLe Mans;non;ville\nâne;;animal;rayé',
        '"mot;liste;décision",\n"kiffer;mot;oui",\n"Le Mans;ville;oui",\n"âne;animal;non",',
        "mot;liste;décision\nkiffer;mot;oui\nruling;word;list\nyes;Le Mans;city\nno;âne;animal",
        "Mots;Villes;Animaux;Décision\nkiffer;Le Mans;\n;;âne;refusé",
    ],
)
def test_every_layout_gives_the_same_rulings(text):
    assert read(text) == (RULINGS, ())


@pytest.mark.parametrize(
    "text",
    [
        "mémé\ncœur",
        "\n  MÉMÉ \n\n\nCŒUR\u200b\xa0\n",
        "mémé,\ncœur,",
        "mémé;;\ncœur;;",
        '"mémé\n"cœur"',
        "- mémé\n2. cœur",
        "mot;qui\nmémé;Léa\ncœur;Tom",
        "qui;mot\nLéa;mémé\nTom;cœur",
    ],
)
def test_a_plain_list_gives_accepted_words(text):
    assert read(text) == ((Ruling("mémé", WORD, True), Ruling("cœur", WORD, True)), ())


def test_a_list_takes_the_chosen_kind_unless_its_title_names_one():
    assert read("mot\nGAP", CITY)[0] == (Ruling("Gap", CITY, True),)
    assert read("Animaux\nokapi", CITY)[0] == (Ruling("okapi", ANIMAL, True),)
    assert [r.kind for r in read("mots;villes\nzut;Gap", CITY)[0]] == [WORD, CITY]


def test_titles_above_the_header_are_reported_and_not_imported():
    rulings, skipped = read("Dupont;;\nNos mots, 2024;;\n;;\nmot;liste\nzut;mot")
    assert rulings == (Ruling("zut", WORD, True),)
    assert [(line.number, line.text) for line in skipped] == [
        (1, "Dupont;;"),
        (2, "Nos mots, 2024;;"),
    ]


def test_entries_that_look_like_titles_are_entries():
    assert spellings("date;mot\nchat;mot") == ["date", "chat"]
    assert spellings("chat;mot\nchien") == ["chat", "chien"]
    assert spellings("liste;mot;accepté\nmot;mot;refusé") == ["liste", "mot"]
    assert spellings("chat\nanimal\noui") == ["chat", "animal", "oui"]


@pytest.mark.parametrize(
    ("text", "number", "cause"),
    [
        ("zut\n\nr2d2", 3, "“2” is not a letter"),
        ("porte-clé", 1, "hyphen"),
        ("aujourd’hui", 1, "apostrophe"),
        ("pomme de pin", 1, "spaces"),
        ("a", 1, "at least two"),
        ("anticonstitutionnel", 1, "twelve"),
        ("chat;oui\nchien;non\nrat;bof", 3, "neither a list nor a ruling"),
        ("chat;animal;ville", 1, "two lists"),
        ("mot;liste\nrose;fleur", 2, "“fleur” is not a list"),
        ("mot;décision\nrose;bof", 2, "“bof” is not a ruling"),
        ("liste;décision\nanimal;oui", 2, "nothing in the column"),
        ("mère\nMERE", 2, "Already on line 1"),
        ("zut;oui\nzut;non", 1, "opposite"),
        ("dahu;animal\ndahu;mot;refusé", 1, "opposite"),
        ('mot;note\nzut;"a\nb"\n4;', 4, "“4” is not a letter"),
    ],
)
def test_a_skipped_line_says_where_and_why(text, number, cause):
    (line,) = read(text)[1]
    assert line.number == number
    assert cause in line.reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" \n;;\n", "empty"), ("a\n" * (MOST_ROWS + 1), "too long")],
    ids=["empty", "long"],
)
def test_an_unusable_file_is_refused(text, cause):
    with pytest.raises(FileError, match=cause):
        read(text)


def test_an_export_is_in_the_language_asked():
    house = HouseDictionary(RULINGS[2:])
    assert (
        export_rulings(house, "fr", "fr").decode("utf-8-sig")
        == "mot;liste;décision\r\nâne;animal;refusé\r\n"
    )
    assert (
        export_rulings(house, "fr", "en").decode("utf-8-sig")
        == "word,list,ruling\r\nâne,animal,struck\r\n"
    )


# In Windows-1252, “éœœ” happens to be valid UTF-8.
words = st.text("abéœçZ", min_size=2, max_size=6).filter(
    lambda word: "œœ" not in word
) | st.sampled_from([term for term in TERMS if term.isalpha() and 1 < len(term) <= TILES])
rulings = st.builds(make_ruling, words, st.sampled_from(WordKind), st.booleans())


@seeded
@given(st.lists(rulings, max_size=6), st.sampled_from(LANGUAGES), st.sampled_from(WordKind))
def test_an_export_comes_back_whole(made, language, kind):
    house = HouseDictionary(made)
    data = export_rulings(house, "fr", language)
    saved_by_excel = data.decode("utf-8-sig").encode("cp1252")
    assert import_rulings(data, kind) == import_rulings(saved_by_excel) == (house.rulings, ())


pieces = (
    st.sampled_from([*';,\t"\n\r ', "sep=", "zut"]) | st.sampled_from(TERMS) | st.text(max_size=2)
)


@seeded
@given(st.binary() | st.lists(pieces, max_size=30).map(lambda parts: "".join(parts).encode()))
def test_any_file_gives_playable_rulings_or_a_message(data):
    try:
        found = reading(data)
    except FileError as error:
        assert str(error).endswith(".")
        return
    for ruling in found.rulings:
        assert ruling.letters.isascii() and ruling.letters.isalpha()
    assert len(HouseDictionary(found.rulings).rulings) == len(found.rulings)
