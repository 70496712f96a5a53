"""The categories that a word is offered, and the one that Enter takes."""

from dataclasses import replace
from random import Random

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.offers import Offer, most_telling, offer
from juste_mot_qt.rules.categories import CATEGORIES, Classic, WordKind
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.rules.setup import Rules
from juste_mot_qt.rules.sheet import Entry, Sheet
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import ENGLISH, FRENCH, is_lucky
from tests.play.sitting import Sitting, some_word
from tests.robots.positions import game_at
from tests.rules.playing import DICE, NOTHING, begin, declare, play, throw
from tests.ui import counting

VOCABULARY = TableVocabulary(FRENCH)
KINDS = {"animal": WordKind.ANIMAL, "city": WordKind.CITY}


def offered(text, rounds=0, **rules):
    history = play(begin("Léa", rules=Rules(**rules)), NOTHING[:rounds])
    return offer(text, throw(history).game, 0, VOCABULARY)


@pytest.fixture
def asked(tmp_path):
    """The view of a player who has typed a word after some empty rounds, and asked why."""

    def view(text, rounds, **rules):
        sitting = Sitting(tmp_path, play(begin("Léa", rules=Rules(**rules)), NOTHING[:rounds]))
        assert sitting.send(events.Advance(), events.Type(0, text), events.AskWhy(0)) is None
        return sitting.seat(0)

    return view


def by_brute_force(word, name, tiles, strict):
    """The word's points in a category, or None if it does not fit."""
    letters = counting.plain(word)
    least, most = (int(name),) * 2 if name.isdigit() else (7 if name == "long" else 2, 12)
    listed = VOCABULARY.spelling(letters, KINDS.get(name, WordKind.WORD))
    listed = listed and not is_lucky(FRENCH, letters, KINDS.get(name, WordKind.WORD))
    spaced = " " in word and name != "city"
    if spaced or not least <= len(letters) <= most or not (listed or strict):
        return None
    try:
        return counting.points(word, name, tiles)
    except ValueError:
        return None


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_the_offer_is_every_open_category_that_the_word_fits(seed, strict):
    chance, history = Random(seed), begin("Léa", dice=DICE, seed=seed, rules=Rules(strict=strict))
    for filled in chance.sample(CATEGORIES, len(CATEGORIES)):
        history = throw(history)
        game = history.game
        tiles, free = counting.tiles_written(str(game.throws[-1])), game.sheet(0).open_categories
        words = {some_word(game.throws[-1], each, n) for each in CATEGORIES for n in range(8)}
        for word in words - {""}:
            points = {each: by_brute_force(word, each.value, tiles, strict) for each in free}
            fits = {each: value for each, value in points.items() if value is not None}
            found = offer(word, game, 0, VOCABULARY)
            assert dict(found.fits) == fits
            assert found.best in fits or found.best is None
            if not strict:
                assert bool(found.best) == bool(fits)
                # An obscure town alone may be passed over.
                rivals = [value for each, value in fits.items() if each != Classic.CITY]
                assert fits.get(found.best, 0) >= max(rivals, default=0)
        history = declare(history, 0, filled)


def test_enter_takes_the_category_that_scores_most():
    assert offered("chat") == Offer(((Classic.FOUR, 9), (Classic.ANIMAL, 27)), Classic.ANIMAL)


def test_even_where_lucky_towns_pass_a_word_is_not_filed_under_one():
    game = throw(begin("Léa")).game
    found = offer("roseau", game, 0, replace(VOCABULARY, lucky_pass=True))
    assert (Classic.CITY in dict(found.fits), found.best) == (True, Classic.SIX)


def test_the_variant_offers_no_points():
    assert offered("chat", variant=True) == replace(
        offered("chat"), fits=((Classic.FOUR, 0), (Classic.ANIMAL, 0))
    )


def test_a_strict_referee_does_not_tell_a_word_from_none():
    assert offered("chat", strict=True) == offered("tahc", strict=True)
    assert offered("chat", strict=True).best == Classic.FOUR


@pytest.mark.parametrize(
    ("text", "rounds", "to_try"),
    [
        ("tahc", 0, Classic.FOUR),
        ("zut", 1, Classic.FOUR),
        ("uae", 1, Classic.ANIMAL),
        ("uae", 7, Classic.COLOUR),
    ],
)
def test_a_word_that_fits_nowhere_is_tried_where_the_refusal_says_most(asked, text, rounds, to_try):
    view = asked(text, rounds)
    assert (view.offer, view.used) == (Offer(), None)
    assert (view.refusal and view.refusal.category) == to_try


@pytest.mark.parametrize("rounds", [1, 7])
def test_a_word_that_fits_only_a_filled_category_is_told_so(asked, rounds):
    view = asked("eau", rounds)
    assert (view.offer, view.used, view.refusal) == (Offer(), Classic.THREE, None)


@pytest.mark.parametrize(("text", "strict"), [("chat", False), ("chat", True), ("zut", True)])
def test_asking_why_never_gives_the_word(asked, text, strict):
    view = asked(text, 0, strict=strict)
    assert (view.text, view.given, view.used, view.refusal) == (text, None, None, None)


def test_typing_judges_only_the_open_categories(monkeypatch):
    judged = []

    def noting(text, category, *terms):
        judged.append(category)
        return judge(text, category, *terms)

    monkeypatch.setattr("juste_mot_qt.play.offers.judge", noting)
    assert (offered("eau", 7), judged) == (Offer(), [Classic.COLOUR])


def test_enter_on_a_town_without_its_article_tells_its_whole_name(asked):
    verdict = asked("creusot", 0).refusal.verdict
    assert (verdict.category, verdict.culprit) == (Classic.CITY, "Le Creusot")


def told(language, text, filled):
    """The category that Enter speaks of, on dice that spell the text in one colour."""
    tiles = " ".join(f"{letter}r" for letter in text.upper().ljust(12, "X"))
    setup = replace(begin("Léa").game.setup, language=language.code)
    sheet = Sheet(setup.rules.scoring, tuple(map(Entry, filled)))
    game = game_at(setup, sheet, (Throw.parse(f"{tiles} 1r 2b 3v 4n"),) * (len(filled) + 1))
    return most_telling(text, game, 0, TableVocabulary(language))


@pytest.mark.parametrize(
    ("language", "text"), [(ENGLISH, "venezia"), (ENGLISH, "napoli"), (FRENCH, "london")]
)
def test_enter_on_a_foreign_name_shows_the_refusal_of_city(language, text):
    assert told(language, text, []) == Classic.CITY


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        (ENGLISH, "ringlet", Classic.LONG),
        (ENGLISH, "jacks", Classic.FIVE),
        (ENGLISH, "reading", Classic.CITY),
        (ENGLISH, "queen", Classic.FIVE),
        (ENGLISH, "tiger", Classic.ANIMAL),
        (ENGLISH, "dog", Classic.ANIMAL),
        (ENGLISH, "paris", Classic.CITY),
        (FRENCH, "cousin", Classic.SIX),
        (FRENCH, "matin", Classic.FIVE),
        (FRENCH, "lapin", Classic.ANIMAL),
        (FRENCH, "paris", Classic.CITY),
    ],
)
def test_of_the_filled_categories_the_one_that_was_meant_is_named(language, text, meant, order):
    filled = [each for each in CATEGORIES if each != Classic.FOUR]
    assert told(language, text, filled[::order]) is meant
