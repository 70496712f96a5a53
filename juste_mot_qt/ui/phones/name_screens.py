"""What a phone shows while it answers for no seat, and what it shows of its own player."""

from collections.abc import Collection

from juste_mot_qt.language import tr
from juste_mot_qt.rules.setup import MOST_PLAYERS, Player
from juste_mot_qt.ui.phones.messages import Json, Verb, action
from juste_mot_qt.ui.phones.parties import Party, is_stand_in


def release_action(name: str) -> Json:
    return action(Verb.RELEASE, tr("I’m not {name}").format(name=name))


def names(party: Party, held: Collection[int | None]) -> Json:
    offered = [
        {"name": player.name, "emblem": player.emblem, "free": place not in held}
        for place, player in party.people.items()
        if not is_stand_in(player)
    ]
    note = tr("Tap your name, or add it.") if offered else ""
    if party.is_full:
        note = tr("The table is full: {most} players at most.").format(most=MOST_PLAYERS)
    return {
        "line": tr("Who are you?"),
        "note": note,
        "names": offered,
        "may_add": not party.is_full,
    }


def asking(player: Player) -> Json:
    note = tr("Somebody has to click “Yes” on the big screen for this phone to play as {name}.")
    return {
        "line": tr("Ask the table"),
        "note": note.format(name=player.name),
        "actions": [action(Verb.RELEASE, tr("Cancel"))],
    }


def outside(name: str) -> Json:
    back = action(Verb.RETURN, tr("Play as {name}").format(name=name), primary=True)
    return {"line": tr("You are not at the table"), "actions": [back, release_action(name)]}


def waiting(name: str) -> Json:
    return {
        "line": tr("You’re in!"),
        "note": tr("The game starts on the big screen."),
        "tone": "good",
        "actions": [release_action(name)],
    }


def own_part(party: Party, place: int) -> Json:
    """``own_actions`` are in the page's menu, where none is hit by mistake."""
    player = party.people[place]
    leave = [action(Verb.LEAVE, tr("Leave the table"))] * party.may_leave(place)
    return {"name": player.name, "emblem": player.emblem, "own_actions": leave}
