"""The game's terms and the judge's reasons, as the window and the command line both say them."""

from collections.abc import Iterable, Sequence
from itertools import compress
from pathlib import Path

from juste_mot_qt.language import current_language, tr
from juste_mot_qt.rules.categories import CATEGORIES, SHORTEST_WORD, Category, Scoring, WordKind
from juste_mot_qt.rules.dice import NUMBER_DIE, Colour, NotationError, NotationFault, Throw
from juste_mot_qt.rules.judge import Exclusion, Reason, Verdict
from juste_mot_qt.rules.setup import (
    LONGEST_NAME,
    MOST_PLAYERS,
    Level,
    SeatingError,
    SeatingFault,
    Way,
)
from juste_mot_qt.rules.sheets import THEME_PLACES, SheetKind, themes_of

TITLE = "Le juste mot"
_LONGEST_QUOTE = 60
_LONGEST_IN_A_SENTENCE = 22


def category_name(category: Category) -> str:
    if length := category.exact_length:
        return tr("{length} letters").format(length=length)
    if category.upper:
        text = tr("{shortest} or {longest} letters")
        return text.format(shortest=category.shortest, longest=category.longest)
    if category.shortest > SHORTEST_WORD:
        return tr("{length}+ letters").format(length=category.shortest)
    if category.kind is not WordKind.WORD:
        return kind_name(category.kind)
    return category.title or (tr("One colour") if category.one_colour else tr("Any word"))


def brief_name(category: Category) -> str:
    """For a narrow column, where the figures of a length are enough."""
    if length := category.exact_length:
        return str(length)
    if category.upper:
        return f"{category.shortest}-{category.longest}"
    if category.shortest > SHORTEST_WORD:
        return f"{category.shortest}+"
    return tr("Colour") if category.one_colour else category.title or kind_name(category.kind)


def kind_name(kind: WordKind) -> str:
    return {
        WordKind.WORD: tr("Word"),
        WordKind.ANIMAL: tr("Animal"),
        WordKind.CITY: tr("City"),
        WordKind.FOOD: tr("Food"),
        WordKind.BODY: tr("The body"),
        WordKind.JOB: tr("Job"),
        WordKind.NAME: tr("First name"),
        WordKind.COUNTRY: tr("Country"),
    }[kind]


def sheet_name(kind: SheetKind) -> str:
    parts = (tr("Short game"), tr("Themes"), tr("Junior sheet"))
    return dotted(compress(parts, kind)) or tr("Classic game")


def sheet_text(scoring: Scoring) -> str:
    """How a sheet differs from the classic one in its rows; blank if it does not."""
    themes = themes_of(scoring.categories)
    names = "" if themes == THEME_PLACES else " + ".join(map(category_name, themes))
    return dotted((tr("Short game") * (len(scoring.categories) < len(CATEGORIES)), names))


def colour_name(colour: Colour) -> str:
    return {
        Colour.RED: tr("red"),
        Colour.BLUE: tr("blue"),
        Colour.GREEN: tr("green"),
        Colour.BLACK: tr("black"),
    }[colour]


def die_name(die: int) -> str:
    return tr("Number die") if die == NUMBER_DIE else tr("Letter die {die}").format(die=die + 1)


def dice_set_name(name: str) -> str:
    """What players call the set stored under this name. Their own sets keep theirs."""
    return {
        "starter": tr("Classic dice"),
        "cerise": tr("Cherry dice"),
        "citron": tr("Lemon dice"),
        "figue": tr("Fig dice"),
        "mangue": tr("Mango dice"),
        "noisette": tr("Hazelnut dice"),
        "olive": tr("Olive dice"),
        "prune": tr("Plum dice"),
        "apple": tr("Apple dice"),
        "apricot": tr("Apricot dice"),
        "grape": tr("Grape dice"),
        "melon": tr("Melon dice"),
        "peach": tr("Peach dice"),
        "pear": tr("Pear dice"),
        "raspberry": tr("Raspberry dice"),
    }.get(name, name)


def language_name(language: str) -> str:
    """As in “the French dictionary” and “its French name”."""
    return {"fr": tr("French", "in a sentence"), "en": tr("English", "in a sentence")}[language]


def words_name(language: str) -> str:
    """What players call a word language. The bare name would be taken for the interface's."""
    return {"fr": tr("French words"), "en": tr("English words")}[language]


def foreign_words_name(language: str) -> str:
    """Blank for the language of the interface, which goes without saying."""
    return "" if language == current_language() else words_name(language)


def about_face(die: int, face: int, text: str) -> str:
    """The text after the name of a face. Both numbers count from 0."""
    return tr("{die}, face {face}: {fault}").format(die=die_name(die), face=face + 1, fault=text)


def level_name(level: Level) -> str:
    return {
        Level.BEGINNER: tr("Beginner"),
        Level.CASUAL: tr("Casual"),
        Level.STRONG: tr("Strong"),
        Level.PERFECT: tr("Perfect"),
    }[level]


def appeal_text(people: int) -> str:
    """The button that keeps a refused word for a ruling. Somebody alone has nobody to ask."""
    return tr("Ask the table") if people > 1 else tr("Keep it anyway")


def short_name(name: str) -> str:
    """A name to put in a sentence, which a very long one would otherwise crowd out."""
    return (
        name
        if len(name) <= _LONGEST_IN_A_SENTENCE
        else name[: _LONGEST_IN_A_SENTENCE - 1].rstrip() + "…"
    )


def length_text(seconds: int) -> str:
    """How long a clock lasts."""
    if not seconds:
        return tr("None", "no clock")
    minutes, rest = divmod(seconds, 60)
    if rest:
        return tr("{seconds} s").format(seconds=seconds)
    return tr("{minutes} min").format(minutes=minutes)


def emblem_names() -> dict[str, str]:
    return {
        "fox": tr("Fox"),
        "owl": tr("Owl"),
        "bee": tr("Bee"),
        "fish": tr("Fish"),
        "cat": tr("Cat"),
        "flower": tr("Flower"),
        "rocket": tr("Rocket"),
        "rabbit": tr("Rabbit"),
        "sun": tr("Sun"),
        "butterfly": tr("Butterfly"),
        "bear": tr("Bear"),
        "crown": tr("Crown"),
    }


def way_name(way: Way) -> str:
    return {
        Way.PAPER: tr("On paper"),
        Way.KEYBOARD: tr("At the keyboard"),
        Way.PHONES: tr("On phones"),
    }[way]


def points_text(points: int) -> str:
    return tr("%n point(s)", "", points)


def joined(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def number_text(number: int) -> str:
    return f"{number:,}".replace(",", tr(",", "thousands separator"))


def seating_text(error: SeatingError) -> str:
    return {
        SeatingFault.NOBODY: tr("At least one person has to play."),
        SeatingFault.TOO_MANY: tr("The table seats {most} players at most."),
        SeatingFault.NO_COLUMN: tr("This game’s sheet is full. There will be room in the next."),
        SeatingFault.NO_NAME: tr("Player {number} has no name yet."),
        SeatingFault.LONG_NAME: tr("Player {number}’s name is longer than {longest} characters."),
        SeatingFault.SAME_NAME: tr("Two players are called {name}. Add an initial or a nickname."),
        SeatingFault.KNOWN_NAME: tr("There is already a player called {name}."),
        SeatingFault.SEATED: tr("That player is now {name}, who already has a seat in this game."),
    }[error.fault].format(
        most=MOST_PLAYERS, number=error.seat + 1, longest=LONGEST_NAME, name=error.name
    )


def reason_text(reason: Reason) -> str:
    """Why a word is refused, without giving any of it away."""
    return {
        Reason.NOT_LETTERS: tr("A word is made of letters only."),
        Reason.COMPOUND: tr("Words with a hyphen or an apostrophe are not allowed."),
        Reason.NOT_ON_DICE: tr("A letter of this word is not on the dice, or not that many times."),
        Reason.WRONG_LENGTH: tr("This word has the wrong length for this category."),
        Reason.MIXED_COLOURS: tr("The letters of this word are not all of one colour."),
        Reason.UNKNOWN_WORD: tr("This word is not in the dictionary."),
        Reason.NOT_ANIMAL: tr("This word is not in the list of animals."),
        Reason.NOT_CITY: tr("This name is not in the list of cities."),
        Reason.NOT_IN_THEME: tr("This word is not in the theme’s list."),
        Reason.OWN_THEME: tr("The table decides whether it fits the theme."),
        Reason.LUCKY: tr("This is mostly an everyday word. Do you know its other sense?"),
    }[reason]


def refusal_text(verdict: Verdict, throw: Throw) -> str:
    """Exactly why a word is refused."""
    match verdict.reason:
        case None:
            return ""
        case Reason.NOT_LETTERS if verdict.culprit == " ":
            return tr("One word only: spaces are for cities and countries.")
        case Reason.NOT_LETTERS if verdict.culprit.isprintable() and verdict.culprit:
            return stray_text(verdict.culprit)
        case Reason.NOT_ON_DICE:
            return _lacking_text(verdict, throw)
        case Reason.WRONG_LENGTH:
            return _length_text(verdict)
        case Reason.MIXED_COLOURS:
            return tr("The letters of “{word}” are not all of one colour.").format(
                word=verdict.word
            )
        case Reason.LUCKY if verdict.category.kind is WordKind.ANIMAL:
            text = tr("“{word}” is also an everyday word. Do you know what animal it is?")
            return text.format(word=verdict.word)
        case Reason.LUCKY if verdict.category.kind is WordKind.CITY:
            text = tr("“{word}” is also an everyday word. Do you know where the town is?")
            return text.format(word=verdict.word)
        case Reason.LUCKY:
            text = tr("“{word}” is also an everyday word. Do you know why it fits “{theme}”?")
            return text.format(word=verdict.word, theme=category_name(verdict.category))
        case Reason.NOT_IN_THEME if not verdict.exclusion:
            text = tr("“{word}” is not in the list for “{theme}”.")
            return text.format(word=verdict.word, theme=category_name(verdict.category))
        case Reason.OWN_THEME:
            return reason_text(verdict.reason)
        case reason if reason.disputable:
            return unlisted_text(
                verdict.word, reason, verdict.exclusion, verdict.language, verdict.culprit
            )
        case reason:
            return reason_text(reason)


def stray_text(sign: str) -> str:
    return tr("“{sign}” is not a letter of the game.").format(sign=sign)


def unlisted_text(
    word: str, reason: Reason, exclusion: Exclusion | None, language: str, town: str = ""
) -> str:
    """The language is named when it is not the interface's, in which the word may well exist."""
    by_cause = {
        Exclusion.PROPER_NOUN: tr("“{word}” is a proper noun."),
        Exclusion.ABBREVIATION: tr("“{word}” is an abbreviation or a symbol."),
        Exclusion.FRAGMENT: tr("“{word}” exists only inside a set phrase."),
        Exclusion.COMPOUND: tr("“{word}” is written with a hyphen or an apostrophe."),
        Exclusion.NO_ARTICLE: tr("“{word}” needs its article: the town is {town}."),
        Exclusion.FOREIGN_NAME: tr("“{word}” counts under its {language} name: {town}."),
        Exclusion.STRUCK: tr("“{word}” is struck in the house dictionary."),
        Reason.UNKNOWN_WORD: tr("“{word}” is not in the dictionary."),
        Reason.NOT_ANIMAL: tr("“{word}” is not in the list of animals."),
        Reason.NOT_CITY: tr("“{word}” is not in the list of cities."),
    }
    if language != current_language():
        by_cause |= {
            Reason.UNKNOWN_WORD: tr("“{word}” is not in the {language} dictionary."),
            Reason.NOT_CITY: tr("“{word}” is not among the {language} names of cities."),
        }
    return by_cause[exclusion or reason].format(
        word=word, town=town, language=language_name(language)
    )


def _lacking_text(verdict: Verdict, throw: Throw) -> str:
    shown = [tile.symbol for tile in throw.letters]
    absent = [letter for letter in verdict.culprit if letter not in shown]
    if absent:
        return tr("There is no {letters} on the dice.").format(
            letters=tr(", no ", "between letters that the dice lack").join(absent)
        )
    letter = verdict.culprit[0]
    return tr(
        "The word needs the letter {letter} {needed}, and the dice show it only {shown}."
    ).format(
        letter=letter,
        needed=_times_text(verdict.letters.count(letter)),
        shown=_times_text(shown.count(letter)),
    )


def _times_text(count: int) -> str:
    in_words = {1: tr("once"), 2: tr("twice"), 3: tr("three times"), 4: tr("four times")}
    return in_words.get(count) or tr("{count} times").format(count=count)


def _length_text(verdict: Verdict) -> str:
    length = len(verdict.letters)
    if verdict.category.exact_length:
        text = tr("“{word}” has %n letter(s), not {wanted}.", "", length)
    else:
        text = tr("“{word}” has %n letter(s), and at least {wanted} are needed.", "", length)
    return text.format(word=verdict.word, wanted=verdict.category.shortest)


def no_definitions_text() -> str:
    return tr(
        "The game was installed without its definitions. Everything else works. To get them, "
        "install it again with an internet connection."
    )


def newer_database_text(path: Path) -> str:
    return tr(
        "Your games were saved by a newer version of the game. They are left untouched: install "
        "that version to go on. {path}"
    ).format(path=path)


def describe_notation(error: NotationError) -> str:
    """What is wrong with a face or a throw, on one line."""
    tiles = error.text.split()
    quoted = "".join(sign if sign.isprintable() else "?" for sign in " ".join(tiles))
    if len(quoted) > _LONGEST_QUOTE:
        quoted = quoted[:_LONGEST_QUOTE] + "…"
    if error.fault is NotationFault.LETTER_TILE:
        text = tr("“{text}” is not a letter from A to Z followed by a colour (r, b, v or n).")
    elif error.fault is NotationFault.NUMBER_TILE:
        text = tr("“{text}” is not a digit followed by a colour (r, b, v or n).")
    elif error.fault is NotationFault.REPEATED_COLOUR:
        text = tr("“{text}” should give a value to each of the four colours (r, b, v and n).")
    elif tiles:
        text = tr("“{text}” has %n tile(s) instead of {expected}.", "", len(tiles))
    else:
        text = tr("The {expected} tiles are missing.")
    return text.format(text=quoted, expected=error.expected)


def game_name(number: int) -> str:
    return tr("Game {number}").format(number=number)


def stand_in_name(number: int) -> str:
    """What a player who has given no name is called."""
    return tr("Player {number}").format(number=number)


def near_text(words: Sequence[str]) -> str:
    """What was probably meant. Blank if nothing was found."""
    return tr("Probably meant: {words}.").format(words=", ".join(words)) if words else ""


def show_claim_text(kind: WordKind) -> str:
    """The caption of the button that lets the table check a lucky word."""
    return tr("Show where it is") if kind is WordKind.CITY else tr("Show what it is")


def spelling_text(word: str) -> str:
    """The caption of a button that takes what was probably meant."""
    return tr("“{word}”?").format(word=word)
