"""Cuts the rows of a word list into tables and sections, by their titles and headings.

A title is a word too: “villes” is a heading in a family's list, and an entry in a Scrabble list.
What tells them apart is how the line stands among its neighbours. Where nothing does, it asks.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum

from juste_mot_qt.exchange import house_terms as terms
from juste_mot_qt.exchange.house_files import could_be_spelling
from juste_mot_qt.exchange.house_terms import NOTHING, FileColumn, Meaning
from juste_mot_qt.exchange.list_headers import Headers
from juste_mot_qt.exchange.list_questions import Questions, meaning_options
from juste_mot_qt.exchange.list_signs import BULLET, COMMENT, DECORATED, RULE, SIGN, split_note
from juste_mot_qt.exchange.tables import TableRow, quote
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import fold, letters_of
from juste_mot_qt.words.lexicon import Lexicon

_LONG_LIST = 200


@dataclass
class Section:
    """The rows under one heading. In an ``inline`` one, every cell is a word."""

    meaning: Meaning
    rows: list[TableRow] = field(default_factory=list)
    inline: bool = False


@dataclass
class ListTable:
    """The sections that share a row of titles, or that have none."""

    titles: tuple[str, ...] = ()
    sections: list[Section] = field(default_factory=list)


class _Line(Enum):
    """What a line is, if it is not a heading with a meaning."""

    ENTRY = "entry"
    TITLE = "title"
    UNWANTED_HEADING = "unwanted heading"


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


class Outline:
    """The tables of one page, and the rows that it ``left_out``, each with the reason.

    ``kind`` is the list chosen for the import, and ``named`` is what the page's name says.
    """

    def __init__(
        self,
        rows: list[TableRow],
        named: Meaning,
        kind: WordKind,
        lexicon: Lexicon,
        questions: Questions,
    ) -> None:
        self.tables = [ListTable(sections=[Section(named)])]
        self.left_out: list[tuple[TableRow, str]] = []
        self._rows, self._named, self._kind = rows, named, kind
        self._lexicon, self._questions = lexicon, questions
        self._headers = Headers(rows, questions)
        self._outer = self._heading = NOTHING
        self._heading_text = ""
        self._unwanted = self._any_entry = self._nested = False
        self._double_spaced = 3 * sum(row.spaced for row in rows) > 2 * len(rows)
        self._signed = any(row.cells[0].startswith("+") for row in rows[:_LONG_LIST])

    def read(self) -> Iterator[None]:
        """Yields at each row."""
        first_header = self._headers.first()
        for place, row in enumerate(self._rows):
            yield
            if place == first_header or (place > first_header and self._is_later_header(place)):
                self.tables.append(ListTable(row.cells, [Section(self._section.meaning)]))
            elif not row.text.isalpha() and all(map(RULE.fullmatch, row.filled)):
                continue
            else:
                self._read_row(place, above_header=place < first_header)

    @property
    def _section(self) -> Section:
        return self.tables[-1].sections[-1]

    def _is_later_header(self, place: int) -> bool:
        if len(self._rows[place].cells) < 2:
            return False
        under_heading = bool(self._heading_text) and not self._section.rows
        set_apart = under_heading or self._follows_break(place)
        return self._headers.is_later(place, self.tables[-1].titles, set_apart)

    def _read_row(self, place: int, above_header: bool) -> None:
        row = self._rows[place]
        if not row.text.isalpha() and not self.tables[-1].titles and not above_header:
            row = self._with_notes_apart(row)
            if self._read_inline(row):
                return
        filled = row.filled
        found: Meaning | _Line = _Line.ENTRY
        if row.text.startswith(COMMENT) and not self.tables[-1].titles:
            found = self._classify(place, row.text)
        elif len(filled) == 1:
            found = self._classify(place, filled[0], above_header)
        elif self._is_total(place) or self._is_subtitle(place):
            found = _Line.TITLE
        listed = self._departs(self._section.meaning) or (self._heading_text and row.text.islower())
        if found is _Line.ENTRY and above_header and not listed:
            found = _Line.TITLE
        if isinstance(found, Meaning):
            self._open_section(found, filled[0], self._follows_break(place))
        elif found is not _Line.ENTRY:
            self._unwanted |= found is _Line.UNWANTED_HEADING
            self.left_out.append((row, tr("Taken as a title.")))
        elif self._unwanted:
            self.left_out.append((row, tr("It is under a heading that is left out.")))
        else:
            self._section.rows.append(row)
            self._any_entry = True

    def _is_subtitle(self, place: int) -> bool:
        """A second row of titles, as “Mot, Qui” is under “Acceptés”."""
        under_titles = place > 0 and self._rows[place - 1].cells == self.tables[-1].titles
        return under_titles and self._headers.only_holds_titles(place)

    def _is_total(self, place: int) -> bool:
        first, *others = self._rows[place].filled
        is_last = 0 < place == len(self._rows) - 1
        return is_last and fold(first) == "TOTAL" and not any(map(terms.value_of, others))

    def _with_notes_apart(self, row: TableRow) -> TableRow:
        """Gives a cell of its own to what goes with a word: “✗ zut”, “dahu (animal)”."""
        first, *others = row.cells
        if first.startswith(COMMENT):
            return row
        if (sign := SIGN.match(first)) and (self._signed or sign[1] != "-"):
            first, others = first[sign.end() :], ["yes" if terms.answer_of(sign[1]) else "no"]
            others += row.cells[1:]
        if (parts := split_note(first)) and not self._is_qualified_heading(*parts):
            first, others = parts[0], [parts[1].removesuffix(")"), *others]
        return row._replace(cells=(first, *others))

    def _is_qualified_heading(self, start: str, rest: str) -> bool:
        """As are “Animaux (refusés)” and “Villes (12)”."""
        phrase = terms.phrase_of(start)
        return bool(phrase and phrase.plural and (rest.endswith(")") or terms.meaning_of(rest)))

    def _read_inline(self, row: TableRow) -> bool:
        """Reads a heading and its words from one line: “Animaux : dahu, yéti”."""
        first, *others = row.filled
        phrase = terms.phrase_of(first) if others else None
        if not phrase or not phrase.sure or not (phrase.plural or ":" in row.text):
            return False
        if any(map(terms.value_of, others)) or not any(map(could_be_spelling, others)):
            return False
        words = row._replace(cells=tuple(others))
        meaning = self._section.meaning
        inline = Section(phrase.meaning.over(meaning), [words], inline=True)
        self.tables[-1].sections += [inline, Section(meaning)]
        self._any_entry = True
        return True

    def _follows_break(self, place: int) -> bool:
        return self._rows[place].spaced and not self._double_spaced

    def _departs(self, meaning: Meaning) -> bool:
        """Whether words under this meaning are read otherwise than under no heading."""
        return meaning.accepted is False or meaning.kind not in (None, WordKind.WORD, self._kind)

    def _is_listed(self, text: str, kind: WordKind) -> bool:
        return self._lexicon.holds(letters_of(text), kind)

    def _is_city(self, text: str, phrase: terms.Phrase | None) -> bool:
        """“Cape Town” is no heading."""
        among_cities = (self._section.meaning.kind or self._kind) is WordKind.CITY
        if among_cities and phrase == (Meaning(WordKind.CITY), False, False):
            return could_be_spelling(text)
        return self._is_listed(text, WordKind.CITY)

    def _could_open_section(self, place: int, text: str) -> bool:
        """Whether the line comes first, or after a gap, or is cased as the last heading was."""
        if not self._section.rows or self._follows_break(place):
            return True
        if not self._heading_text or text.islower():
            return False
        return _case(self._heading_text) == _case(text) != _case(self._rows[place - 1].cells[-1])

    def _classify(self, place: int, text: str, above_header: bool = False) -> Meaning | _Line:
        """What a line of one cell is."""
        opens = self._could_open_section(place, text)
        if text.isalpha() and not opens and not terms.is_term(text):
            return _Line.ENTRY
        if place + 1 == len(self._rows):
            return self._classify_last(place, text)
        following = self._rows[place + 1].filled[0]
        marked = bool(DECORATED.fullmatch(text) or RULE.fullmatch(following))
        if not marked and BULLET.match(text) and not (opens and _is_plural_heading(text)):
            return _Line.ENTRY
        if opens and BULLET.match(following) and not _is_plural_heading(following):
            marked |= not BULLET.match(text)
        phrase = terms.phrase_of(text)
        if not phrase and (answer := terms.answer_of(text)) is not None and len(text) > 1:
            phrase = terms.Phrase(Meaning(accepted=answer), sure=True, plural=False)
        if not marked and " " in text and self._is_city(text, phrase):
            return _Line.ENTRY
        if phrase and phrase.sure:
            if marked or above_header or " " in text:
                return phrase.meaning
            return self._classify_term(place, text, phrase)
        if above_header and not (phrase and self._departs(phrase.meaning)):
            negative = terms.sounds_negative(text)
            return self._ask_heading(text, Meaning(accepted=False)) if negative else _Line.ENTRY
        if phrase and not marked and self._is_stray_line(place, text, phrase):
            return _Line.ENTRY
        if phrase and (marked or opens or phrase.plural):
            likely = Meaning(accepted=False) if terms.sounds_negative(text) else NOTHING
            return self._ask_heading(text, likely.over(phrase.meaning))
        if not self._any_entry and terms.column_of(text) and not self.tables[-1].titles:
            names_words = terms.column_of(text) is not FileColumn.REMARK
            if names_words and not self._in_sorted_run(place):
                return _Line.TITLE
        if marked or (opens and not self.tables[-1].titles):
            return self._classify_unknown(place, text, marked)
        return _Line.ENTRY

    def _is_stray_line(self, place: int, text: str, phrase: terms.Phrase) -> bool:
        """In a plain list, “mot clé” is a bad entry, although it holds the word of a heading."""
        if self._heading_text or not self._any_entry or " " not in text:
            return False
        if terms.sounds_negative(text) or (phrase.plural and self._follows_break(place)):
            return False
        if _case(text) != _case(self._rows[place - 1].filled[0]):
            return False
        return (text.islower() and not phrase.plural) or not self._departs(phrase.meaning)

    def _classify_last(self, place: int, text: str) -> Meaning | _Line:
        """The last line may be the heading of a section that is still empty."""
        empty_section = self._heading_text and self._rows[place].spaced and _is_plural_heading(text)
        return _Line.TITLE if empty_section or DECORATED.fullmatch(text) else _Line.ENTRY

    def _in_sorted_run(self, place: int) -> bool:
        """Whether the line has its alphabetical place beside a word that starts as it does."""
        run = [fold(row.filled[0]) for row in self._rows[max(0, place - 1) : place + 2]]
        word = fold(self._rows[place].filled[0])
        alike = any(word[:3] == other[:3] for other in run if other != word)
        return alike and run == sorted(run)

    def _classify_term(self, place: int, text: str, phrase: terms.Phrase) -> Meaning | _Line:
        """A bare “Villes” or “refusé”."""
        neighbours = [
            row.filled[0]
            for row in self._rows[max(0, place - 1) : place + 2]
            if row is not self._rows[place]
        ]
        stands_out = not text.islower() and any(_case(each) != _case(text) for each in neighbours)
        is_long = len(self._rows) > _LONG_LIST
        if not stands_out and self._in_sorted_run(place) and (is_long or place):
            return _Line.ENTRY
        at_top = not self._any_entry and not self._heading_text and not self.tables[-1].titles
        set_apart = at_top or self._follows_break(place)
        like_the_last = bool(self._heading_text) and _case(text) == _case(self._heading_text)
        if set_apart and (stands_out or phrase.plural or like_the_last or phrase.meaning.kind):
            return phrase.meaning
        if like_the_last and (stands_out or (phrase.plural and not is_long)):
            return phrase.meaning
        if stands_out and phrase.plural:
            return phrase.meaning
        ordinary = not phrase.plural and (phrase.meaning.kind or terms.answer_of(text) is not None)
        if not set_apart and not stands_out and (is_long or ordinary):
            return _Line.ENTRY
        if terms.answer_of(text) is not None and not stands_out:
            return _Line.ENTRY
        if at_top and not self._departs(phrase.meaning):
            return phrase.meaning
        question = tr("Is “{text}” a heading, or a word of the list?").format(text=quote(text))
        options: list[tuple[str, Meaning | _Line]] = [
            (tr("A heading"), phrase.meaning),
            (tr("A word of the list"), _Line.ENTRY),
        ]
        return self._questions.ask(question, options)

    def _classify_unknown(self, place: int, text: str, marked: bool) -> Meaning | _Line:
        """A line that means nothing to us, where a heading could stand."""
        meaning = self._section.meaning
        kind = meaning.kind or self._kind
        ends_section = bool(self._heading_text and self._section.rows)
        if " " in text and terms.sounds_negative(text):
            return self._ask_heading(text, Meaning(accepted=False))
        if text.startswith(COMMENT):
            doubtful = ends_section and self._follows_break(place) and self._departs(meaning)
            return self._ask_heading(text, NOTHING) if doubtful else _Line.TITLE
        following = self._rows[place + 1]
        if not self._any_entry and _is_plural_heading(following.filled[0]):
            if marked or not could_be_spelling(text, kind):
                return _Line.TITLE
            if not self._heading_text and not text.islower() and not self._is_listed(text, kind):
                question = tr("Is “{text}” a heading, or a word of the list?")
                options = [(tr("A heading"), _Line.TITLE), (tr("A word of the list"), _Line.ENTRY)]
                return self._questions.ask(question.format(text=quote(text)), options)
        if marked:
            is_title = not self._any_entry and not text.endswith(":") and " " in text
            return _Line.TITLE if is_title else self._ask_heading(text, NOTHING)
        if self._heading_text and not self._section.rows:
            return _Line.ENTRY
        if kind is not WordKind.WORD and self._is_listed(text, kind):
            return _Line.ENTRY
        if not could_be_spelling(text, kind):
            doubtful = ends_section and " " in text
            return self._ask_heading(text, NOTHING) if doubtful else _Line.ENTRY
        stands_out = not text.islower() and _case(text) != _case(following.filled[0])
        if ends_section:
            doubtful = stands_out or (_case(text) == _case(self._heading_text) != (True, False))
        elif self._any_entry or self._follows_break(place + 1):
            doubtful = stands_out or (not self._any_entry and " " in text)
        else:
            below = [row.filled[0] for row in self._rows[place + 1 : place + 3]]
            plural = text[-1] in "sxSX" and self._is_listed(text, WordKind.WORD)
            grouped = any(row.spaced for row in self._rows[1:_LONG_LIST])
            alone = len(below) > 1 and all(_case(each) != _case(text) for each in below)
            doubtful = stands_out and alone and (plural or (grouped and not self._double_spaced))
        return self._ask_heading(text, NOTHING) if doubtful else _Line.ENTRY

    def _ask_heading(self, text: str, likely: Meaning) -> Meaning | _Line:
        options: list[tuple[str, Meaning | _Line]] = [
            *meaning_options(likely.over(Meaning(self._kind))),
            (tr("Nothing to import"), _Line.UNWANTED_HEADING),
        ]
        options.insert(1, (tr("It is not a heading"), _Line.ENTRY))
        question = tr("What comes under “{text}”?").format(text=quote(text))
        return self._questions.ask(question, options)

    def _open_section(self, heading: Meaning, text: str, spaced: bool) -> None:
        """A heading right under another is a part of it, as are the like headings that follow."""
        last = self._heading
        inherited = Meaning(
            None if heading.kind else last.kind, last.accepted if heading.accepted is None else None
        )
        # Further down, a heading with a gap under it may only have no words yet.
        left_empty = spaced and self._any_entry and not self._nested
        if not self._section.rows and not self._unwanted and not left_empty:
            self._nested |= inherited != NOTHING
            self._outer = inherited.over(self._outer)
        elif (heading.kind and self._outer.kind) or None not in (
            heading.accepted,
            self._outer.accepted,
        ):
            self._outer = NOTHING
        elif self._outer == NOTHING and inherited == last and self._departs(last):
            question = tr("Is “{inner}” a part of “{outer}”?")
            self._outer = self._questions.ask(
                question.format(inner=quote(text), outer=quote(self._heading_text)),
                [(tr("No, it stands alone"), NOTHING), (tr("Yes, it is a part of it"), last)],
            )
        titles = [title for title in self.tables[-1].titles if title]
        if titles and self._section.rows and all(map(_is_plural_heading, titles)):
            self.tables.append(ListTable())
        self.tables[-1].sections.append(Section(heading.over(self._outer).over(self._named)))
        self._heading, self._heading_text, self._unwanted = heading, text, False


def _is_plural_heading(text: str) -> bool:
    phrase = terms.phrase_of(text)
    return bool(phrase and phrase.sure and phrase.plural)
