"""A game small enough to search exhaustively, and a real one whose plan is solved only once."""

import shutil
from dataclasses import replace

import pytest

from juste_mot_qt.robots.strategy import Strategist
from juste_mot_qt.rules.categories import THEME_KINDS, Scoring, WordKind
from juste_mot_qt.rules.dice import DiceSet, parse_letters, parse_numbers
from juste_mot_qt.rules.setup import Level, Player, Rules, Setup
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.lexicon import EXCLUSION_FILES, LIST_NAMES
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_index import pack_pages
from juste_mot_qt.words.word_info import WordInfo
from juste_mot_qt.words.wordlist import pack_word_list
from tests.languages import ENGLISH, FRENCH

# A word marked ? is rare, and one marked ! stands for an offensive one.
SMALL_LISTS = {
    WordKind.WORD: (
        "or! os eau rat sot lot cas hue? chat tour sale rote? lion cour ours char route salon "
        "chaos tache! sucre louer orteil chalet sortie lâcher! orteils chaleur roulais? touchera!"
    ),
    WordKind.ANIMAL: "rat chat lion ours loutre? chats",
    WordKind.CITY: "Tours Arles? Lisore?",
}

# Food, the body, jobs, first names and countries: an everyday word, a known one and a lucky one.
SMALL_THEMES = (
    "sucre sole loup",
    "cou anus col",
    "tailleur autour as",
    "Léa Carole Ours",
    "Laos Tonus Sole",
)


@pytest.fixture(scope="session")
def small_vocabulary(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lexicon")
    for kind, text in SMALL_LISTS.items():
        infos = []
        for marked in text.split():
            word = marked.rstrip("?!")
            familiarity = 1.0 if "?" in marked else 5.0
            infos.append(WordInfo(letters_of(word), word, word, familiarity, "!" in marked))
        for suffix, content in pack_word_list(infos).items():
            (folder / (LIST_NAMES[kind] + suffix)).write_bytes(content)
    for name in EXCLUSION_FILES.values():
        (folder / name).write_bytes(pack_pages({"KM": "abbreviation"}))
    for name in ("first-words.txt", "lucky.txt"):
        shutil.copy(FRENCH.words_folder / name, folder)
    (folder / "themes").mkdir()
    for kind, words in zip(THEME_KINDS, SMALL_THEMES, strict=True):
        everyday, known, lucky = words.split()
        text = f"[everyday]\n{everyday}\n[known]\n{known}\n[lucky]\n{lucky}: Rare.\n"
        (folder / "themes" / f"{kind.value}.txt").write_text(text, encoding="utf-8")
    return TableVocabulary(replace(FRENCH, words_folder=folder))


@pytest.fixture(scope="session")
def small_dice():
    """Four letter throws and three number faces, neither of them equally likely."""
    letters = (
        ["Cr Hb Ar Tv"] * 4 + ["Ib Nn Av Tr"] * 2,
        ["Or Ub Rv Sr"] * 6,
        ["Lr En Ab Ev"] * 3 + ["Ln Eb Iv On"] * 3,
    )
    numbers = ["4r 3b 2v 1n"] * 3 + ["1r 2b 3v 4n"] * 2 + ["0r 9b 1v 2n"]
    return DiceSet(
        "small",
        tuple(tuple(map(parse_letters, die)) for die in letters),
        tuple(map(parse_numbers, numbers)),
    )


@pytest.fixture(scope="session")
def small_setup(small_dice):
    def setup(*levels, variant=False, seed=1, scoring=None):
        """A seat for each level, with None for a person; by default one perfect robot."""
        seats = enumerate(levels or [Level.PERFECT])
        players = tuple(Player(f"Player {seat}", level) for seat, level in seats)
        rules = Rules(scoring or Scoring(upper_target=66, upper_bonus=35), variant, hints=True)
        return Setup(players, rules, small_dice, seed, language="fr")

    return setup


@pytest.fixture(scope="session")
def small_strategist(small_vocabulary):
    return Strategist(small_vocabulary)


@pytest.fixture(scope="session")
def strategist():
    return Strategist(TableVocabulary(FRENCH))


@pytest.fixture(scope="session", params=[FRENCH, ENGLISH], ids=["fr", "en"])
def language(request):
    return request.param


@pytest.fixture(scope="session")
def native(language, strategist):
    """The strategist of each language in turn."""
    return strategist if language is FRENCH else Strategist(TableVocabulary(language))
