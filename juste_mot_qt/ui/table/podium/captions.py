"""Puts a player's honour into words."""

from typing import NamedTuple, assert_never

from juste_mot_qt.language import tr
from juste_mot_qt.play.honours import Feat, Honour
from juste_mot_qt.rules.categories import Category, Classic
from juste_mot_qt.wording import category_name, points_text


class Praise(NamedTuple):
    """An honour as it is shown: what was done, and the word or the figure that proves it."""

    title: str
    proof: str = ""

    def __str__(self) -> str:
        if not self.proof:
            return self.title
        return tr("{feat}: {proof}").format(feat=self.title, proof=self.proof)


def praise(honour: Honour) -> Praise:
    title, proof = _praise(honour)
    return Praise(tr("{feat} (tied)").format(feat=title) if honour.shared else title, proof)


def _praise(honour: Honour) -> Praise:
    entry, number = honour.entry, honour.number
    word = entry.word if entry and entry.stands else ""
    category = entry.category if entry else Classic.THREE
    scored = ", ".join(filter(None, (word, _unbroken_points(entry.points)))) if entry else ""
    match honour.feat:
        case Feat.RECORD_TOTAL:
            return Praise(tr("Personal record"), tr("up from {total}").format(total=number))
        case Feat.FIRST_WIN:
            return Praise(tr("A first win!"))
        case Feat.LONGEST_WORD:
            return Praise(tr("Longest word"), word)
        case Feat.RECORD_WORD:
            title = tr("Personal record in “{category}”")
            return Praise(title.format(category=category_name(category)), scored)
        case Feat.BEST_LOWER | Feat.BEST_UPPER:
            return Praise(_best_in(category), word or scored)
        case Feat.COMEBACK:
            return Praise(tr("A fine comeback"), tr("up %n place(s)", "", number))
        case Feat.BEAT_ROBOT:
            return Praise(tr("Beat a robot"), f"{honour.robot}, {_unbroken_points(number)}")
        case Feat.MOST_WORDS:
            return Praise(tr("Most words found"), tr("%n word(s)", "", number))
        case Feat.UPPER_BONUS:
            return Praise(tr("Earned the bonus"), "+" + points_text(number))
        case Feat.ROUNDS_WON:
            return Praise(tr("Top score in %n round(s)", "", number))
        case Feat.EVERY_ROUND:
            proof = tr("{count} out of {count}").format(count=number)
            return Praise(tr("A word in every round played"), proof)
        case Feat.LED:
            return Praise(tr("In the lead after round {round}").format(round=number))
        case Feat.OWN_BEST:
            title = tr("Their best word") if word else tr("Their best round")
            return Praise(title, scored)
        case Feat.KEPT_GOING:
            return Praise(tr("Kept going to the very end"))
        case Feat.TOOK_PART if number:
            return Praise(tr("Joined in for %n round(s)", "", number))
        case Feat.TOOK_PART:
            return Praise(tr("Thank you for coming!"))
        case _:
            assert_never(honour.feat)


def _unbroken_points(points: int) -> str:
    return points_text(points).replace(" ", "\u00a0")


def _best_in(category: Category) -> str:
    if length := category.exact_length:
        return tr("Best {length}-letter word").format(length=length)
    return {
        Classic.ANIMAL: tr("Best animal"),
        Classic.CITY: tr("Best city"),
        Classic.LONG: tr("Best word of 7+ letters"),
        Classic.COLOUR: tr("Best word in one colour"),
    }.get(category, tr("Best in “{category}”").format(category=category_name(category)))
