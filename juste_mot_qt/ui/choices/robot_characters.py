"""The robots' names, and the few words that each has of its own."""

from collections.abc import Iterable
from typing import NamedTuple

from juste_mot_qt.language import tr
from juste_mot_qt.rules.emblems import ROBOTS
from juste_mot_qt.rules.game import Game
from juste_mot_qt.rules.setup import free_name

# They read as well in French as in English.
_NAMES = ("Bip", "Pixel", "Rivet", "Turbo", "Gadget", "Radar", "Volt", "Zinc")


class _Voice(NamedTuple):
    """What a robot says when it wins a round, when it comes last, and when it has no word."""

    won: str
    last: str
    no_word: str


def _voices() -> tuple[_Voice, ...]:
    return (
        _Voice(tr("Beep beep, hooray!"), tr("Beep… well played."), tr("Beep? Nothing.")),
        _Voice(tr("Pretty as a picture!"), tr("I saw it all blurry."), tr("Blank screen!")),
        _Voice(tr("Solid work."), tr("I must have a screw loose."), tr("I’m a bit rusty.")),
        _Voice(tr("Vroom! Catch me!"), tr("I went too fast."), tr("Oops, I stalled.")),
        _Voice(tr("My finest invention!"), tr("Back to the workshop."), tr("Poof! Only smoke.")),
        _Voice(tr("I spotted it at once."), tr("I never saw you coming."), tr("Thick fog here.")),
        _Voice(tr("Electrifying!"), tr("What a shock!"), tr("Flat battery.")),
        _Voice(
            tr("Just as I calculated."), tr("Bravo, says my tin heart."), tr("Does not compute.")
        ),
    )


def new_robot_name(taken: Iterable[str]) -> str:
    taken = list(taken)
    names = [free_name(name, taken) for name in _NAMES]
    return next((name for name in names if name in _NAMES), names[0])


def robot_remark(game: Game, seat: int) -> str:
    """What a robot has to say of the round just counted. A voice goes with a face."""
    player, entry = game.players[seat], game.played(seat)
    if entry is None or player.emblem not in ROBOTS:
        return ""
    voice = _voices()[ROBOTS.index(player.emblem)]
    others = [each.points for other, each in game.round_entries if other != seat]
    if not entry.word:
        return voice.no_word
    if entry.points > max(others, default=0):
        return voice.won
    return voice.last if entry.points < min(others, default=0) else ""
