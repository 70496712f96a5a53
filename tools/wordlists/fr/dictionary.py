"""Sorts the forms of the Grammalecte dictionary into playable words and excluded spellings."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from juste_mot_qt.rules.judge import Exclusion
from tools.wordlists import sources
from tools.wordlists.exclusions import by_letters, is_playable, removals
from tools.wordlists.fr import hunspell
from tools.wordlists.fr.hunspell import Affixes, Entry
from tools.wordlists.fr.hunspell import Form as Form
from tools.wordlists.plain_lists import ListError, rows

LISTS = Path(__file__).parent / "lists"

_PARTS_OF_SPEECH = ("nom", "adj", "verb", "other")
_NAME_TAGS = frozenset({"po:npr", "po:prn", "po:patr"})
_PIECE_TAGS = ("po:loc.", "po:pfx", "po:sfx")
_SYMBOL_FLAGS = frozenset({"U.", "||"})

# The source tags these as pieces of phrases; a player knows them as abbreviations.
_SHORTENED = frozenset({"cf", "cit", "conf", "etc", "id"})
# The source tags these like the Latin of "ad hoc", but dictionaries give each an entry.
_PHRASE_HEADWORDS = frozenset(
    re.findall(
        r"\w+",
        """afin antan api auprès autour berzingue catimini clochepied contrebord contrehaut
        contrepoil contrevoie croupetons daredare demeurant emblée empoigne envi florès jeun
        parce patata patati perpète perpette quant reculons sus tapinois tâtons tempera tempéra
        tirelarigot traviole""",
    )
)


class Dictionary(NamedTuple):
    """The dictionary's playable forms, and its excluded spellings.

    ``exclusions`` says why letters that spell no playable form look like a word.
    """

    forms: list[Form]
    exclusions: dict[str, Exclusion]


def forms() -> list[Form]:
    """Every playable form, once for each of its lemmas and sets of tags."""
    return list(_french().forms)


def exclusions() -> dict[str, Exclusion]:
    return dict(_french().exclusions)


@cache
def _french() -> Dictionary:
    aff, dic = (
        sources.read("hunspell", f"usr/share/hunspell/fr.{part}").decode()
        for part in ("aff", "dic")
    )
    return compile_dictionary(aff, dic, LISTS)


def compile_dictionary(aff: str, dic: str, lists: Path) -> Dictionary:
    """Removals apply to the source alone, so an addition can put back a removed spelling."""
    affixes, entries = Affixes(aff), hunspell.entries(dic)
    removed = dict(removals(lists / "removals.txt"))
    excluded = [(spelling, reason) for spelling, reason in removed.items() if reason]
    playable: list[Form] = []
    for entry in entries:
        reason = _exclusion(entry)
        for form in affixes.expand(entry):
            if form.spelling in removed or _is_inverted(form):
                continue
            if form.lemma in removed:
                if removal := removed[form.lemma]:
                    excluded.append((form.spelling, removal))
            elif reason:
                excluded.append((form.spelling, reason))
            elif is_playable(form.spelling):
                playable.append(form)
    playable += _additions(lists / "additions.txt", affixes, entries)
    reasons = by_letters(excluded, {form.spelling for form in playable})
    return Dictionary(list(dict.fromkeys(playable)), reasons)


def _exclusion(entry: Entry) -> Exclusion | None:
    stem = entry.stem
    if _SYMBOL_FLAGS.intersection(entry.flags) or "po:nbro" in entry.tags or stem in _SHORTENED:
        return Exclusion.ABBREVIATION
    if stem != stem.lower() or entry.tags & _NAME_TAGS:
        is_name = entry.tags & _NAME_TAGS or (stem.istitle() and "po:titr" not in entry.tags)
        return Exclusion.PROPER_NOUN if is_name and not stem.isupper() else Exclusion.ABBREVIATION
    if stem.endswith("'"):
        return Exclusion.FRAGMENT
    if "-" in stem or "'" in stem:
        return Exclusion.COMPOUND
    parts = {tag for tag in entry.tags if tag.startswith("po:")} - {"po:mg"}
    only_a_piece = parts and all(part.startswith(_PIECE_TAGS) for part in parts)
    if "po:err" in parts or (only_a_piece and stem not in _PHRASE_HEADWORDS):
        return Exclusion.FRAGMENT
    return None


def _is_inverted(form: Form) -> bool:
    """Whether the form exists only before "-je", as in "puissé-je"."""
    return "po:1isg" in form.tags and form.spelling.endswith(("é", "è"))


def _additions(path: Path, affixes: Affixes, entries: list[Entry]) -> Iterator[Form]:
    verbs = {e.stem: e for e in entries if any(tag.startswith("po:v") for tag in e.tags)}
    for where, fields in rows(path):
        if len(fields) not in (2, 3) or fields[1] not in _PARTS_OF_SPEECH:
            raise ListError(f"{where}: expected a lemma, a tab, and {'|'.join(_PARTS_OF_SPEECH)}")
        lemma, part, others = fields[0], fields[1], "".join(fields[2:]).split()
        for spelling in (lemma, *others):
            if not is_playable(spelling):
                raise ListError(f"{where}: {spelling!r} is not a word in small letters")
        if part == "verb" and len(others) == 2 and others[0] == "like":
            if others[1] not in verbs:
                raise ListError(f"{where}: the source has no verb {others[1]!r}")
            conjugated = list(affixes.expand(verbs[others[1]]._replace(stem=lemma)))
            if not any(form.spelling == lemma for form in conjugated):
                raise ListError(f"{where}: {lemma!r} cannot be conjugated like {others[1]!r}")
            yield from (f for f in conjugated if is_playable(f.spelling) and not _is_inverted(f))
        else:
            tags = frozenset({f"po:{part}"})
            yield from (Form(spelling, lemma, tags) for spelling in (lemma, *others))
