"""A round on phones, with no window and no network."""

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.phone_round import CHOOSING_SECONDS
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Category
from juste_mot_qt.rules.setup import Handicap, Occasion, Player, Rules, Way
from tests.play.sitting import Sitting
from tests.rules.playing import begin

LEA, TOM, MAMIE = 0, 1, 2
CHAT, CHATS, EAU, CHAL = (10, 11, 6, 9), (10, 11, 6, 9, 3), (4, 6, 8), (10, 11, 6, 1)
SAND = 60


@pytest.fixture
def throw(tmp_path):
    def throw(phones=(LEA, TOM), people=2, extra=0, occasion=Occasion.FRESH, **rules):
        players = (Player("Léa"), Player("Tom", handicap=Handicap(extra)), Player("Mamie"))
        chosen = Rules(hints=True, way=Way.PHONES, **rules)
        sitting = Sitting(tmp_path, begin(*players[:people], rules=chosen, occasion=occasion))
        sitting.send(events.SeatPhones(dict.fromkeys(phones, True)), events.Advance())
        return sitting

    return throw


def give(sitting, seat, taps, category):
    return sitting.send(events.Spell(seat, taps), events.Choose(seat, Category(category)))


def written(sitting):
    return [(entry.word, entry.category.value) for _, entry in sitting.game.round_entries]


def test_all_write_at_once_and_the_screen_shows_none_of_it(throw):
    sitting = throw(masked=False)
    sitting.send(events.Spell(LEA, CHAT), events.Spell(TOM, EAU))
    assert (sitting.seat(LEA).text, sitting.seat(TOM).text) == ("CHAT", "EAU")
    assert dict(sitting.seat(LEA).offer.fits)[Category.ANIMAL] == 27
    sitting.send(events.Choose(LEA, Category.ANIMAL))
    assert sitting.screen.entry is None
    assert not {"CHAT", "chat", "EAU"} & set(repr(sitting.screen).split("'"))


def test_after_the_sand_only_the_category_can_be_chosen(throw):
    sitting = throw()
    sitting.send(events.Spell(LEA, CHAT))
    sitting.wait(SAND)
    assert sitting.send(events.Spell(LEA, CHATS)) is Obstacle.TIME_UP
    sitting.send(events.Choose(LEA, Category("4")), events.Choose(TOM, Category.CITY))
    assert written(sitting) == [("chat", "4"), ("", "city")]


def test_a_silent_phone_is_given_its_best_category_or_a_zero(throw):
    sitting = throw(phones=(LEA, TOM, MAMIE), people=3, declare_seconds=0)
    sitting.send(events.Spell(LEA, CHAT), events.Spell(TOM, CHAL))
    sitting.wait(SAND + CHOOSING_SECONDS - 1)
    assert (sitting.step, sitting.table.clock.seconds) == (Step.DECLARE, 1)
    sitting.wait(1)
    assert sitting.step is Step.THROW
    assert written(sitting) == [("chat", "animal"), ("", "3"), ("", "3")]


@pytest.mark.parametrize(
    ("second_thought", "kept"),
    [(CHATS, ("chats", "animal")), (EAU, ("chat", "animal")), (CHAL, ("chat", "animal"))],
)
def test_an_unfinished_second_thought_replaces_a_word_only_if_it_is_better(
    throw, second_thought, kept
):
    sitting = throw()
    give(sitting, LEA, CHAT, "animal")
    sitting.send(events.Spell(LEA, second_thought), events.EndSearch(), events.EndSearch())
    assert written(sitting)[LEA] == kept


def test_extra_time_lets_a_given_word_be_improved_after_the_sand(throw):
    sitting = throw(extra=30)
    give(sitting, LEA, EAU, "3")
    give(sitting, TOM, CHAT, "animal")
    sitting.wait(SAND + 29)
    assert (sitting.table.phone_clock(TOM).seconds, sitting.table.phone_clock(LEA)) == (1, None)
    assert sitting.send(events.Spell(LEA, CHAT)) is Obstacle.SAND_RAN_OUT
    give(sitting, TOM, CHATS, "animal")
    assert (sitting.step, written(sitting)[TOM]) == (Step.THROW, ("chats", "animal"))


def test_unused_extra_time_leaves_the_word_as_it_was(throw):
    sitting = throw(extra=30)
    give(sitting, LEA, EAU, "3")
    give(sitting, TOM, CHAT, "animal")
    sitting.wait(SAND + 30)
    assert (sitting.step, written(sitting)[TOM]) == (Step.THROW, ("chat", "animal"))


def test_the_search_ends_when_every_phone_is_done(throw):
    sitting = throw(people=3, extra=30)
    for seat in (LEA, TOM):
        give(sitting, seat, CHAT, "animal")
        sitting.send(events.Ready(seat))
    sitting.send(events.Spell(TOM, CHATS))
    sitting.give(MAMIE, "3", "eau")
    assert sitting.step is Step.SEARCH
    sitting.send(events.Choose(TOM, Category.ANIMAL), events.Ready(TOM))
    assert (sitting.step, written(sitting)[TOM]) == (Step.THROW, ("chats", "animal"))


def test_nobody_is_done_without_a_word(throw):
    sitting = throw()
    sitting.send(events.Ready(LEA), events.Ready(TOM))
    give(sitting, LEA, CHAT, "animal")
    give(sitting, TOM, CHAT, "animal")
    assert sitting.step is Step.SEARCH


def test_the_keyboard_is_called_for_people_without_a_phone_and_phones_wait_for_it(throw):
    sitting = throw(people=3)
    sitting.wait(SAND + 2 * CHOOSING_SECONDS)
    assert (sitting.screen.entry.seat, sitting.game.waiting) == (MAMIE, [LEA, TOM, MAMIE])
    sitting.give(MAMIE, "3", "eau")
    assert (sitting.screen.entry, sitting.table.clock.seconds) == (None, CHOOSING_SECONDS)


def test_a_lone_player_who_takes_a_phone_is_no_longer_at_the_keyboard(throw):
    sitting = throw(phones=(), people=1)
    assert sitting.screen.entry.seat == LEA
    sitting.send(events.SeatPhones({LEA: True}))
    assert sitting.screen.entry is None


def test_a_player_whose_phone_has_died_can_be_given_time_at_the_keyboard(throw):
    sitting = throw()
    give(sitting, LEA, EAU, "3")
    sitting.wait(SAND)
    sitting.send(events.TakeKeyboard(TOM))
    sitting.wait(2 * CHOOSING_SECONDS)
    sitting.send(events.GrantTime(TOM))
    sitting.give(TOM, "animal", "chat")
    assert written(sitting)[TOM] == ("chat", "animal")


def test_undoing_an_unwanted_zero_gives_the_phone_time_again(throw):
    sitting = throw()
    give(sitting, LEA, EAU, "3")
    sitting.wait(SAND + CHOOSING_SECONDS)
    sitting.send(events.Undo())
    assert sitting.table.phone_clock(TOM).seconds == 30
    give(sitting, TOM, CHAT, "animal")
    assert written(sitting)[TOM] == ("chat", "animal")


def test_real_dice_entered_after_the_sand_leave_the_phones_time_to_answer(throw):
    sitting = throw(occasion=Occasion.REAL_DICE)
    sitting.wait(SAND + 2 * CHOOSING_SECONDS)
    sitting.send(events.EnterTiles(0, sitting.game.setup.throw(0)))
    assert give(sitting, LEA, CHAT, "animal") is None


def test_the_fixed_letters_outlive_a_kill(throw):
    sitting = throw()
    sitting.send(events.Spell(LEA, CHAT))
    sitting.wait(SAND)
    again = sitting.restarted()
    again.send(events.SeatPhones({LEA: False, TOM: False}), events.Advance())
    assert (again.seat(LEA).text, again.seat(LEA).time_up) == ("CHAT", True)
