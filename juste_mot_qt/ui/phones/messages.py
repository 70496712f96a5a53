"""What a phone can say, checked whole before it is acted on, and how the game says goodbye."""

import json
from enum import Enum
from typing import NamedTuple

from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.dice import TILES
from juste_mot_qt.storage.game_json import structure

Json = dict[str, object]


class Verb(Enum):
    """What a message asks for."""

    HELLO = "hello"
    # Both ask for news: the first waits until there is some.
    LISTEN = "listen"
    PING = "ping"
    # About whose phone it is.
    TAKE = "take"
    RELEASE = "release"
    RENAME = "rename"
    LEAVE = "leave"
    RETURN = "return"
    # About the round, for the phone's own seat.
    THROW = "throw"
    WRITE = "write"
    CHOOSE = "choose"
    NO_WORD = "no-word"
    WORD_AFTER_ALL = "word-after-all"
    EDIT = "edit"
    SPELLING = "spelling"
    APPEAL = "appeal"
    KEEP = "keep"
    HINT = "hint"
    READY = "ready"

    @property
    def is_about_names(self) -> bool:
        return self in (Verb.TAKE, Verb.RELEASE, Verb.RENAME, Verb.LEAVE, Verb.RETURN)


class Farewell(Enum):
    """Why a message is turned away. The page has a sentence for each but the first."""

    SAY_HELLO = "say-hello"
    NEEDS_CODE = "needs-code"
    SHORT_CODE = "short-code"
    OLD_LINK = "old-link"
    WRONG_CODE = "wrong-code"
    CODE_LOCKED = "code-locked"
    FULL = "full"
    SENT_AWAY = "sent-away"
    OTHER_TAB = "other-tab"
    CLOSED = "closed"


class PhoneMessage(NamedTuple):
    """A phone's message. None names a seat: that follows from the phone.

    ``number`` rises with each message of a ``tab``, and ``turn`` is that of the view that the
    phone was showing. Together they tell a message that comes twice or late. ``seen`` is the
    version of that view.
    """

    verb: Verb
    number: int = 0
    turn: str = ""
    seen: int = 0
    tab: str = ""
    token: str = ""
    key: str = ""
    code: str = ""
    name: str = ""
    taps: tuple[int, ...] = ()
    category: Category | None = None


def action(verb: Verb, caption: str, primary: bool = False) -> Json:
    """A button of the page, which sends that verb."""
    return {"do": verb.value, "caption": caption, "primary": primary}


def read_message(body: bytes) -> PhoneMessage:
    """Raises ValueError, and nothing else, for what is not a message."""
    try:
        content = json.loads(body)
        chosen = content["category"] if content["do"] == Verb.CHOOSE.value else None
        message = structure(content | {"verb": content["do"], "category": chosen}, PhoneMessage)
    except (LookupError, TypeError, RecursionError) as error:
        raise ValueError("not a message") from error
    if len(set(message.taps) & set(range(TILES))) < len(message.taps):
        raise ValueError("a tile is not there, or is used twice")
    if message.number not in range(1 << 31) or not message.tab:
        raise ValueError("a message needs a number and a tab")
    return message
