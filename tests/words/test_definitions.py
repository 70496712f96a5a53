import gc
import gzip
from itertools import islice

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.definitions import Definitions, pack
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import FAMILIAR, WordInfo
from tests.languages import FRENCH
from tools.definitions import build, glosses
from tools.definitions.choices import LONGEST, read_choices
from tools.definitions.fr import recipe
from tools.definitions.fr.entries import Entries
from tools.definitions.fr.plain import plain
from tools.definitions.fr.repair import repaired
from tools.wordlists.fr.dictionary import LISTS
from tools.wordlists.fr.spellings import usual_spellings
from tools.wordlists.offensive import OffensiveWords
from tools.wordlists.plain_lists import ListError
from tools.wordlists.sources import SourceError
from tools.wordlists.writer import write_lexicon

WORD, ANIMAL = WordKind.WORD, WordKind.ANIMAL

# Made-up glosses, with the faults of the real ones.
GLOSSES = """\
siroter\tBoire tout doucement.
boire\tAvaler un liquide.
fermer\tClore.
boucher\tMarchand de viande. | Fermer un trou.
sirotage\tAction de siroter.
clé\tOutil qui ouvre une serrure.
clef\tVariante orthographique de clé.
île\tTerre au milieu de l’eau.
ping\tVariante de pong.
pong\tVariante de ping.
canot\tSynonyme de . | Petite barque.
habit\tMeuble représentant une robe dans les armoiries. | Vêtement.
bar\tCafé. | Unité de pression. | Poisson de mer.
lieu\tEndroit.
époux\tMari.
épouse\tFemme mariée.
souris\tBoîtier qui guide un curseur. | Petit rongeur.
tutu\tCul. | Jupe de danse.
poule\tFemme facile. | Femelle du coq.
tante\tAction de . | Homosexuel.
anguille\tPoisson long comme un serpent, qui fait penser à un pénis.
balanite\tInflammation du pénis.
bougnoule\tArabe.
zob\tBite. | Pénis.
jeun\tUtilisé seulement dans la locution à jeun.
à jeun\tSans avoir mangé.
fin\tMoment où tout s’arrête.
cour\tEspace entre des murs.
cours\tLeçon.
polir\tRendre lisse.
emparer\tFermer une place forte.
lion\tMammifère digitigrade des savanes.
lionne\tFemelle du lion.
joue\tCôté du visage.
jouer\tFaire un jeu.
"""
VERBS = {"siroter": "sirotait", "boire": "buvait", "fermer": "fermait", "boucher": "bouchait"}
VERBS |= {"polir": "polissait", "emparer": "emparait", "jouer": "jouait"}
OTHER_FORMS = [
    ("fine", "fin"),
    ("fines", "fin"),
    ("cours", "cour"),
    ("poli", "polir"),
    ("polies", "polir"),
    ("lionne", "lion"),
    ("joue", "jouer"),
]
OWN = {
    "zut": ["Cri de dépit."],
    "bar": [2],
    "fine": ["Mince."],
    "cours": ["Heure de classe."],
    "poli": ["Bien élevé."],
    "emparer": ["Dans « s’emparer de » : prendre."],
}


def word_info(spelling, lemma=None, offensive=False):
    return WordInfo(letters_of(spelling), spelling, lemma or spelling, 3.0, offensive)


@pytest.fixture(scope="module")
def definitions(tmp_path_factory):
    source = glosses.Glosses(GLOSSES)
    words = [word_info(word) for word in (*source.headwords, "ile", "zut") if word != "épouse"]
    words += [word_info(form, verb) for verb, form in VERBS.items()]
    words += [word_info("bouchers", "boucher")]
    words += [word_info(form, "époux") for form in ("épouse", "épouses")]
    words += [word_info(form, lemma) for form, lemma in OTHER_FORMS]
    entries = Entries(words, source, OWN, {"bar": [3], "lion": ["Grand félin."], "lionne": [1]})
    animals = entries.of_animals(map(word_info, ("bar", "souris", "lieu")))
    path = tmp_path_factory.mktemp("definitions") / "definitions.bin"
    path.write_bytes(pack([*entries.of_words(), *animals]))
    return Definitions(path)


@pytest.mark.parametrize(
    ("spelling", "lemma", "text"),
    [
        ("sirotait", "siroter", "Boire tout doucement."),
        ("bouchait", "boucher", "Fermer un trou."),
        ("bouchers", "boucher", "Marchand de viande."),
        ("épouses", "époux", "Femme mariée."),
        ("époux", None, "Mari."),
        ("sirotage", None, "Action de siroter : boire tout doucement."),
        ("jeun", None, "Dans « à jeun » : sans avoir mangé."),
        ("clef", None, "Outil qui ouvre une serrure."),
        ("ile", None, "Terre au milieu de l’eau."),
        ("ping", None, None),
        ("canot", None, "Petite barque."),
        ("habit", None, "Vêtement."),
        ("zut", None, "Cri de dépit."),
        ("bar", None, "Unité de pression."),
        ("inconnu", None, None),
        ("fin", None, "Moment où tout s’arrête."),
        ("fines", "fin", "Mince."),
        ("cours", "cour", "Espace entre des murs."),
        ("polies", "polir", "Bien élevé."),
        ("polissait", "polir", "Rendre lisse."),
        ("emparait", "emparer", "Dans « s’emparer de » : prendre."),
        ("lion", None, "Grand félin."),
        ("lionne", "lion", "Femelle du lion."),
        ("joue", None, "Côté du visage. Aussi une forme du verbe jouer."),
        ("joue", "jouer", "Faire un jeu."),
    ],
)
def test_a_word_gets_the_meaning_of_its_lemma(definitions, spelling, lemma, text):
    assert definitions.define(word_info(spelling, lemma), WORD) == text


def test_an_animal_gets_its_animal_sense_or_none(definitions):
    assert definitions.define(word_info("bars", "bar"), ANIMAL) == "Poisson de mer."
    assert definitions.define(word_info("souris"), ANIMAL) == "Petit rongeur."
    assert definitions.define(word_info("lieu"), ANIMAL) is None
    assert definitions.define(word_info("lieu"), WordKind.CITY) is None


@pytest.mark.parametrize(
    ("word", "unasked", "asked"),
    [
        ("tutu", "Jupe de danse.", "Jupe de danse."),
        ("tante", None, None),
        ("balanite", None, "Inflammation du pénis."),
        ("zob", None, "Mot grossier. Pénis."),
        ("bougnoule", None, "Terme raciste ou xénophobe, blessant pour les personnes qu’il vise."),
    ],
)
def test_nothing_offensive_is_volunteered(definitions, word, unasked, asked):
    assert definitions.define(word_info(word), WORD) == unasked
    assert definitions.define(word_info(word), WORD, asked=True) == asked


def test_an_indecent_sense_or_clause_is_left_out(definitions):
    assert definitions.define(word_info("poule"), WORD) == "Femelle du coq."
    assert definitions.define(word_info("anguille"), WORD) == "Poisson long comme un serpent."


def test_a_flagged_form_of_an_ordinary_lemma_is_explained_only_on_request(definitions):
    flagged = word_info("lieux", "lieu", offensive=True)
    assert definitions.define(flagged, WORD) is None
    assert definitions.define(flagged, WORD, asked=True) == "Endroit."


@pytest.mark.parametrize("size", [0, 5, 100, 600])
def test_a_truncated_or_missing_file_defines_nothing(definitions, tmp_path, size):
    path = tmp_path / "definitions.bin"
    assert Definitions(path).define(word_info("lieu"), WORD) is None
    path.write_bytes(definitions.path.read_bytes()[:size])
    assert Definitions(path).define(word_info("lieu"), WORD) is None


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        ("Petit d'un animal", "Petit d’un animal."),
        ("Plante () des prés.", "Plante des prés."),
        ("Arbre (Quercus rubra) du Nord.", "Arbre du Nord."),
        ("{{term|rare}} Piège secret.", "Piège secret."),
        ("Règne d’{{w|Anne (reine)|Anne}}.", "Règne d’Anne."),
        ("Courroie étroite. vignette|200px|Des courroies.", "Courroie étroite."),
        ("Trait fin. — Se dit surtout en géométrie.", "Trait fin."),
        ("Grand oiseau. Il vit en Asie.", "Grand oiseau."),
        ("Jeu de cartesVoir Dupont, page 3.", "Jeu de cartes."),
        ("(Marine) ou Gros câble .", "Gros câble."),
        ("Danse italienne du siècle, très vive.", "Danse italienne, très vive."),
        ("Viande de cet animal, appelée .", "Viande de cet animal."),
        ("Unité de fréquence, valant 10 hertz.", "Unité de fréquence."),
        ("Grains pilés. surtout de blé.", "Grains pilés, surtout de blé."),
        ("Grains (blé, orge). pilés fin.", "Grains (blé, orge), pilés fin."),
        ("Qui a droit à au moins un repas.", "Qui a droit à au moins un repas."),
        ("Action de .", None),
        ("Relatif à l’.", None),
        ("pour dire bateau.", None),
        ("", None),
    ],
)
def test_damage_is_repaired_or_the_sense_is_dropped(raw, text):
    assert repaired(raw) == text


def test_a_long_sense_is_cut_at_a_natural_place():
    opening = "Grand bateau à voiles qui servait au transport des épices"
    assert repaired(f"{opening}, qui, {'très ' * 30}lent.") == f"{opening}."
    assert repaired(f"{opening} dans {'une mer ' * 20}.") == f"{opening}…"
    assert len(repaired("Mot " + "long " * 60)) <= LONGEST


@pytest.mark.parametrize(
    ("start", "rest"),
    [
        ("Organe pair, situé derrière le ventre au bas des côtes", "qui assure, par filtration"),
        ("Poison produit, chez certains animaux, par sécrétion", "et qui, introduit dans le sang"),
    ],
)
def test_a_cut_leaves_no_clause_waiting_for_its_end(start, rest):
    assert repaired(f"{start}, {rest}, {'la vie du corps ' * 9}entier.") == f"{start}."


@pytest.mark.parametrize(
    ("sense", "text"),
    [
        ("Ôter la vie ; ne se dit pas d’une noyade.", "Ôter la vie."),
        ("Espèce de petit oiseau conirostre jaune.", "Petit oiseau jaune."),
        ("Passereau de la famille des corvidés à longue queue.", "Passereau à longue queue."),
        ("Grosse guêpe, de nom scientifique Vespa crabro.", "Grosse guêpe."),
        ("Mollusque prisé pour son gout.", "Mollusque prisé pour son goût."),
        (
            "Créature que l’on représente sous une figure humaine et ailée, et qui désigne dans"
            " plusieurs religions un envoyé du ciel.",
            "Créature que l’on représente sous une figure humaine et ailée.",
        ),
        # Without its family, such a sense would say nothing.
        ("Membre de la famille des félidés.", "Membre de la famille des félidés."),
        ("Poisson de la famille des gadidés.", "Poisson de la famille des gadidés."),
    ],
)
def test_a_learned_or_rambling_sense_is_made_plain(sense, text):
    assert plain(sense, {"gout": "goût"}) == text


def test_the_usual_spelling_has_a_circumflex_only_if_that_is_commoner():
    rated = {"gout": 2.5, "goût": 4.8, "du": 7.0, "dû": 5.0, "île": 5.0}
    words = [word_info(word)._replace(familiarity=value) for word, value in rated.items()]
    assert usual_spellings(words) == {"gout": "goût"}


def test_a_wrong_choice_is_named(tmp_path):
    path = tmp_path / "definitions.txt"
    path.write_text("# Note\nbar\t9\nlieu\n", encoding="utf-8")
    with pytest.raises(ListError, match=r"definitions\.txt, line 3"):
        read_choices(path)
    with pytest.raises(ListError, match="'bar' has 3 senses"):
        list(Entries([word_info("bar")], glosses.Glosses(GLOSSES), {"bar": [9]}, {}).of_words())


def test_another_source_file_is_refused(monkeypatch):
    monkeypatch.setattr(glosses.sources, "read", lambda *_: gzip.compress(GLOSSES.encode()))
    with pytest.raises(SourceError, match="SHA-256"):
        glosses.fetch("glosses", recipe.SHA256)


def test_the_file_is_rebuilt_only_when_something_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(glosses, "fetch", lambda *_: glosses.Glosses(GLOSSES))
    monkeypatch.setattr(build, "WORDS", tmp_path)
    (tmp_path / "fr").mkdir()
    folder, target = tmp_path / "generated", tmp_path / "generated" / "definitions-fr.bin"

    def rebuild(*words):
        # Windows will not overwrite a list that the last build's lexicon still has mapped.
        gc.collect()
        write_lexicon(tmp_path / "fr", {WORD: map(word_info, words)}, {})
        return build.write_definitions(folder, "fr")

    assert rebuild("île")
    assert not rebuild("île")
    assert rebuild("île", "tante")
    target.write_bytes(b"")
    assert rebuild("île", "tante")
    assert Definitions(target).define(word_info("île"), WORD) == "Terre au milieu de l’eau."


def shipped(word, kind=WORD):
    # The file is made by installing the project, or by `python -m tools.definitions`.
    assert FRENCH.definitions.path.is_file()
    first = FRENCH.lexicon.homographs(letters_of(word), kind)[0]
    return FRENCH.definitions.define(first, kind)


def test_shipped_definitions_give_the_everyday_and_the_animal_sense():
    assert shipped("sirotait").startswith("Boire")
    assert "cuire" in shipped("fours")
    assert "poisson" in shipped("bar", ANIMAL).lower()
    assert shipped("bar").startswith("Lieu où l’on sert")


def test_familiar_words_have_a_short_clean_definition():
    words = islice(FRENCH.lexicon.listings(WORD), 0, 60_000, 17)
    familiar = [word for word in words if word.familiarity >= FAMILIAR and not word.offensive]
    texts = [text for word in familiar if (text := FRENCH.definitions.define(word, WORD))]
    offensive = OffensiveWords([], LISTS / "offensive.txt")
    assert len(familiar) > 300
    assert len(texts) >= 0.99 * len(familiar)
    assert [text for text in texts if len(text) > LONGEST or offensive.offences_in(text)] == []
