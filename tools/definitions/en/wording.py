"""Turns a WordNet gloss into one short sentence."""

import re
import textwrap

from tools.definitions.choices import LONGEST
from tools.wordlists.en.inflection import Part

_BRACKETS = re.compile(r"\s*\([^()]*\)")
_SUBJECT = re.compile(r"^\((?:used |especially )?(of [^()]{1,30})\)\s*")
# A gloss that was written for a whole set of synonyms.
_TERMS = re.compile(r"^(?:(?:informal|colloquial|slang) terms|street names) for ")
_QUOTED = re.compile(r"[`‘]([^`'’]+)['’]")
_CLAUSE_END = re.compile(r"\s*(?:;|: | -{1,2} |--|,? e\.g\.|,? i\.e\.)\s*")
_DETAIL = re.compile(
    r",? (?:especially|usually|typically|often|such as|including|which|and (?:having|used)) "
)
# A first clause shorter than this is a synonym, which the next clause explains.
_ENOUGH = 20
# A longer sentence is read no further than its first detail.
_COMFORTABLE = 110


def sentence(gloss: str, part: Part) -> str:
    """The gloss without its labels, examples and afterthoughts. A verb starts with "To"."""
    subject = _SUBJECT.match(gloss)
    text = _BRACKETS.sub("", _BRACKETS.sub("", gloss)).strip() or gloss.strip("()")
    text = _TERMS.sub("an informal word for ", text)
    text, *others = _CLAUSE_END.split(_QUOTED.sub(r"“\1”", text).strip(" ;:,"))
    if len(text) < _ENOUGH and others and others[0]:
        text = f"{text}; {others[0]}"
    if part is Part.VERB and not text.lower().startswith("to "):
        text = f"to {text}"
    if subject and part is Part.ADJECTIVE:
        text = f"{subject[1]}: {text}"
    text = shortened(text.replace("'", "’").rstrip(" .,;"))
    return text[:1].upper() + text[1:]


def shortened(text: str) -> str:
    """With its full stop. Only a cut inside a clause ends with "…"."""
    if len(text) > _COMFORTABLE:
        cuts = [cut.start() for cut in _DETAIL.finditer(text)]
        text = text[: next((cut for cut in cuts if cut > 2 * _ENOUGH), None)]
    if len(text) < LONGEST:
        return f"{text}."
    return textwrap.shorten(text, LONGEST - 1, placeholder="").rstrip(",;") + "…"
