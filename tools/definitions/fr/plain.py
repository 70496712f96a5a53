"""Takes out of a whole sense what only a specialist wants: taxonomy, usage notes, afterthoughts."""

import re
from collections.abc import Mapping

from tools.definitions.fr.repair import first_clauses

_RAMBLING = 110

_CREATURE = (
    r"(?:(?:très )?(?:petite?|grande?|grosse|gros) )?(?:mammifère|oiseau|poisson|insecte|reptile"
    r"|serpent|lézard|mollusque|crustacé|amphibien|rongeur|ruminant|rapace|passereau|papillon|singe"
    r"|félin|antilope|araignée|plante|arbre|arbuste|arbrisseau|champignon)\b"
)
_RANK = r"(?:super-|sous-|infra-)?(?:famille|ordre|classe|tribu|embranchement)"
_TAXON = r"\w+(?:idés|inés|acées|idées|formes|ptères|podes|dactyles|idae|aceae)"
_SPECIES_OF = re.compile(rf"^(?:Espèce|Type) d(?:e |’)(?={_CREATURE})")
# Only right after the creature's name, and only when a description follows.
_TAXONOMY = re.compile(
    rf"^({_CREATURE}(?: \w+){{0,2}}?),? (?:de la |de l’|du ){_RANK} des {_TAXON}"
    r"(?=,? (?:qui|dont|à|aux?|vivant|originaire|cultivée?) )",
    re.IGNORECASE,
)
_LATIN_NAME = re.compile(
    r",? \([A-Z][a-z]+ [a-z]+\)(?=[,.])|,? de nom scientifique [A-Z][a-z]+(?: [a-z]+){1,2}(?=[,.])"
)
_ANATOMY = re.compile(
    r"(?<=\w) (?:digitigrade|plantigrade|périssodactyle|artiodactyle|conirostre|dentirostre"
    r"|téléostéen|actinoptérygien|acanthoptérygien|décapode|acéphale|lamellibranche|placentaire"
    r"|dicotylédone|monocotylédone)(?=[,.]| (?!et\b|ou\b))"
)
_USAGE_NOTE = re.compile(
    r" ?[;,] (?:(?:il |ce mot |ce terme )?(?:ne )?(?:se dit|s’emploie|s’utilise)|on dit)\b.*"
)
_WORD = re.compile(r"\b[a-zà-ÿœ]+\b")


def plain(sense: str, usual_spellings: Mapping[str, str]) -> str:
    """The sense as a family would say it, with each word in its usual spelling."""
    text = _SPECIES_OF.sub("", _LATIN_NAME.sub("", _USAGE_NOTE.sub(".", sense)))
    text = _TAXONOMY.sub(r"\1", _ANATOMY.sub("", text))
    text = _WORD.sub(lambda word: usual_spellings.get(word[0], word[0]), text)
    text = text[0].upper() + text[1:]
    return (first_clauses(text, _RAMBLING) or text) if len(text) > _RAMBLING else text
