"""Turns a raw Wiktionary sense into one short, whole sentence.

The extract dropped wiki templates with their text, which leaves holes: "Action de ." A sense is
kept up to the clause before its first hole, and is useless if too little comes before.
"""

import re

from tools.definitions.choices import LONGEST

_TEMPLATE = re.compile(r"\{\{(?:w\|(?:[^{}|]*\|)?([^{}|=]+)|[^{}]*)\}\}")
_PICTURE = r"\b(?:vignette|thumb|miniature|upright|redresse|gauche|droite|right|left|\d+px)\|"
# A picture's caption before the sense ends with a bracket: "vignette|Une vache (1) Bovidé…".
_LEADING_PICTURE = re.compile(rf"^{_PICTURE}[^)]*\)\.? (?=[A-ZÀ-Ý])")
_TRAILER = re.compile(
    rf"{_PICTURE}|\{{\{{|\[?https?:|\s[—→]|\s–\s(?=[A-ZÀ-Ý])|\bNote(?: d’usage)? ?:|\bExemples? ?:"
    r"|[,;:(]? ?\b(?:[Cc]f\.|[Vv]oir aussi|Voir|[Vv]oyez)\s"
    # A footnote stuck to the last word.
    r"|(?<=[a-zà-ÿ]{3})(?=[A-ZÀ-Ý][a-zà-ÿ’.]|[A-Z]{3})|(?<=[a-zà-ÿ]{3}\.)(?=[A-ZÀ-Ý«\d])"
)
_LABELS = re.compile(r"^(?:\([^()]*\)|(?:ou|et|puis)\b(?= [A-ZÀ-Ý(,]| ou| et)|[\s,;:.*#])+")
_ASIDE = re.compile(r"\s*\([^()]*\)")
_USELESS_ASIDE = re.compile(
    r"\s*\((?:[\W\d]*|sens [^()]*|\W*(?:ou|et)\W*"
    # Latin names of species, and dated references.
    r"|[A-Z][a-z]+ [a-z]+(?:us|a|um|is|ii|ens|x)\b[^()]*"
    r"|[A-Z][a-z]+(?:ae|us|um)|[^()]*\b[12]\d{3})\)"
)
# "du XVIe siècle" has lost its number.
_CENTURY = re.compile(
    r"(?: (?:à la fin|au début|au milieu|au cours|à partir|datant|de la fin|du début))?"
    r" (?:aux?|du|des|(?:dès|depuis|vers) le|jusqu’au)(?: (?:[XVI]+|et|au|du|ou))* siècles?\b"
)
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\bav)(?<!\bapr)(?<!\benv)(?<!\bex)(?<!\bSt)[.!?](?= +[A-ZÀ-Ý(«])"
)
_CLAUSE = re.compile(r"(?<!\d),(?![^()]*\))|,(?!\d)(?![^()]*\))| ?[;:](?![^()]*\))")
_STRAY_STOP = re.compile(r"(?<=[a-zà-ÿ)]{4})\.(?:,|(?= [a-zà-ÿ]))")
_NEEDS_MORE = (
    r"(?:de|du|des|le|la|les|un|une|à|au|aux|en|et|ou|par|pour|sur|dans|avec|sans|comme|que|qui"
    r"|se|sa|son|ses|est|sont|être|très|plus|entre|vers|chez|dont|mais|genre|espèce|famille|ordre"
    r"|formule|brute|chimique|symbole|valant|environ|soit|nom|manière|façon|rendre|devenir"
    r"|(?:appelé|nommé|dit|noté)e?s?(?: aussi| également)?)"
)
_HOLE = re.compile(
    rf"\b{_NEEDS_MORE} (?:$|[,.;)])|\b(?:[dlsn]|qu)’(?:$|[\s,.;)])|«\s*»|“\s*”|[|{{}}<>\\=_^\[\]]"
    r"|\b(?:de|du|des|aux?|le|la|les|(?<!’)une?(?! à une?\b| et\b))"
    r" (?:à|aux?|et|en|qui|dans|pour|sur)\s"
    r"|\b(?:de|du|des) (?:de|du|des|d’)\b|\b(?:au|du|aux|des|le|et|ou) siècles?\b"
    r"|\b[XVI]+ (?:et|au|siècles?)\b|\bvalant 10 |\bà (?:et|à|au(?! moins| plus)) |&\w+;|^\W*$"
    r"|^(?:de|du|des|le|la|les|un|une|et|ou|en)$"
)
_UNFINISHED = re.compile(
    r"(?:\b(?:qui|que|dont|où|et|ou|mais|car|si|lorsque|quand|du|des|le|la|les|au|aux"
    r"|est|sont|se|ne|sert|notamment|particulièrement|spécialement|généralement|surtout"
    r"|en particulier|par exemple|d’une?|tantôt .*"
    r"|c’est-à-dire|à savoir|en général|souvent|parfois|par extension|plus \w+ment)"
    r"|^(?:se dit|désigne|qualifie|en parlant|dans|chez|en|au|à l’origine|autrefois|pour)\b[^,]*)$",
    re.IGNORECASE,
)
_LINK = re.compile(
    r" (?=(?:qui|que|dont|où|et|ou|avec|pour|afin|dans|par|sans|mais|lorsque|servant|utilisée?s?"
    r"|destinée?s?|permettant|ayant|caractérisée?s?|composée?s?|constituée?s?) )"
)
# What comes after one of these can go without harm to what comes before.
_AFTERTHOUGHT = re.compile(
    r"(?: ?;|,(?= (?:et|mais|qui|que|qu’\w+|dont|où|notamment|généralement|souvent|parfois|surtout"
    r"|principalement|particulièrement|spécialement|en particulier|en général|par exemple|comme"
    r"|tel(?:le)?s? que|c’est-à-dire|par opposition|aussi|en parlant)\b))(?![^()]*\))"
)
# A clause that an aside has interrupted: its verb or its object may lie beyond any later comma.
_SUSPENDED = re.compile(
    r"\b(?:qui|que|dont|où|lorsque|et)(?: \w+)?, (?:par|en|chez|dans|\w+(?:ant|é|it))\b"
)
_SHORTEST_CUT = 45
_SHORTEST_REMNANT = 25


def repaired(raw: str) -> str | None:
    """None when nothing whole is left of the sense."""
    text = " ".join(re.sub("['ʼ]", "’", raw).replace("...", "…").split())
    if "{{" in text:
        text = _TEMPLATE.sub(lambda template: template[1] or "", text)
    text = _TRAILER.split(_LEADING_PICTURE.sub("", text), maxsplit=1)[0]
    text = _USELESS_ASIDE.sub("", _LABELS.sub("", _CENTURY.sub("", text)))
    text = _ASIDE.sub(lambda aside: "" if _HOLE.search(aside[0]) else aside[0], text)
    text = _SENTENCE_END.split(text, maxsplit=1)[0]
    if text.count("(") != text.count(")"):
        text = re.split("[()]", _ASIDE.sub("", text))[0]
    # A lower-case start is either careless or what a hole left of the first words.
    if not text[:1].isupper() and not re.match(r"(?:qui|action|\w+er) ", text):
        text = re.sub(r"^\w, \w, ", "", text) if re.match(r"\w, \w, ", text) else ""
    text = _before_hole(text.removesuffix("."))
    if len(text) < 3:
        return None
    return shortened(_STRAY_STOP.sub(",", re.sub(r" +(?=[,.])| (?= )", "", text)))


def shortened(text: str) -> str:
    """Drops asides first, then the last clauses, and cuts inside a clause only as a last resort."""
    if len(text) >= LONGEST:
        text = _ASIDE.sub("", text)
    if len(text) < LONGEST:
        return _sentence(text)
    if head := first_clauses(text, LONGEST) or _head(text, _CLAUSE, LONGEST):
        return _sentence(head)
    head = _head(text, _LINK, LONGEST) or text[: LONGEST - 1].rpartition(" ")[0]
    return _sentence(head.rstrip(",;: ") + "…")


def first_clauses(text: str, longest: int) -> str | None:
    """The sentence without its afterthoughts, if that makes it short enough."""
    head = _head(text, _AFTERTHOUGHT, longest)
    return _sentence(head) if head else None


def _head(text: str, boundary: re.Pattern[str], longest: int) -> str | None:
    """The longest opening of the text that ends at a boundary and stands by itself."""
    if suspended := _SUSPENDED.search(text):
        longest = min(longest, suspended.start())
    cuts = (cut.start() for cut in boundary.finditer(text, _SHORTEST_CUT))
    heads = [text[:cut] for cut in cuts if cut < longest]
    return next(filter(_is_whole, reversed(heads)), None)


def openings(sense: str) -> list[str]:
    """The sentences that the first clauses of a sense make, longest first."""
    heads = [sense[: cut.start()] for cut in _CLAUSE.finditer(sense, _SHORTEST_REMNANT)]
    return [_sentence(head) for head in reversed(heads) if _is_whole(head)]


def _before_hole(text: str) -> str:
    ends = [cut.start() for cut in _CLAUSE.finditer(text)]
    kept, start = "", 0
    for end in (*ends, len(text)):
        clause = text[start:end].lstrip(",;: ")
        if hole := _HOLE.search(clause):
            return kept if start else _before_link(clause[: hole.start() + 1])
        if _is_whole(text[:end]):
            kept = text[:end]
        start = end
    return text


def _before_link(broken: str) -> str:
    """What is sound of a first clause: all but its last complement, if that still says enough."""
    heads = (broken[: link.start()] for link in _LINK.finditer(broken, _SHORTEST_REMNANT))
    return next((head for head in reversed(list(heads)) if _is_whole(head)), "")


def _is_whole(head: str) -> bool:
    last_clause = _CLAUSE.split(head)[-1].strip()
    return head.count("«") == head.count("»") and not _UNFINISHED.search(last_clause)


def _sentence(text: str) -> str:
    text = text.rstrip(" ,;:-–—")
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "…", "!", "?")) else ".")
