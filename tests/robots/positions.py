"""Positions to put a robot or the coach in."""

from dataclasses import replace

from juste_mot_qt.rules.game import Game


def game_at(setup, sheet, throws):
    """One player's game with this sheet and these throws, however it might have got there."""
    searching = len(throws) > len(sheet.rounds)
    return replace(
        Game.begin(setup),
        sheets=(sheet,),
        throws=throws,
        past_rules=(setup.rules,) * len(throws),
        throwers=(0,) * len(throws),
        searching=searching,
        expected=frozenset([0] * searching),
    )
