"""Two tables that differ only by a secret give the same views."""

from dataclasses import replace

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import MASK, screen_view
from juste_mot_qt.rules.categories import Classic
from juste_mot_qt.rules.moves import Declared
from juste_mot_qt.rules.sheet import Entry, Mark
from tests.play.sitting import MASKED, OPEN, PAPER, ROBOT
from tests.rules.playing import DICE, LOADED

both_ways = pytest.mark.parametrize("rules", [OPEN, MASKED, PAPER], ids=["open", "masked", "paper"])


def seen_by_tom(table):
    """The shared screen with the eye held down, and the second seat's own view."""
    return screen_view(table.table, peeking=True), table.seat(1)


@pytest.mark.parametrize("variant", [False, True])
@pytest.mark.parametrize("strict", [False, True])
def test_a_hidden_word_shows_nowhere_from_its_first_letter_to_the_reveal(sit, strict, variant):
    def story(word):
        table = sit("Léa", "Tom", rules=replace(MASKED, strict=strict, variant=variant))
        for length in range(1, 5):
            table.type(0, word[:length])
            yield table.screen, table.seat(1)
        for event in (
            *(events.TakeKeyboard(1), events.TakeKeyboard(0), events.Choose(0, Classic.FOUR)),
            *(events.TakeKeyboard(0), events.TakeKeyboard(1), events.Undo(), events.Pause()),
            *(events.Advance(), events.LeaveKeyboard(), events.Undo(), events.Redo()),
            events.EndSearch(),
        ):
            yield table.send(event), seen_by_tom(table)
        assert table.game.pending(0).word == word
        table = table.restarted()
        table.send(events.Advance())
        yield seen_by_tom(table)

    assert list(story("chat")) == list(story("tuer"))


def test_a_hidden_word_is_not_quoted_when_it_is_refused(sit):
    def refused(word):
        table = sit("Léa", "Tom", rules=MASKED)
        table.give(0, "4", word)
        assert table.seat(0).refusal.verdict.word == word
        in_cell = table.send(events.EditCell(table.key, 0, Classic.FOUR, word))
        return table.screen, table.seat(1), in_cell

    assert refused("tahc") == refused("reut")


def test_only_its_author_can_peek_at_a_hidden_draft(sit):
    table = sit("Léa", "Tom", rules=MASKED)
    table.type(0, "chat")
    assert (table.screen.entry.text, seen_by_tom(table)[0].entry.text) == (MASK * 4, "chat")
    table.send(events.TakeKeyboard(1), events.TakeKeyboard(0))
    for event in (events.Tick(), events.Undo(), events.Redo(), events.Tap(0, 4)):
        table.send(event)
        assert "chat" not in seen_by_tom(table)[0].entry.text


def test_under_a_mask_no_category_is_chosen_and_no_hint_is_spelled(sit):
    table = sit("Léa", "Tom", rules=MASKED)
    rival = table.seat(1)
    table.type(0, "chat")
    table.send(*[events.AskHint(0)] * 3)
    assert table.seat(0).hint.opening and table.seat(0).offer.best
    assert (table.screen.hint.opening, table.screen.entry.offer.best) == (None, None)
    assert table.seat(1) == rival


@both_ways
def test_a_robots_word_shows_nowhere(sit, rules):
    def story(word, points):
        table = sit("Léa", "Tom", ROBOT, rules=rules)
        entry = Entry(Classic.FOUR, Mark.JUDGED, word, word.upper(), points)
        table.table.evening.play(Declared(2, entry))
        for event in (events.Tick(), events.EndSearch(), events.TakeKeyboard(2), events.Pause()):
            yield table.send(event), seen_by_tom(table), table.seat(0), table.seat(2)

    assert list(story("chat", 9)) == list(story("tuer", 12))


@both_ways
def test_the_variants_number_face_shows_nowhere_until_it_is_thrown(sit, rules):
    dice, faces = replace(LOADED, numbers=DICE.numbers), set()

    def story(seed):
        table = sit("Léa", "Tom", rules=replace(rules, variant=True), dice=dice, seed=seed)
        for event in (
            *[events.AskHint(1)] * 3,
            *(events.EndSearch(), events.TakeKeyboard(1), events.Type(1, "rat")),
            *(events.Choose(1, Classic.ANIMAL), events.NoWord(0), events.Choose(0, Classic.CITY)),
        ):
            yield table.send(event), seen_by_tom(table), table.seat(0)
        assert table.step is Step.NUMBERS
        table.send(events.Advance())
        faces.add(table.screen.throw.numbers)

    first, *others = (list(story(seed)) for seed in range(4))
    assert others == [first] * 3 and len(faces) > 1


def test_the_seed_shows_nowhere(sit):
    def story(seed):
        table = sit("Léa", "Tom", seed=seed)
        yield seen_by_tom(table)
        table.play_to_the_end()
        yield seen_by_tom(table)

    assert list(story(1)) == list(story(2))


@both_ways
def test_a_pause_hides_the_letters(sit, rules):
    def paused(seed):
        table = sit("Léa", "Tom", rules=rules, dice=DICE, seed=seed)
        table.send(*[events.AskHint(1)] * 3)
        for place in range(3):
            table.send(events.Tap(1, place))
        searching = seen_by_tom(table)
        table.send(events.Pause())
        return searching, seen_by_tom(table), seen_by_tom(table.restarted())

    (first, *hidden), (second, *others) = paused(1), paused(2)
    assert first != second and hidden == others
