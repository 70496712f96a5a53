"""One page of a word list, read under what a person has said of it."""

import re
from collections.abc import Iterator
from functools import partial

from juste_mot_qt.exchange.house_files import RulingError
from juste_mot_qt.exchange.text_files import quote
from juste_mot_qt.exchange.word_lists import terms
from juste_mot_qt.exchange.word_lists.columns import Columns, read_columns, said_by
from juste_mot_qt.exchange.word_lists.entries import Doubt, ListedWord, entries_in
from juste_mot_qt.exchange.word_lists.grid import Grid, ListPage, ListRow
from juste_mot_qt.exchange.word_lists.questions import (
    Asker,
    Holds,
    PageChoices,
    Question,
    meaning_options,
)
from juste_mot_qt.exchange.word_lists.sections import ListSections
from juste_mot_qt.exchange.word_lists.terms import UNSAID, ColumnUse, Meaning
from juste_mot_qt.exchange.word_lists.titles import Line, TitleFinder
from juste_mot_qt.language import ORIGINAL_WORD_LANGUAGE, tr
from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.wording import words_name
from juste_mot_qt.words.house import Ruling
from juste_mot_qt.words.vocabulary import TableVocabulary

# What became of an entry: a ruling, or the reason why it gave none.
Outcome = Ruling | str
_UNNAMED = re.compile(r"LISTE? ?\d*")


class PageReading:
    """``outcomes`` has a list for each row, once ``read`` has run. A page may be ``left_out``.

    ``kind`` is the list that words go in where none is named.
    """

    def __init__(
        self,
        grid: Grid,
        page: ListPage,
        kind: WordKind,
        choices: PageChoices,
        vocabulary: TableVocabulary,
    ) -> None:
        self.page, self.outcomes = page, list[list[Outcome]]()
        self._choices, self._language = choices, vocabulary.language.code
        self._asker, self._about_page = Asker(choices), Asker(choices)
        self.columns = read_columns(page.rows, choices, self._asker)
        named = self._named(grid, kind)
        self.left_out = named is None
        usual = (named or UNSAID).over(Meaning(kind, True))
        marks = TitleFinder(page.rows, self.columns, usual, vocabulary.lexicon, self._asker).marks()
        # Alone, “mots” is the plain title of any list. Beside “villes” it names one.
        titles = [mark.meaning for mark in marks] + [each.meaning for each in self.columns.holds]
        titles += [terms.title_of(each.name) or UNSAID for each in grid.pages]
        others = any(each.kind not in (None, WordKind.WORD) for each in titles)
        titled = partial(_with_words_as, WordKind.WORD if others else kind)
        self._usual = usual if "page" in choices.answers else titled(usual)
        marks = [mark._replace(meaning=titled(mark.meaning)) for mark in marks]
        self._sections = ListSections(page.rows, marks, self._usual, self._asker)
        self.titles = self._sections.titles | {*self.columns.title_rows}
        self._inline = {mark.row for mark in marks if mark.line is Line.INLINE}
        self._words = [
            (at, each.meaning if at in choices.columns else titled(each.meaning))
            for at, each in enumerate(self.columns.holds)
            if each.use is ColumnUse.WORDS
        ]
        self._values = self.columns.used_for(ColumnUse.KIND, ColumnUse.RULING, ColumnUse.TICKS)
        self._languages = self.columns.used_for(ColumnUse.LANGUAGE)
        self._doubts: dict[Doubt, list[int]] = {}

    @property
    def questions(self) -> list[Question]:
        return self._about_page.open + ([] if self.left_out else self._asker.open)

    @property
    def holds(self) -> list[Holds]:
        """What each column is taken to hold. One of words always names its list."""
        named = {at: each.over(Meaning(self._usual.kind)) for at, each in self._words}
        return [
            e._replace(meaning=named.get(at, e.meaning)) for at, e in enumerate(self.columns.holds)
        ]

    @property
    def skipped(self) -> int:
        """How many rows have an entry that gave no ruling."""
        rows = () if self.left_out else enumerate(self.outcomes)
        return sum(at not in self.titles and str in map(type, each) for at, each in rows)

    def read(self) -> Iterator[None]:
        """Yields after each row."""
        for at, row in enumerate(self.page.rows):
            self.outcomes.append(self._read_row(at, row))
            yield
        for doubt, rows in self._doubts.items():
            text = _doubt_text(doubt).format(text=quote(self.page.rows[rows[0]].text))
            options = {tr("Read them as shown"): False, tr("Leave them out"): True}
            if self._asker.ask(doubt.value, text, rows, options):
                for at in rows:
                    self.outcomes[at] = [tr("Left out.")]

    def _named(self, grid: Grid, kind: WordKind) -> Meaning | None:
        """What the page as a whole holds, or None if it is not to be read."""
        page, columns, every = self.page, self.columns, range(len(self.page.rows))
        if page.hidden:
            return None
        if _is_old_export(page, columns) and self._language != ORIGINAL_WORD_LANGUAGE:
            text = tr("This looks like an export of French words. Add them to “{words}”?")
            options = {tr("Leave them out"): None, tr("Yes"): UNSAID}
            return self._about_page.ask(
                "page", text.format(words=words_name(self._language)), every, options
            )
        if grid.crossed_out:
            text = tr("The import cannot see which words are crossed out. Read them all the same?")
            self._about_page.ask("crossed", text, every, {tr("Yes, like any other text"): None})
        if (named := terms.title_of(page.name)) is not None:
            return named
        several = sum(not each.hidden for each in grid.pages) > 1
        doubtful = terms.mentions_a_title(page.name) and not _UNNAMED.fullmatch(
            terms.key_of(page.name)
        )
        if not (several or doubtful) or (
            columns.used_for(ColumnUse.KIND) and columns.used_for(ColumnUse.RULING)
        ):
            return UNSAID
        text = tr("What is on the sheet “{name}”?").format(name=quote(page.name))
        return self._about_page.ask("page", text, every, meaning_options(Meaning(kind, True)))

    def _read_row(self, at: int, row: ListRow) -> list[Outcome]:
        chosen, section = self._choices.rows.get(at, UNSAID), self._sections.meanings[at]
        if chosen is None or (chosen == UNSAID and (section is None or self.left_out)):
            return [tr("Left out.")]
        if at in self.titles and chosen == UNSAID:
            return [tr("Taken as a title.")]
        under = (section or UNSAID).over(self._usual)
        try:
            said = chosen.over(self._said_by(row, chosen))
        except RulingError as error:
            return [str(error)]
        outcomes: list[Outcome] = []
        for entry, titled in self._entries(at, row):
            if entry.doubt:
                self._doubts.setdefault(entry.doubt, []).append(at)
            try:
                outcomes.append(entry.ruling(said.over(entry.said).over(titled).over(under)))
            except RulingError as error:
                outcomes.append(str(error))
        return outcomes or [tr("There is nothing in the column of words.")]

    def _entries(self, at: int, row: ListRow) -> list[tuple[ListedWord, Meaning]]:
        """Each entry of a row, with what its column's title says of it."""
        if at in self._inline:
            cells = re.split("[,;]", row.text.partition(":")[2])
            return [(entry, UNSAID) for cell in cells for entry in entries_in(cell)]
        return [(e, titled) for index, titled in self._words for e in entries_in(row.cell(index))]

    def _said_by(self, row: ListRow, chosen: Meaning) -> Meaning:
        """What a row's other cells say. Raises RulingError if they keep it from being read."""
        for index in self._languages:
            if (language := terms.language_of(row.cell(index))) not in (None, self._language):
                raise RulingError(
                    tr("It belongs in “{words}”.").format(words=words_name(language or ""))
                )
        said, otherwise = UNSAID, UNSAID
        for index in self._values:
            if found := said_by(self.columns.holds[index], row.cell(index)):
                if said.over(found[0]) != found[0].over(said) and chosen.accepted is None:
                    raise RulingError(tr("Its cells contradict each other."))
                said, otherwise = said.over(found[0]), otherwise.over(found[1])
            elif chosen == UNSAID:
                text = tr("“{text}” is no list or ruling that the game knows.")
                raise RulingError(text.format(text=quote(row.cell(index))))
        return said.over(otherwise)


def _with_words_as(plain: WordKind, meaning: Meaning) -> Meaning:
    return meaning._replace(kind=plain) if meaning.kind is WordKind.WORD else meaning


def _is_old_export(page: ListPage, columns: Columns) -> bool:
    """1.0 and 1.1 named the language of an export only if it was not French."""
    titles = [page.rows[at].cells for at in columns.title_rows]
    return titles == [terms.EXPORTED[ORIGINAL_WORD_LANGUAGE][0][:3]]


def _doubt_text(doubt: Doubt) -> str:
    return {
        Doubt.NOTE: tr("Some words have a note, as in “{text}”. Such notes are not read."),
        Doubt.PLUS: tr("Some words have a sign, as in “{text}”. Plus and minus are not read."),
        Doubt.LINES: tr("Some cells have several lines, as in “{text}”. Each is taken for a word."),
        Doubt.ACCENTS: tr("The accents of “{text}” look wrong. Try another encoding."),
    }[doubt]
