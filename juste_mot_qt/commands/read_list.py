"""The ``read-list`` command: what importing a file would do."""

import json
from argparse import Namespace

from juste_mot_qt.exchange.text_files import quote
from juste_mot_qt.exchange.user_files import read_limited
from juste_mot_qt.exchange.word_lists.grid import LIST_LIMIT
from juste_mot_qt.exchange.word_lists.reading import ListChoices, ListReading, open_list, read_list
from juste_mot_qt.language import tr
from juste_mot_qt.wording import dotted, kind_name
from juste_mot_qt.words.vocabulary import TableVocabulary


def answer_read_list(arguments: Namespace, vocabulary: TableVocabulary) -> int:
    grid = open_list(read_limited(arguments.file, LIST_LIMIT))
    reading = read_list(grid, vocabulary, ListChoices(arguments.kind)).finish()
    if arguments.json:
        print(json.dumps(_as_json(reading), ensure_ascii=False))
    else:
        _print_for_people(reading)
    return 0


def _as_json(reading: ListReading) -> dict[str, object]:
    return {
        "rulings": [
            {
                "word": ruling.spelling,
                "kind": ruling.kind.value,
                "accepted": ruling.accepted,
                "new": ruling in reading.changes,
            }
            for ruling in reading.rulings
        ],
        "skipped": [
            {"line": line.number, "reason": line.reason}
            | ({"sheet": line.sheet} if line.sheet else {})
            for line in reading.skipped
        ],
        "unclear": [question.text for _, question in reading.questions],
        "ignored": list(reading.ignored),
    }


def _print_for_people(reading: ListReading) -> None:
    for ruling in reading.changes:
        verdict = tr("Accepted") if ruling.accepted else tr("Struck")
        print(f"{ruling.spelling} [{kind_name(ruling.kind).lower()}, {verdict.lower()}]")
    print(reading.summary)
    for line in reading.skipped:
        place = dotted((quote(line.sheet), tr("Line {line}").format(line=line.number)))
        print(f"{place} ({line.text}) — {line.reason}")
    for text in reading.ignored:
        print(text)
    for _, question in reading.questions:
        text = tr("{question} Read here as: {answer}")
        print(text.format(question=question.text, answer=question.options[0]))
