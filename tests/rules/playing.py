"""A small vocabulary, known dice and ways to play, for tests that need games but no lexicon."""

import random
from contextlib import suppress
from dataclasses import replace
from zlib import crc32

from juste_mot_qt.rules import plays
from juste_mot_qt.rules.categories import CATEGORIES, WordKind, category_named
from juste_mot_qt.rules.dice import DiceSet, Throw, parse_letters, parse_numbers
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.history import History
from juste_mot_qt.rules.moves import Hinted, IllegalMoveError, RulesChanged, SearchEnded
from juste_mot_qt.rules.setup import Player, Rules, Setup, Way, name_key

CHALET = Throw.parse("Av Ln On Sv Eb Qv Ar Rb Ub Tb Cn Hn 4r 3b 2v 1n")
# Dice that can only show CHALET, under the name of a shipped set so that their games are standard.
LOADED = DiceSet(
    "starter", tuple((CHALET.face(die),) * 6 for die in range(3)), (CHALET.numbers,) * 6
)
DICE = DiceSet(
    "starter",
    tuple(
        tuple(map(parse_letters, die.split(",")))
        for die in (
            "Sb Er Ab Fn, Nn En Ab Gb, Ov Nv Er Vr, Av Ln On Sv, Zv Ov Mb Eb, En Or Sr Pn",
            "Eb Qv Ar Rb, Wn Eb Rb Or, Rr Jv Er Pv, Xr Rb Eb Yv, Eb Rb Tr Kv, An Mn Nr Iv",
            "Dr Uv Nv Ir, Sr Ur Nn In, Ub Tb Cn Hn, An Cv Ln Iv, Tv Ur Bv Lr, An Ln Db Ib",
        )
    ),
    tuple(
        map(
            parse_numbers,
            [
                *("1r 2b 3v 4n", "4r 3b 2v 1n", "2r 1b 4v 3n"),
                *("3r 4b 1v 2n", "2r 4b 3v 1n", "3r 1b 2v 4n"),
            ],
        )
    ),
)
# On CHALET, in sheet order: 10 + 9 + 13 + 18 = 50, the bonus of 20, then 30 + 39 + 40 + 36.
GOOD = ("eau", "chat", "salut", "sauter", "rat", "Arles", "sautera", "tuer")
GOOD_TOTAL = 215
# The same but for a word of 8 in place of the 9, which costs the bonus.
FAIR = ("eau", "lacs", *GOOD[2:])
FAIR_TOTAL = 194
NOTHING = ("",) * 8
_WORDS = (*GOOD[:5], *GOOD[6:], "lacs", "rue", "rats", "ane", "une", "mer", "rien", "reine", "en")
_LISTS = {
    WordKind.WORD: _WORDS,
    WordKind.ANIMAL: ("rat", "rats", "chat", "ane"),
    WordKind.CITY: ("Arles", "Eu", "Le Teil"),
}


class SmallVocabulary:
    language_code = "fr"

    def fold(self, text):
        return text.upper()

    def spelling(self, letters, kind, typed=""):
        return {word.upper().replace(" ", ""): word for word in _LISTS[kind]}.get(letters)

    def exclusion(self, letters, kind):
        return None

    def is_lucky(self, letters, kind):
        return False


VOCABULARY = SmallVocabulary()


def as_category(named):
    return category_named(named) if isinstance(named, str) else named


def somebody(player):
    """A player, or a name, with an id that follows from the name unless they have one."""
    player = Player(player) if isinstance(player, str) else player
    text = f"{name_key(player.name)} {player.robot}".encode()
    return replace(player, id=player.id or f"{crc32(text):016x}")


def begin(*players, dice=LOADED, rules=None, seed=1, **setup):
    seated = tuple(map(somebody, players))
    return History.replay(Setup(seated, rules or Rules(), dice, seed, **{"language": "fr"} | setup))


def throw(history):
    return history.play(plays.throwing(history.game))


def declare(history, seat, category, word=""):
    return history.play(
        plays.declaring(history.game, seat, as_category(category), word, VOCABULARY)
    )


def run_out(history):
    """Let the sand run out, if the last word has not ended the search."""
    return history.play(SearchEnded()) if history.game.searching else history


def change_rules(history, **changes):
    return history.play(RulesChanged(replace(history.game.next_rules, **changes)))


def edit(history, seat, category, text):
    return history.play(plays.editing(history.game, seat, as_category(category), text, VOCABULARY))


def move(history, seat, source, target):
    source, target = as_category(source), as_category(target)
    return history.play(plays.moving(history.game, seat, source, target, VOCABULARY))


def play(history, *columns):
    """Fill the next categories in sheet order, with a column of words for each seat."""
    for category, *words in zip(CATEGORIES[history.game.revealed :], *columns, strict=False):
        history = throw(history)
        for seat, word in enumerate(words):
            history = declare(history, seat, category, word)
        history = run_out(history)
        if history.game.phase is Phase.NUMBERS:
            history = throw(history)
    return history


def wander(history, seed, steps):
    """The histories that a table goes through when it does anything at all, in any order."""
    chance = random.Random(seed)
    for _ in range(steps):
        with suppress(IllegalMoveError):
            history = _anything(history, chance)
            yield history


def _anything(history, chance):
    game = history.game
    seat = chance.choice(game.waiting or game.seats)
    other = chance.choice(game.seats)
    free = chance.choice(game.sheet(seat).open_categories or CATEGORIES)
    filled = [entry.category for entry in game.sheets[other].entries]
    word = chance.choice([*_WORDS, "Eu", "rua", "ae", "a-b", "", "", "", ""])
    action = chance.randrange(20)
    try:
        if action == 0:
            return history.undo()
        if action == 1:
            return history.redo()
        if action == 2:
            writing = tuple(each for each in game.people if game.pending(each))[:1]
            ended = SearchEnded(chance.random() < 0.5, chance.choice([(), writing]))
            return history.play(chance.choice([Hinted(seat, game.round_index), ended]))
        if action == 3:
            return edit(history, other, chance.choice(CATEGORIES), chance.choice([word, "17"]))
        if action == 4 and filled:
            return move(history, other, chance.choice(filled), chance.choice(CATEGORIES))
        if action == 5:
            way = chance.choice(list(Way))
            return change_rules(history, variant=chance.random() < 0.5, way=way)
        if game.searching and not game.waiting:
            return run_out(history) if action % 3 else declare(history, seat, free, word)
        if game.disputes:
            ruling = plays.ruling(game, game.disputes[0], game.round_index, action % 2 == 0)
            return history.play(ruling)
        return declare(history, seat, free, word) if game.waiting else throw(history)
    except plays.RefusedWordError as refusal:
        return history.play(refusal.appeal) if refusal.appeal else history
