"""A counted round's news, put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.play.round_news import RoundNews
from juste_mot_qt.rules.game import Game
from juste_mot_qt.ui.look.icons import emblem_of
from juste_mot_qt.wording import category_name, joined, points_text, short_name

_MOST_NAMES = 2


class Headline(NamedTuple):
    """The biggest news of a round, and the emblem or icon that goes with it."""

    text: str
    icon: str


def headline(game: Game, news: RoundNews) -> Headline | None:
    """None where nothing stands out, so that a headline stays worth looking up for."""
    if news.leader is not None:
        return Headline(_leader_text(game, news), emblem_of(game.players[news.leader]))
    if len(news.winners) == 1:
        return Headline(_winners_text(game, news), emblem_of(game.players[news.winners[0]]))
    if len(game.seats) == 1 and news.matched:
        return Headline(tr("You couldn’t have done better!"), "star")
    return None


def news_text(game: Game, news: RoundNews) -> str:
    both = news.leader is not None and news.winners == (news.leader,)
    said = ["" if both else _winners_text(game, news), _leader_text(game, news)]
    if news.bonuses:
        bonus = game.sheets[news.bonuses[0]].bonus
        text = tr("A bonus of {bonus} for {names}!")
        said.append(text.format(bonus=bonus, names=_names(game, news.bonuses)))
    return " ".join(filter(None, (*said, best_word_text(game, news))))


def best_word_text(game: Game, news: RoundNews) -> str:
    best, matched = news.best, news.matched
    if best is None:
        return ""
    points = max((entry.points for _, entry in game.round_entries), default=0)
    alone = len(game.seats) == 1 and not news.young
    if alone and points > best.points:
        text = tr("Better than the best familiar word: “{word}”, {best}.")
    elif matched:
        text = (
            tr("No easy word scored more.") if news.young else tr("No familiar word scored more.")
        )
    elif not alone:
        text = tr("There was also “{word}”, for {best}.")
    else:
        text = tr("You made {points}. The best familiar word was “{word}”: {best} in “{category}”.")
    return text.format(
        word=best.word,
        best=points_text(best.points),
        points=points,
        category=category_name(best.category),
    )


def _names(game: Game, seats: Sequence[int]) -> str:
    return joined([short_name(game.players[seat].name) for seat in seats])


def _winners_text(game: Game, news: RoundNews) -> str:
    if len(news.winners) > _MOST_NAMES:
        return tr("%n player(s) share the round.", "", len(news.winners))
    text = tr("{names} share the round.") if news.winners[1:] else tr("{names} wins the round!")
    return text.format(names=_names(game, news.winners)) if news.winners else ""


def _leader_text(game: Game, news: RoundNews) -> str:
    if news.leader is None:
        return ""
    both = news.winners == (news.leader,)
    text = tr("{name} wins the round and takes the lead!") if both else tr("{name} takes the lead!")
    return text.format(name=_names(game, [news.leader]))
