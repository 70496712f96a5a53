"""Chooses, among a word's senses, the one that a family should read."""

import re
from collections.abc import Iterator, Mapping

from juste_mot_qt.words.folding import fold
from tools.definitions.choices import Choices
from tools.definitions.fr.plain import plain
from tools.definitions.fr.repair import openings, repaired, shortened
from tools.definitions.glosses import Glosses
from tools.wordlists.offensive import Offence, OffensiveWords
from tools.wordlists.plain_lists import ListError

_REFERENCE = re.compile(
    r"(?:(?:Variante|Orthographe|Graphie|Synonyme|Autre (?:orthographe|graphie|forme|nom)"
    r"|(?:Ancienne|Mauvaise|Nouvelle) (?:orthographe|graphie|forme)|Féminin|Masculin|Pluriel"
    r"|Singulier|Participe (?:passé|présent)|\w+ personne du (?:singulier|pluriel)"
    r"|Forme (?:ancienne|courte|féminine|masculine|abrégée|conjuguée|élidée|pronominale|vieillie)"
    r"|Abréviation|Apocope|Aphérèse)\b.*?"
    r"(?: du (?:mot|verbe|nom) | de l’adjectif | de la | de l’| du | de | d’)|Voir )"
    r"(?!l’orthographe|1990)(?:« )?(?P<word>[\w’ -]+?)(?: »)?(?:\.$| ?[,;:(] ?(?P<rest>.*))"
)
_GRAMMAR_ONLY = re.compile(
    r"(?:Variante (?:ortho|typo|graph)|Pluriel d|Féminin (?:d|sing|plur)|Masculin (?:d|sing|plur)"
    r"|Participe (?:passé|présent)|\w+ personne du (?:sing|plur)|Voir \w+\.|Définition manquante"
    r"|(?:Autre|Ancienne|Mauvaise) (?:orthographe|graphie)|Orthographe |Singulier d"
    r"|Variante d(?:e |’|u mot )\S+$)"
)
_PHRASE_ONLY = re.compile(
    r".{0,40}\b(?:[uU]tilisé|[uU]sité|[eE]mployé|s’emploie|s’utilise|n’existe)e?\b.{0,25}"
    r"\bdans (?:la locution(?: [a-z]+(?:ale|ive))? |l’expression )?(?:« )?([\w’ -]+?)(?: »)?\.",
    re.IGNORECASE,
)
_BARE_ACTION = re.compile(
    r"((?:Action|Fait) d(?:e |’)(?:se |s’)?(\w+))(?:,? (?:; )?(?:ou |et )?(?:le |son )?résultat"
    r"(?: de cette action)?)?\."
)
# Ways of describing an obscenity or a slur without using one.
_INDECENT = re.compile(
    r"\b(?:fai\w+ l’amour|acte (?:charnel|vénérien)|(?:plaisirs?|désirs?|rapports?|relations?"
    r"|commerce|union|amour) (?:charnel|de la chair|physique|intime)|charnellement|coucher avec"
    r"|(?:parties|organes?) (?:génita|viril|honteu|intime)|membre viril|en érection|maison (?:close"
    r"|de (?:passe|tolérance))|(?:femme|fille)s? (?:facile|légère|galante|publique|entretenue"
    r"|débauchée|de joie|de mauvaise|(?:de|aux) mœurs|de petite vertu)|mœurs (?:légères|faciles)"
    r"|(?:terme|nom|surnom|mot|appellation|qualificatif|désignation|sobriquet)\b[^,;]{0,30}"
    r"(?:injur|insult|péjorati|mépris|racis|vulgaire pour|grossier)|(?:injure|insulte) (?:racis"
    r"|homoph|sexis|antisém|envers|désign|adress|pour|à l’)"
    r"|races? (?:noire|jaune|blanche|inférieure)|peuplades? sauvage|peuples? sauvage|efféminé)",
    re.IGNORECASE,
)
# Usage labels are gone from the extract. Past the first sense, these openings are nearly all slang.
_SLANG = re.compile(
    r"(?:Homosexuel|Lesbienne|Arabe|Juif|Juive|Noire?\b|Maghrébin|Allemand|Asiatique|Gitan|Seins?\b"
    r"|Fesses?\b|Postérieur|Derrière\.|Érection|Jouir|Posséder|Femme\b|Fille\b|Injure|Insulte)"
)
_INFINITIVE = re.compile(r"(?:Se |S’)?\w+(?:er|ir|re)\b")
_GENDER = re.compile(r"(?:de genre ou )?(?:de|du) sexe (masculin|féminin)")
# The source lists senses from the oldest; these yield to any other.
_REMOTE = re.compile(
    r"Autrefois|Anciennement|Chez les (?:[aA]nciens|Romains|Grecs)|Dans l’(?:Antiquité|ancienne)"
    r"|Sous l’Ancien Régime|Meuble (?:repr|d’arm|hérald)|.*\b(?:armoiries|héraldique|l’écu)\b"
    r"|(?:Symbole|Code) (?:du|de|ISO)|Langue .*(?:Papouasie|code ISO)|Prénom [mf]|Nom de famille"
)
_DEEPEST_REFERENCE = 3


class Meanings:
    """The senses of each word, repaired and ranked.

    The project's own choices come first, then the others in the source's order.
    """

    def __init__(
        self,
        glosses: Glosses,
        choices: Choices,
        offensive: OffensiveWords,
        usual_spellings: Mapping[str, str],
    ) -> None:
        self._usual_spellings = usual_spellings
        self._glosses, self._choices, self._offensive = glosses, choices, offensive
        self._respelled: dict[str, list[str]] = {}
        for word in glosses.headwords:
            self._respelled.setdefault(_skeleton(word), []).append(word)

    def of(self, word: str, asked: bool = False, depth: int = 0) -> Iterator[str]:
        """``asked`` lets in what is adult, never a slur or an obscenity."""
        yield from self.chosen(word, self._choices.get(word, []), asked)
        remote = []
        for headword in self._headwords(word):
            for rank, raw in enumerate(self._glosses.senses(headword)):
                sense = self._fit_part(self._resolved(raw, asked, depth), asked)
                if sense and not (rank and _SLANG.match(sense)):
                    if _REMOTE.match(sense):
                        remote.append(sense)
                    else:
                        yield sense
        yield from remote

    def chosen(self, word: str, choices: list[int | str], asked: bool = False) -> Iterator[str]:
        senses = self._glosses.senses(word)
        for choice in choices:
            if isinstance(choice, int) and not 1 <= choice <= len(senses):
                raise ListError(f"{word!r} has {len(senses)} senses: there is no sense {choice}")
            sense = (
                self._resolved(senses[choice - 1], asked, 0) if isinstance(choice, int) else choice
            )
            if fit := self._fit_part(sense, asked):
                yield fit

    def is_fit(self, sense: str, asked: bool) -> bool:
        offences = self._offensive.offences_in(sense)
        return offences <= {Offence.ADULT} if asked else not (offences or _INDECENT.search(sense))

    def _fit_part(self, sense: str | None, asked: bool) -> str | None:
        """The sense, or its first clauses when only a later detail is unfit."""
        if sense is None or self.is_fit(sense, asked):
            return sense
        return next((head for head in openings(sense) if self.is_fit(head, asked)), None)

    def _headwords(self, word: str) -> list[str]:
        """The word, its pronominal verb, then the same word in another spelling."""
        if self._glosses.senses(word):
            others = [word.replace("œ", "oe")] if "œ" in word else []
        else:
            others = self._respelled.get(_skeleton(word), [])
        return [word, f"se {word}", f"s’{word}", *others]

    def _resolved(self, raw: str, asked: bool, depth: int) -> str | None:
        sense = repaired(_GENDER.sub(r"de genre \1", raw))
        reference = _REFERENCE.fullmatch(sense) if sense else None
        if reference and depth < _DEEPEST_REFERENCE:
            word = reference["word"]
            if self._offensive.offences_in(word) - ({Offence.ADULT} if asked else set()):
                return None
            # What follows the reference says which sense is meant, unless it is a mere label.
            rest = (reference["rest"] or "").replace(")", "", "(" not in (reference["rest"] or ""))
            if len(rest.split()) > 3 and (explained := repaired(rest[0].upper() + rest[1:])):
                sense = explained
            elif meaning := next(self.of(word, asked, depth + 1), None):
                return meaning
        if sense and not depth:
            sense = self._spelled_out(sense, asked)
        if not sense or _GRAMMAR_ONLY.match(sense) or (reference and depth):
            return None
        return plain(sense, self._usual_spellings)

    def _spelled_out(self, sense: str, asked: bool) -> str:
        """A sense that only names a verb or a set phrase gets the meaning of that too."""
        if action := _BARE_ACTION.fullmatch(sense):
            opening, word = action[1], action[2]
        elif phrase := _PHRASE_ONLY.fullmatch(sense):
            opening, word = f"Dans « {phrase[1]} »", phrase[1]
        else:
            return sense
        meaning = next(self.of(word, asked, depth=1), None)
        if meaning is None or (action and not _INFINITIVE.match(meaning)):
            return sense
        return shortened(f"{opening} : {meaning[0].lower()}{meaning[1:]}")


def _skeleton(word: str) -> str:
    """What the 1990 spellings keep of the older ones. A final é is no matter of spelling."""
    return fold(word).replace("-", "").replace("'", "") + ("é" if word.endswith("é") else "")
