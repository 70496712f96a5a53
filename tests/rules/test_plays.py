import pytest

from juste_mot_qt.rules.categories import CATEGORIES, category_named
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.judge import Reason
from juste_mot_qt.rules.moves import IllegalMoveError
from juste_mot_qt.rules.plays import RefusedWordError, ruling
from juste_mot_qt.rules.setup import Level, Occasion, Player, Rules
from juste_mot_qt.rules.sheet import Mark
from tests.rules.playing import DICE, NOTHING, begin, declare, edit, move, play, throw

THROWN = throw(begin("Léa"))
STRICT = throw(begin("Léa", "Tom", rules=Rules(strict=True)))
CHAT = declare(THROWN, 0, "4", "chat")


def cell(history, category, seat=0):
    entry = history.game.sheets[seat].entry(category_named(category))
    return entry and (entry.word, entry.mark, entry.points)


def refusal(action, *arguments):
    with pytest.raises(RefusedWordError) as raised:
        action(*arguments)
    return raised.value


def ruled(history, accepted):
    return history.play(ruling(history.game, 0, 0, accepted))


@pytest.mark.parametrize(
    ("category", "word", "reason"),
    [
        ("3", "e4u", Reason.NOT_LETTERS),
        ("4", "l'eau", Reason.COMPOUND),
        ("city", "Les-Arcs", Reason.COMPOUND),
        ("3", "mer", Reason.NOT_ON_DICE),
        ("4", "tutu", Reason.NOT_ON_DICE),
        ("5", "chat", Reason.WRONG_LENGTH),
        ("long", "sauter", Reason.WRONG_LENGTH),
        ("colour", "a", Reason.WRONG_LENGTH),
        ("colour", "eau", Reason.MIXED_COLOURS),
    ],
)
def test_the_table_has_no_say_on_tiles_length_or_colours(category, word, reason):
    refused = refusal(declare, THROWN, 0, category, word)
    assert (refused.verdict.reason, refused.appeal) == (reason, None)


@pytest.mark.parametrize(
    ("category", "word", "reason", "points"),
    [
        ("5", "Arles", Reason.UNKNOWN_WORD, 13),
        ("animal", "eau", Reason.NOT_ANIMAL, 30),
        ("city", "La Hutre", Reason.NOT_CITY, 54),
    ],
)
def test_the_table_has_the_last_word_on_vocabulary(category, word, reason, points):
    refused = refusal(declare, THROWN, 0, category, word)
    disputed = THROWN.play(refused.appeal)
    assert (refused.verdict.reason, disputed.game.phase) == (reason, Phase.DISPUTE)
    with pytest.raises(IllegalMoveError, match="wrong-moment"):
        throw(disputed)
    assert cell(ruled(disputed, True), category) == (word, Mark.ACCEPTED, points)
    assert cell(ruled(disputed, False), category) == (word, Mark.STRUCK, 0)


def test_the_table_can_strike_a_listed_word_and_think_again():
    struck = ruled(CHAT, False)
    assert cell(struck, "4") == ("chat", Mark.STRUCK, 0)
    assert ruled(struck, True).game == CHAT.game


def test_spaces_round_a_word_neither_spoil_it_nor_hide_what_follows():
    assert cell(declare(THROWN, 0, "4", " " * 50 + "chat\n"), "4") == ("chat", Mark.JUDGED, 9)
    refused = refusal(declare, THROWN, 0, "4", "chat" + " " * 50 + "noir")
    assert refused.verdict.reason is Reason.NOT_LETTERS
    assert cell(edit(CHAT, 0, "4", " " * 50 + "lacs"), "4") == ("lacs", Mark.JUDGED, 8)


def test_a_strict_referee_writes_a_refused_word_down_for_0():
    history = declare(STRICT, 0, "4", "eau")
    assert cell(history, "4") == ("eau", Mark.REFUSED, 0)
    with pytest.raises(IllegalMoveError, match="not-disputable"):
        ruled(declare(history, 1, "3"), True)


def test_only_a_revealed_entry_is_edited_or_moved():
    given = declare(throw(begin("Léa", Player("Robot", Level.CASUAL))), 0, "4", "chat")
    for history, category in ((given, "4"), (given, "3"), (CHAT, "3")):
        with pytest.raises(IllegalMoveError, match="not-revealed"):
            edit(history, 0, category, "tuer")
        with pytest.raises(IllegalMoveError, match="not-revealed"):
            move(history, 0, category, "animal")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tuer", ("tuer", Mark.JUDGED, 12)),
        (" 25 ", ("chat", Mark.SET_BY_HAND, 25)),
        ("", ("", Mark.NO_WORD, 0)),
    ],
)
def test_a_filled_cell_takes_a_word_a_number_or_nothing(text, expected):
    assert cell(edit(CHAT, 0, "4", text), "4") == expected


@pytest.mark.parametrize("text", ["-3", "1.5", "1,5", "10000", "1 2", "²", "٣"])
def test_points_are_a_small_whole_number(text):
    with pytest.raises(IllegalMoveError, match="bad-points"):
        edit(CHAT, 0, "4", text)


def test_a_correction_is_judged_on_the_throw_of_its_own_round():
    history = play(begin("Léa", dice=DICE, seed=2024), NOTHING)
    for category, shown in zip(CATEGORIES, history.game.throws, strict=True):
        assert refusal(edit, history, 0, category, "zzz").throw == shown
    assert len(set(history.game.throws)) == 8


def test_an_entry_moves_to_an_open_category_that_it_fits():
    moved = move(CHAT, 0, "4", "animal")
    assert (cell(moved, "4"), cell(moved, "animal")) == (None, ("chat", Mark.JUDGED, 27))
    assert refusal(move, CHAT, 0, "4", "5").verdict.reason is Reason.WRONG_LENGTH
    assert cell(move(declare(THROWN, 0, "3"), 0, "3", "city"), "city") == ("", Mark.NO_WORD, 0)
    with pytest.raises(IllegalMoveError, match="category-used"):
        move(declare(throw(CHAT), 0, "animal"), 0, "4", "animal")


def test_a_ruling_follows_a_word_within_its_kind_only():
    accepted = ruled(THROWN.play(refusal(declare, THROWN, 0, "3", "tru").appeal), True)
    assert cell(move(accepted, 0, "3", "colour"), "colour") == ("tru", Mark.ACCEPTED, 27)
    assert refusal(move, accepted, 0, "3", "city").verdict.reason is Reason.NOT_CITY
    struck = ruled(declare(THROWN, 0, "3", "rue"), False)
    assert cell(move(struck, 0, "3", "colour"), "colour") == ("rue", Mark.STRUCK, 0)
    no_animal = ruled(declare(THROWN, 0, "animal", "rat"), False)
    assert cell(move(no_animal, 0, "animal", "3"), "3") == ("rat", Mark.JUDGED, 10)


def test_the_score_pad_takes_points_alone_in_any_order():
    history = begin("Léa", "Tom", occasion=Occasion.PAD)
    with pytest.raises(IllegalMoveError, match="bad-points"):
        edit(history, 0, "3", "eau")
    with pytest.raises(IllegalMoveError, match="wrong-moment"):
        throw(history)
    for seat, points in enumerate(("13", "12")):
        for category in reversed(CATEGORIES):
            assert history.game.phase is Phase.PAD
            history = edit(history, seat, category, points)
    assert (history.game.totals, history.game.winners) == ([8 * 13 + 20, 8 * 12], [0])
    assert edit(history, 0, "3", "").game.totals == [7 * 13, 8 * 12]
