"""What each subcommand prints, for people or as JSON."""

import json
import textwrap
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from juste_mot_qt.commands.read_list import answer_read_list
from juste_mot_qt.commands.standard_input import input_lines
from juste_mot_qt.language import tr
from juste_mot_qt.play.days import day_number
from juste_mot_qt.play.new_games import NewGames, random_seed
from juste_mot_qt.play.sheet_choice import chosen_sheet
from juste_mot_qt.robots.par import par_of
from juste_mot_qt.robots.simulation import simulate
from juste_mot_qt.rules.categories import (
    MAIN_KINDS,
    THEME_KINDS,
    THEMES,
    Classic,
    Scoring,
    WordKind,
)
from juste_mot_qt.rules.dice import faces_of
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.rules.setup import CHILD, Level, Player, Setup
from juste_mot_qt.rules.sheets import THEME_PLACES, themes_of, with_themes
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.wording import (
    category_name,
    dotted,
    kind_name,
    level_name,
    near_text,
    points_text,
    refusal_text,
    sheet_text,
)
from juste_mot_qt.words.explaining import Explanation, explain, look_up, why_unlisted
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.spelling_help import near_words
from juste_mot_qt.words.vocabulary import TableVocabulary
from juste_mot_qt.words.word_info import FAMILIAR

REFUSED = 1


def _print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def _score(arguments: Namespace, vocabulary: TableVocabulary) -> int:
    category = arguments.category
    scoring = with_themes(Scoring(), (category, Classic.CITY)) if category in THEMES else Scoring()
    verdict = judge(arguments.word, category, arguments.throw, vocabulary, scoring)
    if verdict.reason is None:
        answer = {"ok": True, "word": verdict.word, "points": verdict.points}
        text = tr("{word}: {points}").format(word=verdict.word, points=points_text(verdict.points))
    else:
        answer = {"ok": False, "reason": verdict.reason.value}
        text = refusal_text(verdict, arguments.throw)
        if verdict.reason.disputable:
            kinds = [arguments.category.kind]
            answer["near"] = near = near_words(arguments.word, kinds, arguments.throw, vocabulary)
            text = f"{text} {near_text(near)}".strip()
    if arguments.json:
        _print_json(answer)
    else:
        print(text)
    return 0 if verdict.ok else REFUSED


def _solve(arguments: Namespace, vocabulary: TableVocabulary) -> int:
    found = solve(arguments.throw, vocabulary, Scoring())
    if arguments.json:
        _print_json(
            {
                category.value: [
                    {"word": play.word, "points": play.points}
                    | ({"offensive": True} if play.offensive else {})
                    for play in plays
                ]
                for category, plays in found.items()
            }
        )
        return 0
    for category, plays in found.items():
        words = [f"{play.word}\N{NBSP}{play.points}" for play in plays if not play.offensive]
        print(f"{category_name(category)} ({len(words)})")
        lines = textwrap.wrap(", ".join(words) or "—", 96)
        print(textwrap.indent("\n".join(lines).replace("\N{NBSP}", " "), "  "))
    return 0


def _definition(senses: list[Explanation]) -> str | None:
    """The senses worth knowing: a village that shares a word's spelling is not one."""
    known = [
        sense
        for sense in senses
        if sense is senses[0] or sense.kind is not WordKind.CITY or sense.familiarity >= FAMILIAR
    ]
    return " | ".join(dict.fromkeys(each.definition for each in known if each.definition)) or None


def _lookup(arguments: Namespace, vocabulary: TableVocabulary) -> int:
    for entry in input_lines():
        senses = look_up(vocabulary, entry)
        kinds = [sense.kind for sense in senses]
        themes = [kind for kind in THEME_KINDS if explain(vocabulary, entry, kind)]
        if arguments.json:
            _print_json(
                {"input": entry}
                | {kind.value: kind in kinds for kind in MAIN_KINDS}
                | {
                    "definition": _definition(senses),
                    "spelling": senses[0].spelling if senses else None,
                    "lemma": senses[0].lemma if senses else None,
                    "lucky": [
                        kind.value
                        for kind in (*kinds, *themes)
                        if vocabulary.is_mostly_another_word(letters_of(entry), kind)
                    ],
                    "themes": [kind.value for kind in themes],
                }
            )
        elif senses:
            names = ", ".join(kind_name(kind).lower() for kind in (*kinds, *themes))
            lemma = senses[0].lemma
            origin = "" if lemma == senses[0].spelling else f" ({lemma})"
            print(f"{senses[0].spelling}{origin} [{names}] {_definition(senses) or ''}", flush=True)
        elif themes:
            names = ", ".join(kind_name(kind).lower() for kind in themes)
            print(f"{entry.strip()} [{names}]", flush=True)
        elif entry.strip():
            print(why_unlisted(vocabulary, entry.strip()), flush=True)
    return 0


def _dice(arguments: Namespace, vocabulary: TableVocabulary) -> int:
    sets = {name: faces_of(dice) for name, dice in vocabulary.language.dice.items()}
    if arguments.json:
        _print_json(sets)
        return 0
    for name, faces in sets.items():
        print(name)
        for die in (*faces["letters"], faces["numbers"]):
            print("  " + " | ".join(die))
    return 0


def _settings(arguments: Namespace, vocabulary: TableVocabulary) -> Settings:
    """The default ones, but for what the flags say."""
    first, second = arguments.themes
    words, sheet = vocabulary.language_code, arguments.sheet or Settings().sheet
    return Settings(words=words, sheet=sheet, first_theme=first, second_theme=second)


def _deal(arguments: Namespace, vocabulary: TableVocabulary) -> int:
    """The games of one evening, as the window would deal them."""
    given, players = arguments.seed, (Player("1"),)
    new_games = NewGames(_settings(arguments, vocabulary), (), datetime.now(), dealer=given is None)
    if day := arguments.day:
        setup = new_games.daily(players, day)
        _print_game(setup, arguments.json, number=day_number(day), par=par_of(setup).total)
        return 0
    seed, after = given, ""
    for _ in range(arguments.games):
        setup = new_games.first(players, random_seed() if given is None else seed, after)
        seed, after = setup.seed, setup.dice.name
        _print_game(setup, arguments.json)
    return 0


def _print_game(setup: Setup, as_json: bool, **figures: int) -> None:
    throws = [str(setup.throw(index)) for index in range(setup.rules.rounds)]
    themes = themes_of(setup.rules.scoring.categories)
    if as_json:
        named = {} if themes == THEME_PLACES else {"themes": [each.value for each in themes]}
        _print_json({"dice": setup.dice.name, "throws": throws} | named | figures)
    else:
        day = figures and tr("Game of the day no. {number}, par {par}").format(**figures)
        heading = dotted((day or "", setup.dice.name, sheet_text(setup.rules.scoring)))
        print(heading, *throws, sep="\n  ")


def _simulate(arguments: Namespace, vocabulary: TableVocabulary) -> int:
    settings, seed = _settings(arguments, vocabulary), arguments.seed or 0
    rules = replace(settings.rules_for((), chosen_sheet(settings, seed)), hints=False)
    results = simulate(arguments.robots, arguments.games, seed, vocabulary.language, rules)
    if arguments.json:
        _print_json(
            {
                level: {
                    "mean": round(result.mean, 1),
                    "spread": round(result.spread, 1),
                    "wins": result.wins,
                }
                for level, result in results.items()
            }
        )
        return 0
    for level, result in results.items():
        name = tr("Child") if level == CHILD else level_name(Level(level))
        line = tr("{level}: mean {mean:.1f}, spread {spread:.1f}, %n win(s)", "", result.wins)
        print(line.format(level=name, mean=result.mean, spread=result.spread))
    return 0


ANSWERS: dict[str, Callable[[Namespace, TableVocabulary], int]] = {
    "score": _score,
    "solve": _solve,
    "lookup": _lookup,
    "read-list": answer_read_list,
    "dice": _dice,
    "deal": _deal,
    "simulate": _simulate,
}
