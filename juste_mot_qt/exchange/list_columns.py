"""Works out what each column of a word list is for, from its title and from what it holds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise

from juste_mot_qt.exchange import house_terms as terms
from juste_mot_qt.exchange.house_files import RulingError, could_be_spelling
from juste_mot_qt.exchange.house_terms import NOTHING, FileColumn, Meaning
from juste_mot_qt.exchange.list_questions import Questions, meaning_options
from juste_mot_qt.exchange.list_signs import without_bullet
from juste_mot_qt.exchange.tables import TableRow, quote
from juste_mot_qt.exchange.workbook_size import column_letters
from juste_mot_qt.language import tr
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import fold, letters_of
from juste_mot_qt.words.lexicon import Lexicon

_CELLS_SAMPLED = 200
_ACCEPTED, _STRUCK = Meaning(accepted=True), Meaning(accepted=False)


class Use(Enum):
    """What is done with a column.

    Its title applies where it has a tick or, if ``FILLED``, any text. Values speak for themselves.
    """

    WORDS = "words"
    TICKS = "ticks"
    FILLED = "filled"
    VALUES = "values"
    LANGUAGES = "languages"
    IGNORED = "ignored"


@dataclass(frozen=True)
class ListColumn:
    """A column of a word list, with a ``sample`` of its filled cells.

    ``meaning`` is what its title says of its words or its ticks, and ``blank`` what an empty cell
    says. With ``ditto``, an empty cell repeats the one above.
    """

    index: int
    title: str
    sample: tuple[str, ...]
    has_blanks: bool
    use: Use = Use.IGNORED
    meaning: Meaning = NOTHING
    blank: Meaning | None = NOTHING
    cross: bool = True
    ditto: bool = False

    @property
    def name(self) -> str:
        """Its title, or else its letter and its first cell."""
        return quote(self.title or f"{column_letters(self.index)} ({self.sample[0][:20]}…)")

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in self.sample) / len(self.sample)

    def read(self, cell: str) -> Meaning:
        """What a cell of ticks or values says of its row's words."""
        if not cell:
            if self.blank is None:
                raise RulingError(tr("It is not ticked."))
            return self.blank
        if self.use is Use.FILLED:
            return self.meaning
        answer = self.cross if terms.is_cross(cell) else terms.answer_of(cell)
        if self.use is Use.TICKS and answer is not None:
            if answer:
                return self.meaning
            if self.meaning.accepted is None:
                return NOTHING
            return Meaning(accepted=not self.meaning.accepted)
        column = terms.column_of(self.title)
        if column is FileColumn.RULING and cell.isdigit() and answer is not None:
            return Meaning(accepted=answer)
        if value := terms.value_of(cell):
            return value
        if column is FileColumn.KIND:
            if terms.is_part_of_speech(cell):
                return Meaning(WordKind.WORD)
            text = tr("“{text}” is not a list: write “word”, “animal” or “city”.")
        elif column is FileColumn.RULING or self.meaning.accepted is not None:
            if cell in "✗✘❌":
                return _STRUCK
            text = tr("“{text}” is not a ruling: write “accepted” or “struck”.")
        else:
            text = tr("“{text}” is neither a list nor a ruling. Write one word on each line.")
        raise RulingError(text.format(text=quote(cell)))


def sample_columns(titles: Sequence[str], rows: Sequence[TableRow]) -> list[ListColumn]:
    """The columns that hold anything, with no use yet."""
    cells: dict[int, list[str]] = {}
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell:
                cells.setdefault(index, []).append(cell)
    return [
        ListColumn(
            index,
            titles[index] if index < len(titles) else "",
            tuple(filled[:: len(filled) // _CELLS_SAMPLED + 1]),
            has_blanks=len(filled) < len(rows),
        )
        for index, filled in sorted(cells.items())
    ]


def side_by_side(columns: list[ListColumn]) -> list[list[ListColumn]]:
    """The columns in groups, where the same titles come again: “mot, décision, mot, décision”."""
    groups: list[list[ListColumn]] = []
    for column in columns:
        if not groups or (column.title and fold(column.title) == fold(groups[0][0].title)):
            groups.append([])
        groups[-1].append(column)
    return groups if all(len(group) > 1 for group in groups) else [columns]


class ColumnReader:
    """Gives each column of a table its use.

    ``kind`` is the list in force, and ``chosen`` the column that the player named for the words.
    """

    def __init__(
        self,
        rows: Sequence[TableRow],
        kind: WordKind,
        chosen: int | None,
        lexicon: Lexicon,
        questions: Questions,
    ) -> None:
        self._rows, self._kind, self._chosen = rows, kind, chosen
        self._lexicon, self._questions = lexicon, questions

    def assign(self, columns: list[ListColumn]) -> list[ListColumn]:
        words = self._word_columns(columns)
        others = [self._plain_use(each) for each in columns if each.index not in words]
        ruled = [each for each in others if _gives_rulings(each)]
        assigned = [
            replace(each, use=Use.WORDS, meaning=words[each.index])
            for each in columns
            if each.index in words
        ]
        for column in others:
            if _is_about_refusals(column) and all(each is column for each in ruled):
                column = self._ask_about_refusals(column)
            elif column.use is Use.IGNORED and not ruled:
                column = self._ask_if_it_rules(column, min(words, default=0))
            elif column.use is Use.TICKS and column.meaning.accepted:
                column = self._ask_about_unticked(column, alone=len(ruled) == 1)
            elif column.use is Use.VALUES:
                column = self._ask_about_blanks(column, min(words, default=0))
            assigned.append(column)
        return assigned

    def _holds_words(self, column: ListColumn) -> bool:
        def is_word(cell: str) -> bool:
            text = without_bullet(cell)
            kind = WordKind.CITY if text[:1].isupper() else self._kind
            return could_be_spelling(text, kind) and not terms.value_of(cell)

        return column.share(is_word) >= 0.4 and column.share(_is_ruling_or_mark) < 0.5

    def _word_columns(self, columns: list[ListColumn]) -> Mapping[int, Meaning]:
        """The columns of words, each with what its title says of them."""
        if chosen := [each for each in columns if each.index == self._chosen]:
            return _titled(chosen)
        headed = [each for each in columns if self._is_headed_list(each, columns)]
        names = [each for each in columns if terms.column_of(each.title) is FileColumn.NAME]
        unknown = [
            each
            for each in columns
            if each not in headed and not terms.column_of(each.title) and self._holds_words(each)
        ]
        if headed:
            if names and all(_names_a_list(each) and not _is_plural(each) for each in headed):
                return self._ask_which([*headed, *names])
            return {**self._further_lists(headed, unknown), **_titled(headed)}
        candidates = names + unknown
        if len(candidates) > 1 and self._share_a_row(candidates):
            return self._ask_which(sorted(candidates, key=self._listed_share, reverse=True))
        untold = [each for each in columns if not terms.column_of(each.title)]
        if not candidates and untold:
            candidates = [max(untold, key=lambda each: each.share(_is_plain_text))]
        return _titled(candidates)

    def _is_headed_list(self, column: ListColumn, columns: list[ListColumn]) -> bool:
        """Whether the title announces words, as “Refusés” does unless ticks come under it."""
        meaning = terms.value_of(column.title)
        if not meaning and terms.column_of(column.title) is not FileColumn.SPELLING:
            return False
        if not meaning or meaning == Meaning(WordKind.WORD):
            others = [each for each in columns if terms.column_of(each.title) is FileColumn.NAME]
            return not others or column.share(terms.is_mark) < 1
        if column.share(_is_ruling_or_mark) >= 0.5:
            return False
        beside_words = any(
            terms.meaning_of(each.title) == (WordKind.WORD, None) for each in columns
        )
        return bool(meaning.kind) or _is_plural(column) or not beside_words

    def _further_lists(
        self, headed: list[ListColumn], unknown: list[ListColumn]
    ) -> dict[int, Meaning]:
        """Beside “Mots” and “Villes”, a column called “Oiseaux” may be one more list."""
        found = {}
        for column in unknown:
            phrase = terms.phrase_of(column.title)
            if phrase or (column.title and (len(headed) > 1 or _is_plural(headed[0]))):
                options: list[tuple[str, Meaning | None]] = [
                    *meaning_options(phrase.meaning if phrase else NOTHING)
                ]
                options.insert(len(options) if phrase else 0, (tr("Nothing to import"), None))
                text = tr("What is in the column “{title}”?").format(title=column.name)
                if meaning := self._questions.ask(text, options):
                    found[column.index] = meaning
        return found

    def _share_a_row(self, columns: list[ListColumn]) -> bool:
        """If they never do, they are one list that is indented here and there."""
        return any(each.title for each in columns) or any(
            sum(bool(row.cell(each.index)) for each in columns) > 1 for row in self._rows
        )

    def _listed_share(self, column: ListColumn) -> float:
        """How much the column looks like the list in force. Names of people are capitalised."""
        listed = column.share(lambda cell: self._lexicon.holds(letters_of(cell), self._kind))
        return listed + (self._kind is not WordKind.CITY) * 2 * column.share(str.islower)

    def _ask_which(self, columns: list[ListColumn]) -> Mapping[int, Meaning]:
        options = [(each.name, [each]) for each in columns]
        untitled = not any(each.title for each in columns)
        running_text = untitled and (
            len(self._rows) == 1 or len(columns) > 2 or any(each.has_blanks for each in columns)
        )
        options.insert(0 if running_text else len(options), (tr("All of them"), columns))
        names = ", ".join(each.name for each in sorted(columns, key=lambda each: each.index)[:4])
        text = tr("Which column holds the words: {columns}?")
        return _titled(
            self._questions.ask(text.format(columns=names + "…" * (len(columns) > 4)), options)
        )

    def _plain_use(self, column: ListColumn) -> ListColumn:
        """The use of a column that holds no words, as far as it needs no question."""
        named, meaning = terms.column_of(column.title), terms.value_of(column.title)
        if named in (FileColumn.KIND, FileColumn.RULING):
            return replace(column, use=Use.VALUES)
        if named is FileColumn.LANGUAGE and column.share(terms.language_of):
            return replace(column, use=Use.LANGUAGES)
        if meaning and (column.share(_is_ruling_or_mark) >= 0.5 or self._chosen is None):
            if meaning.kind and column.share(_is_ruling_or_mark) < 0.5:
                return column
            return replace(column, use=Use.TICKS, meaning=meaning)
        # Under a title that we do not know, “oui” may answer any question.
        speaks = terms.meaning_of if column.title else terms.value_of
        if named is None and column.share(speaks) >= 0.5:
            return replace(column, use=Use.VALUES)
        return column

    def _ask_if_it_rules(self, column: ListColumn, words_at: int) -> ListColumn:
        """Ticks under an unknown title, or a “refusé” among remarks, must not pass unseen."""
        numbering = column.index < words_at and set(column.sample) == {"1"}
        remarks = terms.column_of(column.title) is not None
        if column.share(terms.is_mark) == 1 and not remarks and not numbering:
            ticks = replace(column, use=Use.TICKS)
            return self._questions.ask(
                tr("What does a tick or a yes mean in the column “{title}”?").format(
                    title=column.name
                ),
                [
                    (tr("Nothing: ignore the column"), column),
                    (tr("The word is struck"), replace(ticks, meaning=_STRUCK)),
                    (tr("Only those are accepted"), replace(ticks, meaning=_ACCEPTED, blank=None)),
                    (
                        tr("Accepted, and the others struck"),
                        replace(ticks, meaning=_ACCEPTED, blank=_STRUCK),
                    ),
                ],
            )
        if column.share(_speaks_of_striking) and not terms.value_of(column.title):
            return self._questions.ask(
                tr("Does the column “{title}” say whether a word is accepted?").format(
                    title=column.name
                ),
                [
                    (tr("Yes, follow it"), replace(column, use=Use.VALUES)),
                    (tr("No, ignore it"), column),
                ],
            )
        return column

    def _ask_about_refusals(self, column: ListColumn) -> ListColumn:
        text = tr("Is a word struck where the column “{title}” is filled in?")
        options = [
            (tr("The word is struck"), replace(column, use=Use.FILLED, meaning=_STRUCK)),
            (tr("No, ignore it"), replace(column, use=Use.IGNORED)),
        ]
        return self._questions.ask(text.format(title=column.name), options)

    def _ask_about_unticked(self, column: ListColumn, alone: bool) -> ListColumn:
        """Under “accepté”, a cross may be a tick or a refusal, and a blank may be anything."""
        answers = set(map(terms.answer_of, column.sample))
        if column.share(terms.is_cross) and True in answers:
            column = replace(column, cross=False)
            if column.share(lambda cell: fold(cell) == "X"):
                text = tr("What does a cross mean in the column “{title}”?")
                options = [(tr("The word is struck"), False), (tr("The word is accepted"), True)]
                cross = self._questions.ask(text.format(title=column.name), options)
                column = replace(column, cross=cross)
        if not column.has_blanks or not alone:
            return column
        blanks: list[tuple[str, Meaning | None]] = [
            (tr("Leave the word out"), None),
            (tr("The word is struck"), _STRUCK),
            (tr("The word is accepted"), _ACCEPTED),
        ]
        text = tr("What does an empty cell mean in the column “{title}”?")
        return replace(column, blank=self._questions.ask(text.format(title=column.name), blanks))

    def _ask_about_blanks(self, column: ListColumn, words_at: int) -> ListColumn:
        """People write “Animaux” once, beside the first of the animals."""
        leads = column.index < words_at or column.share(_is_plural_cell)
        repeats = any(first == second for first, second in pairwise(column.sample))
        if not column.has_blanks or not leads or repeats or not self._rows[0].cell(column.index):
            return column
        text = tr("What does an empty cell mean in the column “{title}”?")
        options = [(tr("The same as above"), True), (tr("Nothing special"), False)]
        return replace(column, ditto=self._questions.ask(text.format(title=column.name), options))


def _titled(columns: list[ListColumn]) -> dict[int, Meaning]:
    return {each.index: terms.value_of(each.title) or NOTHING for each in columns}


def _names_a_list(column: ListColumn) -> bool:
    meaning = terms.meaning_of(column.title)
    return meaning is not None and meaning.kind in (WordKind.ANIMAL, WordKind.CITY)


def _is_plural(column: ListColumn) -> bool:
    return _is_plural_cell(column.title)


def _is_plural_cell(cell: str) -> bool:
    phrase = terms.phrase_of(cell)
    return phrase is not None and phrase.plural


def _is_plain_text(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not terms.value_of(cell)


def _is_ruling_or_mark(cell: str) -> bool:
    return terms.is_mark(cell) or (terms.meaning_of(cell) or NOTHING).accepted is not None


def _speaks_of_striking(cell: str) -> bool:
    phrase = terms.phrase_of(cell)
    return phrase is not None and phrase.meaning.accepted is False


def _is_about_refusals(column: ListColumn) -> bool:
    """As are “Refusé par” and “Date du refus”, which hold neither ticks nor rulings."""
    return _speaks_of_striking(column.title) and not column.share(_is_ruling_or_mark)


def _gives_rulings(column: ListColumn) -> bool:
    if column.use is Use.TICKS:
        return column.meaning.accepted is not None
    return column.use is Use.VALUES and column.share(_is_ruling_or_mark) > 0
