import gzip

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.rules.judge import Exclusion
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.places import Place, Places
from juste_mot_qt.words.sections import WordListError
from juste_mot_qt.words.word_info import FAMILIAR
from tests.languages import FRENCH
from tools.wordlists.cities_geonames import LargeCities, Locality
from tools.wordlists.cities_town import Entry, entries, is_compound, parse, tiles
from tools.wordlists.fr.dictionary import LISTS
from tools.wordlists.plain_lists import ListError

TOWNS = {
    "communes": "Oô, Pau, Sochaux, Kourou, Mamoudzou, Faaa, Nouméa, Bretagne, Le Mans, Le Havre",
    "former communes and resorts": "Lomme, Cherbourg, Morez, Avoriaz, Méribel, Val Thorens",
    "short names": "Aix, Rio, Brive, Chamonix, Le Touquet, La Baule, Évian, Francfort",
    "neighbours": "Alost, Malines, Durbuy, Coire, Payerne, Wiltz, Rimouski, Chicoutimi",
    "Africa": "Bouaké, Ségou, Kribi, Tlemcen, Tamatave, Toamasina, Le Caire",
    "other spellings": "Pékin, Beijing, Bombay, Mumbai, Kiev, Kyiv, Fès, Fez, Saïgon",
    "the same in French": "Pescara, Huelva, Fresno, Kanazawa, New York, Tel Aviv",
    "also a country or a region": "Luxembourg, Québec, Monaco, Singapour, Djibouti, Panama",
    "over twelve letters": "Fontainebleau, Aubervilliers, Bandar Seri Begawan",
}
NOT_TOWNS = {
    "foreign names": "London, Moskva, Moscow, Roma, Antwerpen, Venice, Barcelona, Athens, Gent",
    "foreign names with a small namesake": "Lyons, Dunkirk, Biel",
    "countries and regions": "Italie, Brésil, Mali, Texas, Ontario, Provence, Bali",
    "rivers": "Danube, Nil, Volga, Tamise, Seine",
    "districts": "Brooklyn, Manhattan, Harlem, Montmartre, Pudong, Shinjuku, Eixample",
    "old names": "Edo, Byzance, Lutèce, Léopoldville",
    "words that name a hamlet abroad": "cheval, train, odeur",
    "without their article": "Caire, Touquet",
}


def city(name):
    return FRENCH.lexicon.homographs(letters_of(name), WordKind.CITY)


def place(name):
    return FRENCH.places.named(tiles(name))[0]


@pytest.mark.parametrize("kind", TOWNS)
def test_towns_pass(kind):
    assert [name for name in TOWNS[kind].split(", ") if not city(name)] == []


@pytest.mark.parametrize("kind", NOT_TOWNS)
def test_other_names_do_not_pass(kind):
    assert [name for name in NOT_TOWNS[kind].split(", ") if city(name)] == []


@pytest.mark.parametrize(
    "name", ["Saint-Lô", "Saint-Louis", "Saint-Paul", "Monte-Carlo", "N'Djamena", "Port-Louis"]
)
def test_a_compound_is_described_but_does_not_pass_without_its_sign(name):
    assert not city(tiles(name))
    assert FRENCH.lexicon.exclusion(tiles(name), WordKind.CITY) is Exclusion.COMPOUND
    assert place(name).name == name


def test_the_cities_that_fair_dice_count_on_are_familiar():
    text = (RESOURCES / "dice/fr/fairness/known-cities.txt").read_text(encoding="utf-8")
    assert [name for name in text.split() if city(name)[0].familiarity < FAMILIAR] == []


def test_the_shipped_files_hold_every_listed_spelling():
    listed = entries(LISTS / "cities-world.txt") + entries(LISTS / "cities-france.txt")
    names = [name for entry in listed for name in entry.spellings if not is_compound(name)]
    assert [name for name in names if not city(name)] == []


def test_familiarity_is_that_of_the_town_and_not_of_the_word():
    assert all(city(name)[0].familiarity >= 4 for name in ("Paris", "Nice", "Rome", "New York"))
    assert all(city(name)[0].familiarity < 2.5 for name in ("Gardez", "Chatte", "Bonnes"))


def test_a_town_says_where_it_is_and_its_size():
    london, brive = place("Londres"), place("Brive")
    assert (london.region, london.capital) == ("Angleterre", True)
    assert london.countries == {"fr": "Royaume-Uni", "en": "United Kingdom"}
    assert 8_000_000 < london.population < 10_000_000
    assert (brive.name, brive.region, brive.capital) == ("Brive-la-Gaillarde", "Corrèze", False)
    assert 40_000 < brive.population < 55_000


def test_namesakes_come_best_known_first_each_with_its_own_size():
    austria, isere, *_ = FRENCH.places.named("VIENNE")
    assert (austria.countries["fr"], isere.region) == ("Autriche", "Isère")
    assert austria.population > 1_000_000 > 50_000 > isere.population
    assert place("Lomme").population < place("Lille").population / 5
    assert place("New Delhi").population < place("Delhi").population


def test_places_are_found_at_both_ends_of_a_file_and_only_by_their_whole_name(tmp_path):
    table = "AY\t1.0\tAÿ\tMarne\tFR\t0\t\nZUG\t2.0\tZug\t\tFR\t9\t*\n"
    (tmp_path / "places-test.tsv.gz").write_bytes(gzip.compress(table.encode()))
    (tmp_path / "countries.tsv").write_text("code\tfr\nFR\tFrance\n", encoding="utf-8")
    places = Places(tmp_path)
    assert places.named("AY") == [Place("Aÿ", "Marne", {"fr": "France"}, 0, False)]
    assert places.named("ZUG") == [Place("Zug", "", {"fr": "France"}, 9, True)]
    assert not any(map(places.named, ["", "A", "UG", "AY\t1.0", "É"]))


def test_missing_files_are_named_at_the_first_question(tmp_path):
    places = Places(tmp_path)
    with pytest.raises(WordListError, match="places-"):
        places.named("PAU")


@pytest.mark.parametrize("name", ["places-test.tsv.gz", "countries.tsv"])
@pytest.mark.parametrize("kept", [0, 8, 12])
def test_a_cut_file_is_named(tmp_path, name, kept):
    (tmp_path / "places-test.tsv.gz").write_bytes(gzip.compress(b"PAU\t4\tPau\t\tFR\t0\t\n"))
    (tmp_path / "countries.tsv").write_bytes(b"code\tfr\ten\nFR\tFrance\tFrance\n")
    warm = Places(tmp_path)
    warm.warm_up()
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:kept])
    assert [place.name for place in warm.named("PAU")] == ["Pau"]
    with pytest.raises(WordListError, match=name):
        Places(tmp_path).named("PAU")


def test_a_line_of_a_list_gives_its_towns():
    assert list(parse("CN 4.4 *Pékin/Beijing; Canton=Guangzhou")) == [
        Entry("CN", 4.4, ("Pékin", "Beijing"), "", True),
        Entry("CN", 4.4, ("Canton",), "Guangzhou", False),
    ]


@pytest.mark.parametrize("line", ["CN Pékin", "CN 4.4 Pékin, Canton"])
def test_a_malformed_line_is_quoted(line):
    with pytest.raises(ListError, match=line):
        list(parse(line))


def test_a_large_city_covers_its_districts_but_not_its_neighbours():
    large = Locality(1, "City", (), "AA", "", 1_000_000, 45.49, 5.0)
    district = large._replace(population=80_000, latitude=45.53)
    cities = LargeCities([large])
    assert cities.cover(district)
    assert not cities.cover(large)
    assert not cities.cover(district._replace(latitude=45.7))
    assert not cities.cover(district._replace(country="BB"))
