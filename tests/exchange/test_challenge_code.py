"""The code of a challenge: what it carries, what it forgives and what it refuses."""

import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from juste_mot_qt.exchange.challenge_code import (
    ALPHABET,
    CodeError,
    CodeFault,
    check_signs,
    read_code,
    write_code,
)
from juste_mot_qt.play.new_games import NewGames
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.challenge import Challenge, challenge_from
from juste_mot_qt.rules.setup import Occasion, Player, RoundRules, Rules
from juste_mot_qt.storage.settings import Settings
from tests.languages import ENGLISH, FRENCH
from tests.rules.playing import GOOD, LOADED, begin, change_rules, play
from tests.sheets import SHEETS
from tests.storage.homes import NOW

# Families keep their codes: never edit these samples.
FROZEN = json.loads((Path(__file__).parents[1] / "data" / "challenge-codes-1.json").read_bytes())
CODE, LONG_CODE = FROZEN[0]["code"], FROZEN[-1]["code"]
ROUND = st.builds(RoundRules, st.booleans(), st.booleans(), st.integers(0, 3600))
SCORING = st.builds(
    Scoring, st.tuples(*[st.integers(1, 20)] * 8), st.integers(1, 9999), st.integers(0, 9999)
)
CHALLENGES = st.one_of(
    st.builds(
        Challenge,
        st.integers(0, 2**64 - 1),
        st.sampled_from([*language.dice.values(), replace(LOADED, name="challenge")]),
        st.just(Scoring()) | SCORING,
        st.booleans(),
        ROUND.map(lambda rules: (rules,) * 8) | st.tuples(*[ROUND] * 8),
        st.just(language.code),
    )
    for language in (FRENCH, ENGLISH)
)


def fault(text):
    with pytest.raises(CodeError) as refusal:
        read_code(text)
    return refusal.value.fault


@pytest.mark.parametrize("sample", FROZEN, ids=lambda sample: sample["code"][:9])
def test_a_kept_code_gives_the_same_throws_and_rules_for_ever(sample):
    challenge = read_code(sample["code"])
    setup = NewGames(Settings(), (), NOW).challenge((Player("Léa"),), challenge)
    assert sample["rounds"] == [
        f"{setup.throw(index)} | variant={variant:d} hints={hints:d} hourglass={seconds}"
        for index, (variant, hints, seconds) in enumerate(setup.fixed_rounds)
    ]
    multipliers = tuple(map(int, sample["multipliers"].split()))
    scoring = Scoring(multipliers, sample["upper_target"], sample["upper_bonus"])
    assert (setup.rules.scoring, setup.rules.strict) == (scoring, sample["strict"])
    assert write_code(challenge) == sample["code"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(CHALLENGES)
def test_a_code_carries_the_whole_challenge(challenge):
    assert read_code(write_code(challenge)) == challenge


def test_every_shipped_set_has_a_short_code_and_its_faces_decide_not_its_name():
    usual = read_code(CODE)
    for dice in FRENCH.dice.values():
        code = write_code(replace(usual, dice=replace(dice, name="ours")))
        assert (len(code), read_code(code).dice) == (24, dice)
    assert LOADED.name in FRENCH.dice
    received = read_code(write_code(replace(usual, dice=LOADED))).dice
    assert received.dice == LOADED.dice
    assert received.name not in FRENCH.dice


@pytest.mark.parametrize("code", [CODE, LONG_CODE], ids=["short", "long"])
def test_the_way_it_is_written_does_not_matter(code):
    wrapped = code[:10] + "\r\n> " + code[10:]
    for text in (
        code.lower(),
        code.replace("-", ""),
        f"  {' '.join(code)} \n",
        code.replace("-", "\u2011\u200b"),
        code.replace("0", "o").replace("1", "I"),
        code.replace("1", "l"),
        f"Salut !\n■□ JEAN-PAUL-EMMA · 184 points\nCode\u00a0: {wrapped}\nSur l’écran…",
        f"Try this one {code} and tell me.",
        f"Code: {code.replace('-', ' ')}\nLove, Mum",
    ):
        assert write_code(read_code(text)) == code


def test_any_one_slip_or_swap_is_refused():
    signs = CODE.replace("-", "")
    places = range(len(signs))
    slips = {signs[:at] + sign + signs[at + 1 :] for at in places for sign in ALPHABET}
    swaps = {
        signs[:a] + signs[b] + signs[a + 1 : b] + signs[a] + signs[b + 1 :]
        for a, b in combinations(places, 2)
    }
    assert {fault(text) for text in (slips | swaps) - {signs}} == {CodeFault.MISTYPED}
    assert {fault(signs[:at] + signs[at + 1 :]) for at in places} == {CodeFault.CUT}
    for at in range(len(signs) + 1):
        for sign in ALPHABET:
            fault(signs[:at] + sign + signs[at:])


def test_the_check_tells_every_place_apart_even_in_the_longest_code():
    """The check is linear, so places of different weights cannot be swapped unseen."""
    longest = 220
    checks = {check_signs("0" * at + "1" + "0" * (longest - at)) for at in range(longest + 1)}
    assert len(checks | {check_signs("0" * (longest + 1))}) == longest + 2


def test_a_refusal_names_its_cause():
    assert {
        fault(LONG_CODE[:end]) for end in range(1, len(LONG_CODE)) if end != 24 and end != 25
    } == {CodeFault.CUT}
    assert fault(f"Léa · 184 points\nCode: {CODE[:-5]}\nOn the start screen…") is CodeFault.CUT
    assert fault(CODE[:-1] + "U") is CodeFault.STRAY_SIGN
    assert {fault(text) for text in ("", " - ", "Dear cousin, how are you?")} == {CodeFault.NO_CODE}


def test_a_later_version_language_or_set_asks_for_an_update():
    body = CODE.replace("-", "")[:-3]
    for later in ("2" + body[1:] + "XYZ", "1W" + body[2:], "13" + body[2:]):
        assert fault(later + check_signs(later)) is CodeFault.NEWER


def test_a_sound_code_with_values_that_no_game_can_hold_is_refused():
    usual = read_code(CODE)
    one_colour = replace(LOADED, numbers=((LOADED.numbers[0][0],) * 4,) * 6)
    for odd in (
        replace(usual, scoring=Scoring((0,) * 8)),
        replace(usual, rounds=(RoundRules(False, False, 4000),) * 8),
        replace(usual, dice=one_colour),
    ):
        assert fault(write_code(odd)) is CodeFault.MISTYPED


def test_a_challenge_has_each_round_as_it_was_played():
    history = play(begin("Léa", rules=Rules(hourglass_seconds=90)), GOOD[:3])
    assert challenge_from(history.game) is None
    game = play(change_rules(history, variant=True, hints=True), GOOD[3:]).game
    assert challenge_from(game).rounds == ((False, False, 90),) * 3 + ((True, True, 90),) * 5
    for occasion in (Occasion.PAD, Occasion.REAL_DICE):
        own_throws = replace(game, setup=replace(game.setup, occasion=occasion))
        assert challenge_from(own_throws) is None


@pytest.mark.parametrize("sheet", [name for name in SHEETS if "junior" not in name])
def test_a_code_carries_any_sheet(sheet):
    scoring = SHEETS[sheet]
    rounds = (RoundRules(False, True, 60),) * len(scoring.categories)
    challenge = Challenge(7, FRENCH.dice["olive"], scoring, False, rounds, "fr")
    assert read_code(write_code(challenge)) == challenge


@pytest.mark.parametrize(
    "sample",
    json.loads((Path(__file__).parents[1] / "data/challenge-codes-2.json").read_text("utf-8")),
)
def test_a_kept_code_gives_the_same_sheet_for_ever(sample):
    challenge = read_code(sample["code"])
    setup = NewGames(Settings(), (), NOW).challenge((Player("Léa"),), challenge)
    scoring = setup.rules.scoring
    assert {row.value: times for row, times in scoring.rows.items()} == sample["rows"]
    assert [scoring.upper_target, scoring.upper_bonus] == sample["bonus"]
    assert [str(setup.throw(index)) for index in range(setup.rules.rounds)] == sample["throws"]
