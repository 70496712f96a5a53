import gzip

import pytest

from juste_mot_qt.rules.categories import Classic, Scoring, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import Exclusion, Reason, judge
from juste_mot_qt.wording import refusal_text
from juste_mot_qt.words.explaining import why_unlisted
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.places import Place, Places
from juste_mot_qt.words.sections import WordListError
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR
from tests.languages import ENGLISH, FRENCH
from tools.wordlists.cities_geonames import LargeCities, Locality
from tools.wordlists.cities_town import Entry, entries, is_compound, parse, tiles
from tools.wordlists.en.dictionary import LISTS as ENGLISH_LISTS
from tools.wordlists.fr.dictionary import LISTS
from tools.wordlists.plain_lists import ListError

TOWNS = {
    "communes": "Oô, Pau, Sochaux, Kourou, Mamoudzou, Faaa, Nouméa, Bretagne, Le Mans, Le Havre",
    "former communes and resorts": "Lomme, Cherbourg, Morez, Avoriaz, Méribel, Val Thorens",
    "names lost in a merger": "Theix, Noyalo, Guipry, Jallieu, Octeville, Laragne, Escoublac",
    "small but famous": "Hallstatt, Bled, Hvar, Manarola, Geiranger, Tombstone, Abou Simbel",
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
}
ENGLISH_TOWNS = {
    "English names": "Munich, Cologne, Seville, Bruges, Ghent, Gothenburg, Dunkirk, The Hague",
    "two names": "Kyiv, Kiev, Mumbai, Bombay, Marseille, Marseilles, Derry, Londonderry",
    "saints": "St Albans, Saint Albans, St Louis, Saint Louis, Bury St Edmunds, St Neots, St Malo",
    "several words": "New York, Cape Town, Milton Keynes, Wagga Wagga, Mexico City",
    "short names": "Newcastle, Hull, Stoke, Stratford, Southend, Rio, Vegas, Quebec",
    "the British Isles": "Ludlow, Clitheroe, Beer, Kirriemuir, Machynlleth, Skibbereen, Comber",
    "North America": "Poughkeepsie, Walla Walla, Ouray, Kamloops, Antigonish, Flin Flon",
    "Australia and New Zealand": "Dubbo, Gundagai, Esperance, Timaru, Hokitika, Te Anau",
    "small but famous": "Hallstatt, Positano, Zermatt, Giverny, Tombstone, Gretna Green, Hvar",
    "the same in English": "Pescara, Huelva, Kanazawa, Angoulême, Kisumu",
    "also a country or a state": "Singapore, Monaco, Luxembourg, Washington, Victoria",
}
NOT_ENGLISH_TOWNS = {
    "foreign names": "München, Roma, Wien, Köln, Sevilla, Lisboa, Moskva, Londres, Den Haag",
    "countries": "Russia, Mexico, Peru, Armenia, Wales, Scotland, Holland, Panama",
    "states and counties": "Texas, Virginia, Ontario, Florida, Kent, Devon, Tuscany",
    "rivers and islands": "Thames, Nile, Danube, Sicily, Bali, Crete",
    "districts": "Brooklyn, Manhattan, Harlem, Soho, Brixton, Hollywood, Montmartre",
    "words and first names of a hamlet": "friend, story, bar, Paul, Emily",
}
KINDS = {
    f"{language.code}, {kind}": (language, names.split(", "), passes)
    for language, kinds, passes in (
        (FRENCH, TOWNS, True),
        (FRENCH, NOT_TOWNS, False),
        (ENGLISH, ENGLISH_TOWNS, True),
        (ENGLISH, NOT_ENGLISH_TOWNS, False),
    )
    for kind, names in kinds.items()
}
LISTED = {
    FRENCH: entries(LISTS / "cities-world.txt") + entries(LISTS / "cities-france.txt"),
    ENGLISH: entries(ENGLISH_LISTS / "cities-world.txt"),
}
in_each_language = pytest.mark.parametrize("language", [FRENCH, ENGLISH], ids=["fr", "en"])


def city(name, language=FRENCH):
    return language.lexicon.homographs(letters_of(name), WordKind.CITY)


def place(name, language=FRENCH):
    return language.places.named(tiles(name))[0]


@pytest.mark.parametrize(("language", "names", "passes"), KINDS.values(), ids=KINDS)
def test_towns_pass_and_other_names_do_not(language, names, passes):
    assert [name for name in names if bool(city(name, language)) != passes] == []


@pytest.mark.parametrize(
    ("language", "names"),
    [
        (FRENCH, "Saint-Lô, Saint-Louis, Saint-Paul, Monte-Carlo, N'Djamena, Port-Louis"),
        (ENGLISH, "Stoke-on-Trent, King's Lynn, Winston-Salem, Saint-Tropez"),
    ],
)
def test_a_compound_is_described_but_does_not_pass_without_its_sign(language, names):
    for name in names.split(", "):
        assert not city(tiles(name), language)
        assert language.lexicon.exclusion(tiles(name), WordKind.CITY) is Exclusion.COMPOUND
        assert place(name, language).name == name


@pytest.mark.parametrize(
    ("language", "names"),
    [
        (FRENCH, "Les Mureaux, Le Havre, Le Mans, Le Caire, La Haye, Les Ulis, Le Touquet"),
        (ENGLISH, "The Hague, Le Mans"),
    ],
)
def test_a_town_without_its_article_is_refused_with_its_whole_name(language, names):
    vocabulary = TableVocabulary(language)
    for name in names.split(", "):
        typed = name.split()[1]
        tiles_shown = " ".join(f"{letter}r" for letter in tiles(typed).ljust(12, "X"))
        throw = Throw.parse(f"{tiles_shown} 1r 2b 3v 4n")
        verdict = judge(typed, Classic.CITY, throw, vocabulary, Scoring())
        assert verdict.reason is Reason.NOT_CITY
        assert refusal_text(verdict, throw) == f"“{typed}” needs its article: the town is {name}."


def test_looking_up_a_town_without_its_article_gives_its_whole_name():
    assert why_unlisted(TableVocabulary(FRENCH), "mureaux").endswith("the town is Les Mureaux.")


def test_an_everyday_word_does_not_give_away_a_village_with_an_article():
    assert city("La Table")
    assert FRENCH.lexicon.exclusion("TABLE", WordKind.CITY) is None


@in_each_language
def test_the_cities_that_fair_dice_count_on_are_familiar(language):
    names = language.reference_words[WordKind.CITY]
    assert [name for name in names if city(name, language)[0].familiarity < FAMILIAR] == []


@in_each_language
def test_the_shipped_files_hold_every_listed_spelling(language):
    names = [name for entry in LISTED[language] for name in entry.spellings]
    assert [name for name in names if not (is_compound(name) or city(name, language))] == []


@pytest.mark.parametrize(
    ("language", "known", "little_known"),
    [
        (FRENCH, "Tours Sens Orange Salon Digne Menton", "Gardez Chatte Bonnes Plaisir Contre"),
        (ENGLISH, "Reading Nice Bath Mobile Split Cork Hull", "Hope Sale Best Man Of Normal"),
    ],
)
def test_familiarity_is_that_of_the_town_and_not_of_the_word(language, known, little_known):
    names = f"{known} {little_known}".split()
    familiar = [name for name in names if city(name, language)[0].familiarity >= FAMILIAR]
    assert familiar == known.split()


def test_an_english_town_is_the_best_known_of_its_name():
    regions = {"Boston": "Massachusetts", "Perth": "Western Australia", "Princeton": "New Jersey"}
    assert {name: place(name, ENGLISH).region for name in regions} == regions
    assert place("Saint Ives", ENGLISH).name == "St Ives"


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


@pytest.mark.parametrize(
    ("language", "adjective", "names"),
    [
        (ENGLISH, "English", "venezia Venice, napoli Naples, München Munich, Varsovie Warsaw"),
        (FRENCH, "French", "London Londres, Venezia Venise, Warsaw Varsovie, Dunkirk Dunkerque"),
    ],
)
def test_a_foreign_name_is_refused_with_the_name_that_counts(language, adjective, names):
    vocabulary = TableVocabulary(language)
    for typed, name in map(str.split, names.split(", ")):
        tiles_shown = " ".join(f"{letter}r" for letter in tiles(typed).ljust(12, "X"))
        throw = Throw.parse(f"{tiles_shown} 1r 2b 3v 4n")
        verdict = judge(typed, Classic.CITY, throw, vocabulary, Scoring())
        told = f"“{typed}” counts under its {adjective} name: {name}."
        assert (verdict.reason, refusal_text(verdict, throw)) == (Reason.NOT_CITY, told)
        assert why_unlisted(vocabulary, typed) == told
