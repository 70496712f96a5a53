"""Lists as families keep them: each gets the right reading, or a question that leads to it."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from juste_mot_qt.exchange import house_terms
from juste_mot_qt.exchange.user_files import FileError
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.house import HouseDictionary, Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.exchange.word_lists import brief, ods, reading, xlsx
from tests.languages import FRENCH

WORD, ANIMAL, CITY = WordKind
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

CLEAR = {
    # Sections
    "Acceptés\nkiffer\n\nRefusés\nzut\ncrotte": "kiffer -zut -crotte",
    "Animaux\ndahu\nyéti\n\nVilles\nTrifouilly\nPau": "dahu/a yéti/a Trifouilly/c Pau/c",
    "Animaux\ndahu\nVilles\nPau\nMots\nwesh": "dahu/a Pau/c wesh",
    "animaux\ndahu\nvilles\npau": "dahu/a Pau/c",
    "ANIMAUX\nDAHU\n\nVILLES\nPAU\nGAP": "dahu/a Pau/c Gap/c",
    "Animaux\n\ndahu\n\nVilles\n\nPau": "dahu/a Pau/c",
    "Animal\ndahu\n\nVille\nPau": "dahu/a Pau/c",
    "kiffer\nwesh\n\nRefusés\nzut": "kiffer wesh -zut",
    "kiffer\n\nRefusés\nzut": "kiffer -zut",
    "Mots acceptés :\n- kiffer\n\nMots interdits :\n- zut": "kiffer -zut",
    "Allowed\nyeet\n\nNot allowed\ndarn": "yeet -darn",
    "Banned words\ndarn\nheck\n\nOur animals\nwombat": "-darn -heck wombat/a",
    "# Nos mots\n\n## Animaux\n* dahu\n\n## Villes\n* Pau": "dahu/a Pau/c",
    "[animals]\ndahu\n[cities]\nPau": "dahu/a Pau/c",
    "Animaux\n=======\ndahu\n\nVilles\n------\nPau": "dahu/a Pau/c",
    "--- À refuser ---\nzut\n--- À accepter ---\nwesh": "-zut wesh",
    "Liste noire\nzut\n\nListe blanche\nwesh": "-zut wesh",
    "Animaux (2)\ndahu\nyéti\n\nVilles (1)\nPau": "dahu/a yéti/a Pau/c",
    "1. Animaux\ndahu\n\n2. Villes\nPau": "dahu/a Pau/c",
    "Villes de Bretagne\nBrest\n\nAnimaux de la ferme\nbiquette": "Brest/c biquette/a",
    "Animaux\nAcceptés\ndahu\nRefusés\nchat\n\nVilles\nRefusées\nPau": "dahu/a -chat/a -Pau/c",
    "Refusés\nAnimaux\nchat\nVilles\nPau\n\nAcceptés\nMots\nwesh": "-chat/a -Pau/c wesh",
    "Animaux refusés\nchat\n\nVilles\nPau": "-chat/a Pau/c",
    "Animaux : refusés\nchat": "-chat/a",
    "Oui :\nwesh\nNon :\nzut": "wesh -zut",
    "OUI\nwesh\n\nNON\nzut": "wesh -zut",
    "Famille Dupont, été 2024\n\nAnimaux\ndahu": "dahu/a",
    "Animaux\n\tdahu\n\tyéti\nVilles\n\tPau": "dahu/a yéti/a Pau/c",
    "Animaux\n1.\tdahu\n2.\tyéti\n\nVilles\n1.\tPau": "dahu/a yéti/a Pau/c",
    "Animaux\ndahu\n\nVilles": "dahu/a",
    "Animaux : dahu, yéti\nVilles : Pau, Le Mans": "dahu/a yéti/a Pau/c Le Mans/c",
    "Accepted: yeet\nBanned: darn, heck": "yeet -darn -heck",
    "Animaux;dahu;yéti\nVilles;Pau": "dahu/a yéti/a Pau/c",
    # Columns
    "mot;refusé\nkiffer;\nzut;x\ncrotte;x": "kiffer -zut -crotte",
    "word,banned?\nyeet,no\ndarn,yes": "yeet -darn",
    "mot;interdit\nwesh;0\nzut;1": "wesh -zut",
    "Mot;Accepté;Refusé\nwesh;x;\nzut;;X\nbof;;": "wesh -zut",
    "Mot;Oui;Non\nwesh;x;\nzut;;x": "wesh -zut",
    "mot;accepté\nwesh;✓\nzut;✗": "wesh -zut",
    "mot;animal;ville\ndahu;x;\nPau;;x\nwesh;;": "dahu/a Pau/c wesh",
    "mot;liste;Décision de la famille\nzut;mot;pas accepté\ncrotte;mot;refusés": "-zut -crotte",
    "word,Mum says\nyeet,allowed\ndarn,not allowed": "yeet -darn",
    "Mots;Animaux;Nos villes\nouf;dahu;Gap\nwesh;yéti;Pau": "ouf dahu/a Gap/c wesh yéti/a Pau/c",
    "Acceptés;Refusés\nkiffer;zut\n;crotte": "kiffer -zut -crotte",
    "Allowed words,Banned words\nyeet,darn": "yeet -darn",
    "Mots;Refusés\nwesh;zut": "wesh -zut",
    "mot;refusé": "",
    "Mots;Villes;Remarks\nwesh;Pau;fine": "wesh Pau/c",
    "Mot;Accepté (oui/non)\nwesh;oui\nzut;non": "wesh -zut",
    "Word,Banned Y/N\nyeet,N\ndarn,Y": "yeet -darn",
    "Acceptés;;Refusés\nMot;Qui;Mot;Qui\nwesh;Léa;zut;Tom": "wesh -zut",
    ";Animaux;Villes\nAcceptés;dahu;Pau\nRefusés;chat;Gap": "dahu/a Pau/c -chat/a -Gap/c",
    "Mots\nwesh\n\nmot;décision\nzut;non": "wesh -zut",
    "Oui;Non\nwesh;zut": "wesh -zut",
    "Nom;Mot\nLéa;kiffer\nTom;wesh": "kiffer wesh",
    "Date,Player,Word,Points\n2024-01-02,Ann,yeet,12\n2024-01-03,Bob,sus,9": "yeet sus",
    "Pays;Capitale\nNorvège;Oslo": "Oslo/c",
    "Ville;Département;Habitants\nPau;64;75000\nGap;05;40000\nTotal;;115000": "Pau/c Gap/c",
    "mot;nature\nkiffer;verbe\ndahu;animal": "kiffer dahu/a",
    "mot;décision;;mot;décision\nwesh;oui;;zut;non": "wesh -zut",
    "mot;qui\nwesh;Léa\n\nRefusés\nzut;Tom": "wesh -zut",
    "mot;qui\nwesh;Léa\n\nqui;ville\nTom;Pau": "wesh Pau/c",
    "Exporté le;12/01/2024\n\nmot;décision\nzut;non": "-zut",
    "Mots refusés\nmot;qui\nzut;Léa": "-zut",
    "| Mot | Décision |\n|---|---|\n| zut | refusé |": "-zut",
    "kiffer;aimer beaucoup\nwesh;pour se saluer": "kiffer wesh",
    "kiffer\t12\nwesh\t7": "kiffer wesh",
    # Numbers, bullets and notes
    "1.\tkiffer\n2.\twesh\n3.\touf": "kiffer wesh ouf",
    "1;kiffer\n2;wesh": "kiffer wesh",
    "1) kiffer\n2 - wesh\n3.ouf\n4 zarbi\na) relou": "kiffer wesh ouf zarbi relou",
    "•\tkiffer\n•\twesh": "kiffer wesh",
    "dahu (animal)\nzut (refusé)\nwesh": "dahu/a -zut wesh",
    "zut : non\nwesh : oui": "-zut wesh",
    "kiffer : aimer beaucoup\nwesh - pour se saluer": "kiffer wesh",
    "+ wesh\n- zut": "wesh -zut",
    "✓ wesh\n✗ zut": "wesh -zut",
    "# ajoutés à Noël, par Léa\nwesh\nouf": "wesh ouf",
    # Plain lists, some with words that could be titles
    "Kiffer\nwesh\nouf": "kiffer wesh ouf",
    "kiffer\nwesh\n\nouf\nzarbi": "kiffer wesh ouf zarbi",
    "Nom\nwesh\nouf": "wesh ouf",
    "chat\nville\nnon\nmot\nchien": "chat ville non mot chien",
    "non\noui\nzut": "non oui zut",
    "Villes\nCape Town\nPau\n\nKansas City\nLyon": "Cape Town/c Pau/c Kansas City/c Lyon/c",
}

UNCLEAR = {
    "NOM;CODE;CAPITALE\nNorvège;NOR;Oslo\nPérou;PER;Lima": "Oslo/c Lima/c",
    "Name,Town\nAnn,Leeds": "Leeds/c",
    "Léa;kiffer\nTom;wesh": "kiffer wesh",
    "Champion;Trouvaille\nLéa;kiffer\nTom;wesh": "kiffer wesh",
    "Proposé par;Mot proposé\nLéa;kiffer": "kiffer",
    "Trouvaille;Refusé\nzut;x\nwesh;": "-zut wesh",
    "Trouvaille;Fois\nzut;3\nwesh;12": "zut wesh",
    "kiffer;nom\nwesh;interjection": "kiffer wesh",
    "kiffer, wesh, ouf": "kiffer wesh ouf",
    "kiffer, wesh, ouf\nzarbi, relou": "kiffer wesh ouf zarbi relou",
    "kiffer;\nzut;x": "kiffer -zut",
    "wesh;1\nzut;0": "wesh -zut",
    "mot;accepté\nwesh;x\nzut;": "wesh -zut",
    "mot;accepté\nwesh;✓\nzut;x": "wesh -zut",
    "mot;gros mot\nwesh;non\nzut;oui": "wesh -zut",
    "mot;Mamie\nwesh;oui\nzut;non": "wesh -zut",
    "mot;remarque\nwesh;\nzut;refusé": "wesh -zut",
    "Mots;Oiseaux\nwesh;piaf": "wesh piaf/a",
    "Mots;Mots douteux\nwesh;zut": "wesh -zut",
    "liste;mot\nAnimaux;dahu\n;yéti\nVilles;Pau": "dahu/a yéti/a Pau/c",
    "Mot;Refusé par\nzut;Léa\nwesh;": "-zut wesh",
    "Mot;Date du refus\nzut;12/01/2024\nwesh;": "-zut wesh",
    "Mot;Accepté ou non\nwesh;oui\nzut;non": "wesh -zut",
    "Enfant;Ville\nLéa;Pau": "Pau/c",
    "Mots de Léa à éviter\nzut": "-zut",
    "Acceptés\nwesh\n\nEn attente\nouf\n\nRefusés\nzut": "wesh -zut",
    "Acceptés\nwesh\n\nRefusés\n\nAnimaux\ndahu": "wesh dahu/a",
    "Gros mots\nzut\ncrotte": "-zut -crotte",
    "Mots à éviter\nzut": "-zut",
    "Words we don’t allow\ndarn": "-darn",
    "Insultes\nzut\ncrotte": "-zut -crotte",
    "À éviter :\nzut": "-zut",
    "On ne veut pas\nzut\ncrotte": "-zut -crotte",
    "Oiseaux\npiaf\npioupiou": "piaf/a pioupiou/a",
    "Animaux\ndahu\n\nDivers\nkiffer": "dahu/a kiffer",
    "Animaux\ndahu\nDivers\nkiffer": "dahu/a kiffer",
    "Refusés\nzut\n\nPour rire\nwesh": "-zut wesh",
    "REFUSÉS\nZUT\n\nDIVERS\nWESH": "-zut wesh",
    "Animaux\ndahu\n\nRefusés\nzut": "dahu/a -zut",
    "Refusés\nzut\n\nVilles\nPau": "-zut Pau/c",
    "Léa\nkiffer\nwesh\n\nTom\nouf": "kiffer wesh ouf",
    "kiffer\nrefusés\nzut": "kiffer -zut",
    "Dupont\n\nAnimaux\ndahu": "dahu/a",
}


@pytest.mark.parametrize(("text", "wanted"), CLEAR.items())
def test_a_clear_list_is_read_with_no_question(text, wanted):
    found = reading(text)
    assert (brief(found.rulings), found.questions) == (wanted, [])


def readings(content, answers):
    """Every reading that some answers lead to."""
    found = reading(content, answers=answers)
    question = next((each for each in found.questions if not each.answer), None)
    if question is None:
        return {brief(found.rulings)}
    return set().union(
        *(readings(content, answers | {question.text: option}) for option in question.options)
    )


@pytest.mark.parametrize(("text", "wanted"), UNCLEAR.items())
def test_an_unclear_list_asks_and_an_answer_gives_the_right_reading(text, wanted):
    assert reading(text).questions
    assert wanted in readings(text, {})


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_workbook_is_read_as_its_text_is(write):
    for text, wanted in CLEAR.items():
        if "," not in text and "\t" not in text:
            found = reading(write({"Feuil1": text}))
            assert (brief(found.rulings), found.questions) == (wanted, []), text


@pytest.mark.parametrize("change", [str.upper, str.lower, str.title])
@pytest.mark.parametrize("order", [sorted, lambda words: sorted(words, key=lambda w: w[::-1])])
def test_titles_are_entries_in_a_long_list(change, order):
    terms = ["animaux", "villes", "refuses", "acceptes", "mots", "non", "interdit", "nom", "total"]
    words = order(terms + ["".join(each) for each in product("abvz", repeat=4)])
    found = reading("\n".join(map(change, words)))
    assert ([each.spelling for each in found.rulings], found.questions) == (words, [])


def test_what_is_ignored_is_named():
    found = reading("Famille Dupont 2024\nNom;Mot;\nLéa;kiffer;12")
    assert found.ignored == ["The column “Nom” is ignored.", "The column “C (12…)” is ignored."]
    assert [(line.number, line.reason) for line in found.skipped] == [(1, "Taken as a title.")]


def test_the_player_chooses_the_column_and_the_list():
    text = "NOM;CODE;CAPITALE\nNorvège;NOR;Oslo"
    assert reading(text).columns == {0: "NOM", 1: "CODE", 2: "CAPITALE"}
    found = reading(text, column=0, kind=CITY)
    assert (brief(found.rulings), found.questions) == ("Norvège/c", [])


def test_a_file_that_would_take_endless_questions_is_refused():
    with pytest.raises(FileError, match="unclear"):
        reading("".join(f"Partie {number} :\nzut\n" for number in range(50)))


ENTRIES = [(word, kind) for word in ("chat", "table", "dahuz") for kind in WordKind]
rulings = st.lists(st.tuples(st.sampled_from(ENTRIES), st.booleans()), max_size=5).map(
    lambda drawn: [Ruling(*entry, accepted) for entry, accepted in drawn]
)


@seeded
@given(rulings, rulings)
def test_keeping_only_the_changes_gives_every_verdict_of_the_file(house, listed):
    lines = [f"{each.spelling};{each.kind.value};{each.accepted}" for each in listed]
    found = reading("\n".join(["word;list;ruling", *lines]), house)

    def verdict(rulings, ruling):
        vocabulary = TableVocabulary(FRENCH, HouseDictionary(rulings))
        return vocabulary.spelling(letters_of(ruling.spelling), ruling.kind) is not None

    assert all(verdict(house + found.changes, each) == each.accepted for each in found.rulings)
    assert all(verdict(house, each) == each.accepted for each in found.unchanged)
    if all(verdict(house, each) == each.accepted for each in found.rulings):
        assert found.changes == []


TERMS = [
    term
    for table in (house_terms.TITLES, house_terms.KINDS, house_terms.RULINGS, house_terms.ANSWERS)
    for languages in table.values()
    for listed in languages.values()
    for term in listed.split(", ")[:3]
]
cells = st.sampled_from(
    [
        *TERMS,
        "",
        "",
        "x",
        "zut",
        "Pau",
        "12",
        "- a",
        "+",
        "# a",
        ":",
        "a :",
        "a (b)",
        "--",
        "\u0301",
    ]
)
grids = st.lists(st.lists(cells | cells.map(str.title), max_size=4), max_size=8)


@seeded
@given(grids, st.sampled_from(";, "), st.none() | st.integers(0, 3), st.randoms())
def test_any_table_under_any_answers_accounts_for_itself(grid, separator, column, chance):
    text = "\n".join(map(separator.join, grid))
    try:
        asked = reading(text, column=column).questions
    except FileError as error:
        assert "empty" in str(error)
        return
    answers = {question.text: chance.choice(question.options) for question in asked}
    found = reading(text, column=column, answers=answers)
    assert sorted(found.rulings, key=repr) == sorted(found.changes + found.unchanged, key=repr)
    assert len(HouseDictionary(found.rulings).rulings) == len(found.rulings)
    assert all(1 <= line.number <= len(grid) and line.reason for line in found.skipped)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("case", [str.lower, str.capitalize, str.upper])
@pytest.mark.parametrize("bad", ["mot clé", "mot de passe", "pomme de terre", "abc123", "x", "???"])
def test_a_bad_line_in_a_plain_list_raises_no_question(bad, case, gap):
    found = reading(f"{case('kiffer')}\n{case('wesh')}{gap}{case(bad)}\n{case('ouf')}")
    assert (brief(found.rulings).lower(), found.questions) == ("kiffer wesh ouf", [])


def test_the_way_out_of_a_question_about_a_heading_comes_second():
    assert reading("Mots à éviter\nzut").questions[0].options[1] == "It is not a heading"
