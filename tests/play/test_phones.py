"""A round on phones, with no window and no network."""

from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.drafts import Draft
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.offers import latest_sound_word
from juste_mot_qt.play.phone_round import CHOOSING_SECONDS
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.views import screen_view
from juste_mot_qt.rules.categories import CATEGORIES, Classic, Scoring, category_named, own_theme
from juste_mot_qt.rules.judge import judge
from juste_mot_qt.rules.setup import Handicap, Occasion, Player, Rules, Way
from juste_mot_qt.rules.sheets import short_sheet, with_themes
from tests.play.sitting import Sitting
from tests.rules.playing import begin

phone = SimpleNamespace(
    **{
        each.__name__: partial(each, by_phone=True)
        for each in (events.Spell, events.Choose, events.Ready, events.NoWord, events.AskHint)
    }
)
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
    return sitting.send(phone.Spell(seat, taps), phone.Choose(seat, category_named(category)))


def written(sitting):
    return [(entry.word, entry.category.value) for _, entry in sitting.game.round_entries]


def test_all_write_at_once_and_the_screen_shows_none_of_it(throw):
    sitting = throw(masked=False)
    sitting.send(phone.Spell(LEA, CHAT), phone.Spell(TOM, EAU))
    assert (sitting.seat(LEA).text, sitting.seat(TOM).text) == ("CHAT", "EAU")
    assert dict(sitting.seat(LEA).offer.fits)[Classic.ANIMAL] == 27
    sitting.send(phone.Choose(LEA, Classic.ANIMAL))
    assert sitting.screen.entry is None
    assert not {"CHAT", "chat", "EAU"} & set(repr(sitting.screen).split("'"))


def test_after_the_sand_only_the_category_can_be_chosen(throw):
    sitting = throw()
    sitting.send(phone.Spell(LEA, CHAT))
    sitting.wait(SAND)
    assert sitting.send(phone.Spell(LEA, CHATS)) is Obstacle.TIME_UP
    sitting.send(phone.Choose(LEA, category_named("4")), phone.Choose(TOM, Classic.CITY))
    assert written(sitting) == [("chat", "4"), ("", "city")]


def test_a_silent_phone_is_given_its_best_category_or_a_zero(throw):
    sitting = throw(phones=(LEA, TOM, MAMIE), people=3, declare_seconds=0)
    sitting.send(phone.Spell(LEA, CHAT), phone.Spell(TOM, CHAL))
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
    sitting.send(phone.Spell(LEA, second_thought), events.EndSearch(), events.EndSearch())
    assert written(sitting)[LEA] == kept


def test_extra_time_lets_a_given_word_be_improved_after_the_sand(throw):
    sitting = throw(extra=30)
    give(sitting, LEA, EAU, "3")
    give(sitting, TOM, CHAT, "animal")
    sitting.wait(SAND + 29)
    assert (sitting.table.phone_clock(TOM).seconds, sitting.table.phone_clock(LEA)) == (1, None)
    assert sitting.send(phone.Spell(LEA, CHAT)) is Obstacle.SAND_RAN_OUT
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
        sitting.send(phone.Ready(seat))
    sitting.send(phone.Spell(TOM, CHATS))
    sitting.give(MAMIE, "3", "eau")
    assert sitting.step is Step.SEARCH
    sitting.send(phone.Choose(TOM, Classic.ANIMAL), phone.Ready(TOM))
    assert (sitting.step, written(sitting)[TOM]) == (Step.THROW, ("chats", "animal"))


def test_nobody_is_done_without_a_word(throw):
    sitting = throw()
    sitting.send(phone.Ready(LEA), phone.Ready(TOM))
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


@pytest.mark.parametrize(
    "event",
    [events.TakeKeyboard(TOM), events.Type(TOM, "eau"), events.Choose(TOM, Classic.THREE)],
)
def test_the_keyboard_cannot_act_for_a_phone_nor_a_phone_for_the_keyboard(throw, event):
    sitting = throw(people=3)
    assert sitting.send(event) is Obstacle.ON_PHONE
    assert (
        sitting.send(events.EditCell(sitting.key, TOM, Classic.THREE, "eau")) is Obstacle.ON_PHONE
    )
    assert sitting.send(phone.Spell(MAMIE, EAU)) is Obstacle.AT_KEYBOARD
    sitting.send(events.AskHint(TOM))
    assert (sitting.game.hints, sitting.game.pending(TOM), sitting.screen.entry) == ((), None, None)


def test_a_seat_taken_from_a_dead_phone_has_time_and_shows_none_of_its_letters(throw):
    sitting = throw()
    give(sitting, LEA, EAU, "3")
    sitting.send(phone.Spell(TOM, CHAL))
    sitting.wait(SAND)
    sitting.send(events.SeatPhones({LEA: True}), events.TakeKeyboard(TOM))
    entry = screen_view(sitting.table, peeking=True).entry
    assert (entry.text, entry.afresh, entry.time_up) == ("••••", True, False)


def tiles(sitting, word):
    return Draft(word).lit(sitting.game.throws[-1])


@pytest.mark.parametrize("variant", [False, True])
@pytest.mark.parametrize(
    ("strict", "given", "spelled", "filed"),
    [
        (False, ("eau", "3"), "CHATS", ("chats", "animal")),
        (False, ("", "3"), "CHATS", ("chats", "animal")),
        (False, ("chats", "animal"), "EAU", ("chats", "animal")),
        (False, None, "CHATSQ", ("chats", "animal")),
        (False, None, "CHATEAU", ("château", "long")),
        (True, None, "ARLES", ("Arles", "city")),
        (True, None, "QTA", ("", "3")),
    ],
)
def test_when_the_clock_ends_the_latest_sound_word_goes_where_it_scores_most(
    throw, variant, strict, given, spelled, filed
):
    sitting = throw(variant=variant, strict=strict)
    if given:
        said = phone.Spell(LEA, tiles(sitting, given[0])) if given[0] else phone.NoWord(LEA)
        sitting.send(said, phone.Choose(LEA, category_named(given[1])))
    sitting.send(phone.Spell(LEA, tiles(sitting, spelled)))
    sitting.wait(SAND + CHOOSING_SECONDS)
    assert written(sitting)[LEA] == filed


@pytest.mark.parametrize("strict", [False, True])
def test_a_word_that_fits_only_the_familys_own_theme_is_put_to_the_table(throw, strict):
    own = own_theme("At the fair")
    sitting = throw(scoring=with_themes(short_sheet(Scoring()), [own, Classic.CITY]), strict=strict)
    sitting.send(phone.Spell(LEA, tiles(sitting, "CHATEAU")), phone.Spell(TOM, CHAT))
    sitting.wait(SAND + CHOOSING_SECONDS)
    assert written(sitting) == [("château", own.value), ("chat", "4")]
    assert sitting.game.disputes == [LEA]


def test_a_sound_word_is_not_lost_to_no_word_tapped_after_it(throw):
    sitting = throw()
    sitting.send(phone.Spell(LEA, CHAT), phone.NoWord(LEA))
    sitting.wait(SAND + CHOOSING_SECONDS)
    assert written(sitting)[LEA] == ("chat", "animal")


def test_the_variants_choice_is_the_best_on_the_mean_of_the_six_faces(throw):
    sitting = throw(variant=True)
    game = sitting.game
    for word in ("COL", "TUER", "CHALEURS", "ORQUE", "TOURS"):
        found = latest_sound_word(word, game, LEA, sitting.table.vocabulary)
        sums = {
            category: sum(
                judge(word, category, thrown, sitting.table.vocabulary, Scoring()).points
                for thrown in (
                    replace(game.throws[0], numbers=each) for each in game.setup.dice.numbers
                )
            )
            for category in CATEGORIES
        }
        assert sums[found.category] == max(sums.values())


@pytest.mark.parametrize("forward", [events.Redo(), None], ids=["redo", "played again"])
def test_letters_outlast_an_undo_of_their_round(throw, forward):
    sitting = throw()
    give(sitting, LEA, EAU, "3")
    sitting.wait(SAND + CHOOSING_SECONDS)
    sitting.send(events.Advance(), phone.Spell(LEA, CHAT), phone.Spell(TOM, EAU), events.Undo())
    assert (sitting.game.round_index, sitting.seat(LEA).text) == (0, "")
    if forward:
        sitting.send(forward)
    else:
        sitting.send(events.EndSearch(), events.Advance())
    assert [sitting.seat(seat).lit for seat in (LEA, TOM)] == [CHAT, EAU]


def test_a_given_word_and_being_done_outlast_a_pause_and_a_kill(throw):
    sitting = throw()
    give(sitting, LEA, CHAT, "animal")
    sitting.send(phone.Ready(LEA))
    again = sitting.restarted()
    again.send(events.SeatPhones({LEA: True, TOM: True}))
    assert again.step is Step.PAUSED
    assert (again.seat(LEA).given.word, again.screen.seats[LEA].phone.ready) == ("chat", True)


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
    sitting.send(phone.Spell(LEA, CHAT))
    sitting.wait(SAND)
    again = sitting.restarted()
    again.send(events.SeatPhones({LEA: False, TOM: False}), events.Advance())
    assert (again.seat(LEA).text, again.seat(LEA).time_up) == ("CHAT", True)
