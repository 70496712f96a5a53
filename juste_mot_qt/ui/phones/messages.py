"""What a phone can say, checked whole before it is acted on, and how the game says goodbye."""

import json
from enum import Enum
from typing import NamedTuple

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.storage.game_json import structure


class Verb(Enum):
    """What a message asks for."""

    HELLO = "hello"
    PING = "ping"
    # About whose phone it is.
    TAKE = "take"
    RELEASE = "release"
    # About the round, for the phone's own seat.
    THROW = "throw"
    WRITE = "write"
    CHOOSE = "choose"
    NO_WORD = "no-word"
    WORD_AFTER_ALL = "word-after-all"
    EDIT = "edit"
    APPEAL = "appeal"
    KEEP = "keep"
    HINT = "hint"
    READY = "ready"


class Farewell(Enum):
    """Why a connection is turned away or ended. The page has a sentence for each."""

    NEEDS_CODE = "needs-code"
    WRONG_CODE = "wrong-code"
    CODE_LOCKED = "code-locked"
    FULL = "full"
    SENT_AWAY = "sent-away"
    OTHER_TAB = "other-tab"
    CLOSED = "closed"


class PhoneMessage(NamedTuple):
    """A phone's message. None names a seat: that follows from the phone.

    ``number`` rises with each message of a connection, and ``turn`` is that of the view that the
    phone was showing. Together they tell a message that comes twice or late.
    """

    verb: Verb
    number: int = 0
    turn: str = ""
    token: str = ""
    code: str = ""
    name: str = ""
    taps: tuple[int, ...] = ()
    category: Category | None = None


def read_message(text: str) -> PhoneMessage:
    """Raises ValueError, and nothing else, for what is not a message."""
    try:
        content = json.loads(text)
        chosen = content["category"] if content["do"] == Verb.CHOOSE.value else None
        message = structure(content | {"verb": content["do"], "category": chosen}, PhoneMessage)
    except (LookupError, TypeError, RecursionError) as error:
        raise ValueError("not a message") from error
    if len(set(message.taps) & set(range(TILES))) < len(message.taps):
        raise ValueError("a tile is not there, or is used twice")
    if message.number not in range(1 << 31):
        raise ValueError("not a message's number")
    return message
