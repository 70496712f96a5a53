"""The animals of the shipped lexicon, and the builder of their list."""

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import FAMILIAR
from tests.languages import ENGLISH, FRENCH
from tools.wordlists import animals_sample
from tools.wordlists.animal_list import read_animals
from tools.wordlists.fr import animals
from tools.wordlists.fr.dictionary import LISTS, Form
from tools.wordlists.plain_lists import ListError

ACCEPTED = {
    "missed by patterns": "cobra rossignol panthère perdrix",
    "kinds": "oiseau félin rongeur mammifère crustacé",
    "females": "truie lionne hase laie guenon tigresse ânesse",
    "young": "poulain levraut marcassin girafon têtard",
    "plurals": "chevaux hiboux poux coraux chacals émeus lieus huskies lionnes",
    "breeds": "labrador teckel siamois percheron charolaise mérinos",
    "familiar names": "toutou matou minou canasson",
    "extinct": "mammouth dodo tricératops",
    "not in the dictionary": "capybara capybaras corgi",
    "second senses": "sole bar élan paresseux gendarme néon",
    "behind a legend": "hydre harpies chimère sphinx vampire basilic gorgone",
    "behind a thing": "marteau marteaux scie coffre garrot",
    "dog and cat breeds": "dobermann golden maltais galgos manx munchkin",
    "farm breeds": "tarine alpines piétrain clydesdale araucana",
    "from documentaries": "possum vaquita takahé dilophosaure titanoboa",
    "regional and children's names": "manicou siffleux favouille chienchien lapinou",
}
REFUSED = {
    "plants": "anémone citron olive amande pissenlit",
    "body parts": "aile sabot museau écaille nageoire",
    "meats": "jambon gigot magret rollmops haddock",
    "legends": "licorne dragon sirène phénix yéti dahu centaure",
    "mainly something else": "ratte monture prêtre étoile",
    "microbes": "amibe bactérie virus paramécie",
    "collectives": "bétail gibier troupeau essaim plancton",
    "false feminines": "bergère lézarde mandarine chevalière capucine poulaine cousine folle",
    "false masculines": "julien normand lai",
    "plurals of another sense": "lieux",
    "verb forms": "singer singeait fouinent mouchez",
}


def found(word, kind=WordKind.ANIMAL):
    return FRENCH.lexicon.homographs(letters_of(word), kind)


def familiarity(word):
    return max(info.familiarity for info in found(word))


@pytest.mark.parametrize("kind", ACCEPTED)
def test_animals_are_accepted(kind):
    assert [word for word in ACCEPTED[kind].split() if not found(word)] == []


@pytest.mark.parametrize("kind", REFUSED)
def test_near_misses_are_refused(kind):
    assert [word for word in REFUSED[kind].split() if found(word)] == []


def test_the_animals_that_make_dice_fair_are_familiar():
    everyday = (RESOURCES / "dice/fr/fairness/everyday-animals.txt").read_text("utf-8").split()
    assert everyday
    assert [word for word in everyday if familiarity(word) < FAMILIAR] == []


def test_familiarity_is_that_of_the_animal_sense():
    assert familiarity("girafe") > familiarity("girafes") >= 4 > familiarity("bar")
    hidden = ["vive", "autour", "ombre", "mâtin", "marteau", "vampire", "scie", "européen"]
    assert max(map(familiarity, hidden)) < FAMILIAR


def test_the_lexicon_ships_the_whole_list_and_every_animal_is_a_word():
    shipped = list(FRENCH.lexicon.listings(WordKind.ANIMAL))
    assert {info.lemma for info in shipped} == {
        animal.lemma for animal in read_animals(animals.ANIMALS)
    }
    assert [a.spelling for a in shipped if not found(a.spelling, WordKind.WORD)] == []


def test_every_animal_has_one_sense():
    lines = (LISTS / "animal-senses.txt").read_text("utf-8").splitlines()
    senses = [line.split("\t") for line in lines if not line.startswith("#")]
    assert sorted(lemma for lemma, sense in senses if sense) == sorted(
        animal.lemma for animal in read_animals(animals.ANIMALS)
    )


@pytest.mark.parametrize(("label", "least", "most"), [("known", 0.98, 1), ("no", 0, 0.03)])
@pytest.mark.parametrize("language", [FRENCH, ENGLISH], ids=["fr", "en"])
def test_the_share_accepted_of_the_labelled_sample(language, label, least, most):
    words = [row.word for row in animals_sample.sample(language.code) if row.label == label]
    accepted = [w for w in words if language.lexicon.homographs(letters_of(w), WordKind.ANIMAL)]
    assert least <= len(accepted) / len(words) <= most


def build(tmp_path, text):
    nouns = {"berger": "berger bergers bergère bergères", "cheval": "cheval chevaux"}
    forms = [
        Form(spelling, lemma, frozenset({"po:nom"}))
        for lemma, spellings in nouns.items()
        for spelling in spellings.split()
    ]
    forms += [
        Form("chevals", "chevaler", frozenset({"po:nom"})),
        Form("singe", "singer", frozenset({"po:v1"})),
    ]
    path = tmp_path / "animals.txt"
    path.write_text(text, encoding="utf-8")
    return {info.spelling: info.familiarity for info in animals.word_infos(forms, path)}


def test_a_lemma_brings_its_own_plural_and_no_feminine(tmp_path):
    text = "# group\nberger\tadult\n\ncheval\tchild\nkéa\trare\tkéa kéas\n"
    assert build(tmp_path, text) == {
        "berger": 3.2,
        "bergers": 3.1,
        "cheval": 4.4,
        "chevaux": 4.3,
        "kéa": 2.4,
        "kéas": 2.3,
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cheval", "line 1: expected a lemma, a tab"),
        ("cheval\tfamous", "line 1: expected a lemma, a tab"),
        ("cheval\tchild\ncheval\trare", "line 2: 'cheval' is listed twice"),
        ("porc-épic\tadult", "not a word in small letters"),
        ("kéa\trare\tkéas", "must include it"),
        ("singe\tchild", "no noun singe"),
    ],
)
def test_a_bad_line_is_named(tmp_path, text, message):
    with pytest.raises(ListError, match=message):
        build(tmp_path, text)
