import pytest

from juste_mot_qt.words.country_grammar import of_country

FRENCH = {
    "de la ": ("France", "Hongrie", "Côte d’Ivoire", "Sierra Leone", "Nouvelle-Zélande"),
    "du ": ("Japon", "Mexique", "Royaume-Uni", "Viêt Nam", "Yémen"),
    "de l’": ("Italie", "Égypte", "Iran"),
    "des ": ("États-Unis", "Pays-Bas", "Îles Salomon"),
    "de ": ("Cuba", "Malte", "Sainte-Lucie"),
    "d’": ("Haïti", "Israël"),
}


@pytest.mark.parametrize(("article", "names"), FRENCH.items())
def test_a_country_takes_its_french_article(article, names):
    assert [of_country(name, "fr") for name in names] == [article + name for name in names]
