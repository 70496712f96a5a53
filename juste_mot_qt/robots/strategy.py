"""Prepares the exact strategy for a game's dice and rules, and remembers it."""

from functools import lru_cache, partial
from pathlib import Path
from threading import Lock

from juste_mot_qt.robots.plan import Plan, solve_plan
from juste_mot_qt.robots.plan_files import PlanFiles, Terms
from juste_mot_qt.robots.prospects import prospects
from juste_mot_qt.robots.survey import survey
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.setup import Level, Setup
from juste_mot_qt.words.vocabulary import TableVocabulary

PLANNING_LEVELS = (Level.STRONG, Level.PERFECT)
_MOST_PLANS = 16


class Strategist:
    """Computes the plan for a game's dice and rules, and caches it.

    Any thread may call any method. Only a call that needs a missing plan ever waits.
    """

    def __init__(self, vocabulary: TableVocabulary, cache_folder: Path | None = None) -> None:
        self.vocabulary = vocabulary
        # The robots of a table all search the same throw, and its handicaps share one survey.
        self.prospects = lru_cache(1)(partial(prospects, vocabulary=vocabulary))
        self._survey = lru_cache(1)(partial(survey, vocabulary=vocabulary))
        self._files = PlanFiles(cache_folder, vocabulary) if cache_folder else None
        self._plans: dict[Terms, Plan] = {}
        self._remembering = Lock()
        self._solving = Lock()

    def prepare(self, setup: Setup) -> None:
        """Does all the slow work that the robots of this game need."""
        for seat in _planning_seats(setup):
            self.plan(setup, seat)

    def ready(self, setup: Setup) -> bool:
        scorings = map(setup.scoring_for, _planning_seats(setup))
        return all(self._recall(_terms(setup, scoring)) for scoring in scorings)

    def plan(self, setup: Setup, seat: int) -> Plan:
        return self.plan_for(setup, setup.scoring_for(seat))

    def plan_for(self, setup: Setup, scoring: Scoring) -> Plan:
        """The plan for these multipliers, prepared now if it has to be."""
        terms = _terms(setup, scoring)
        if plan := self._recall(terms):
            return plan
        with self._solving:
            plan = self._recall(terms) or self._load_or_solve(setup, terms)
            with self._remembering:
                self._plans[terms] = plan
                if len(self._plans) > _MOST_PLANS:
                    del self._plans[next(iter(self._plans))]
        return plan

    def _recall(self, terms: Terms) -> Plan | None:
        with self._remembering:
            if plan := self._plans.pop(terms, None):
                self._plans[terms] = plan
            return plan

    def _load_or_solve(self, setup: Setup, terms: Terms) -> Plan:
        if self._files and (plan := self._files.load(terms)):
            return plan
        plan = solve_plan(
            self._survey(setup.dice, terms.variant, terms.scoring.categories), terms.scoring
        )
        if self._files:
            self._files.save(terms, plan)
        return plan


def _planning_seats(setup: Setup) -> list[int]:
    seats = () if setup.pad else range(len(setup.players))
    return [seat for seat in seats if setup.players[seat].robot in PLANNING_LEVELS]


def _terms(setup: Setup, scoring: Scoring) -> Terms:
    return Terms(setup.dice.dice, setup.rules.variant, scoring)
