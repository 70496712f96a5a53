"""Every honour is checked against a count made from a plain table of the game's cells."""

import random
from collections import Counter
from dataclasses import replace
from itertools import accumulate, product

import pytest

from juste_mot_qt.play.honours import Feat, earned_by, finders, honours, word_of_the_game
from juste_mot_qt.play.personal_bests import PersonalBests, personal_bests
from juste_mot_qt.records.book import RecordBook
from juste_mot_qt.rules.categories import CATEGORIES, UPPER, Classic
from juste_mot_qt.rules.game import Phase
from juste_mot_qt.rules.moves import Joined, Left
from juste_mot_qt.rules.setup import Level, Occasion, Player
from juste_mot_qt.rules.sheet import Entry, Mark, Sheet
from tests.rules.playing import CHALET, FAIR, GOOD, NOTHING, begin, play
from tests.storage.homes import home, keep_game, key

MARKS = [Mark.JUDGED] * 6 + [Mark.ACCEPTED, Mark.STRUCK, Mark.SET_BY_HAND, Mark.NO_WORD]


def invented(seed):
    """A finished game of 1 to 10 columns, with ties, zeros and short games, and some records."""
    chance = random.Random(seed)
    count, pad = chance.randint(1, 10), chance.random() < 0.15
    robots = [seat and not pad and chance.random() < 0.2 for seat in range(count)]
    players = [Player(f"P{n}", Level.CASUAL if robot else None) for n, robot in enumerate(robots)]
    game = begin(*players[:8], occasion=Occasion.PAD if pad else Occasion.FRESH).game
    for late in players[8:]:
        game = game.after(Left(game.seating.present[-1])).after(Joined(late))
    sheets = []
    for seat in range(count):
        marks = [Mark.SET_BY_HAND, Mark.NO_WORD] if pad else MARKS
        marks = [Mark.NO_WORD] if chance.random() < 0.1 else marks
        rounds = []
        for category in chance.sample(CATEGORIES, 8):
            mark = chance.choice(marks)
            word = "" if pad else "x" * (category.exact_length or chance.randint(3, 9))
            entry = Entry(category, mark, word, word.upper(), chance.randint(8, 22))
            rounds.append(Entry(category) if mark is Mark.NO_WORD else entry)
        if seat and not pad and chance.random() < 0.2:
            for index in chance.sample(range(8), chance.randint(1, 7)):
                rounds[index] = None
        sheets.append(Sheet(game.setup.rules.scoring, tuple(rounds)))
    game = replace(game, sheets=tuple(sheets), throws=() if pad else (CHALET,) * 8)
    assert game.phase is Phase.OVER
    bests = {
        seat: PersonalBests(
            games := chance.randint(0, 5),
            chance.randint(0, games),
            chance.randint(0, min(1, games)),
            chance.randint(80, 160),
            {each: chance.randint(18, 24) for each in chance.sample(CATEGORIES, 4)},
        )
        for seat in range(count)
        if not robots[seat] and chance.random() < 0.5
    }
    return game, bests


class Count:
    """The game's figures, added up afresh from its cells."""

    def __init__(self, game):
        self.game = game
        self.cells = [sheet.rounds for sheet in game.sheets]
        self.points = [[self.worth(cell) for cell in row] for row in self.cells]
        self.running = [self.run(row) for row in self.cells]
        self.totals = [run[-1] for run in self.running]
        found = (Mark.SET_BY_HAND,) if game.setup.pad else (Mark.JUDGED, Mark.ACCEPTED)
        self.words = [[cell for cell in row if cell and cell.mark in found] for row in self.cells]

    @staticmethod
    def worth(cell):
        return cell.claim if cell and cell.mark not in (Mark.STRUCK, Mark.NO_WORD) else 0

    def upper(self, row):
        return accumulate(self.worth(c) if c and c.category in UPPER else 0 for c in row)

    def run(self, row):
        sums = zip(accumulate(map(self.worth, row)), self.upper(row), strict=True)
        return [points + 20 * (upper >= 50) for points, upper in sums]

    def holds(self, seat, honour, best):
        row, entry, number = self.cells[seat], honour.entry, honour.number
        mine, totals, running = self.totals[seat], self.totals, self.running
        others = [other for other in range(len(totals)) if other != seat]
        theirs = [cell for other in others for cell in self.cells[other] if self.worth(cell)]
        if entry and (entry not in row or not self.worth(entry)):
            return False

        def tops(figure, rivals):
            top = max(rivals, default=0)
            return bool(others) and (figure == top if honour.shared else figure > top)

        match honour.feat:
            case Feat.RECORD_TOTAL:
                return best.full_games and mine > best.total == number
            case Feat.FIRST_WIN:
                return best.games and not best.wins and tops(mine, (totals[o] for o in others))
            case Feat.RECORD_WORD:
                return entry in self.words[seat] and entry.claim > best.points[entry.category]
            case Feat.LONGEST_WORD:
                lengths = (len(cell.word) for cell in theirs)
                return entry in self.words[seat] and tops(len(entry.word), lengths)
            case Feat.BEST_LOWER | Feat.BEST_UPPER:
                return tops(entry.claim, (c.claim for c in theirs if c.category is entry.category))
            case Feat.COMEBACK:
                stayed = [other for other in others if all(self.cells[other])]
                ahead = [sum(running[o][i] > running[seat][i] for o in stayed) for i in range(8)]
                return number > 0 and ahead[-1] + number in ahead and not self.game.setup.pad
            case Feat.BEAT_ROBOT:
                robot = int(honour.robot[1:])
                return self.game.players[robot].robot and mine > totals[robot] == number
            case Feat.MOST_WORDS:
                counts = (len(self.words[other]) for other in others)
                return number == len(self.words[seat]) and tops(number, counts)
            case Feat.UPPER_BONUS:
                return max(self.upper(row)) >= 50 and number == 20
            case Feat.ROUNDS_WON:
                rounds = zip(self.points[seat], *(self.points[o] for o in others), strict=True)
                return number == sum(own > max(rest) for own, *rest in rounds) > 0
            case Feat.EVERY_ROUND:
                return number == len(self.words[seat]) == 8 - row.count(None)
            case Feat.LED:
                return tops(running[seat][number - 1], (running[o][number - 1] for o in others))
            case Feat.OWN_BEST:
                return entry.claim == max(self.points[seat])
            case Feat.TOOK_PART | Feat.KEPT_GOING:
                return number == 8 - row.count(None) and not mine


def test_everybody_has_an_honour_and_every_honour_is_true():
    seen = Counter()
    for seed in range(300):
        game, bests = invented(seed)
        count, chosen = Count(game), honours(game, bests)
        assert sorted(chosen) == list(range(len(game.sheets)))
        for seat, honour in chosen.items():
            seen[honour.feat] += 1
            for each in (honour, *earned_by(game, seat, bests.get(seat))):
                assert count.holds(seat, each, bests.get(seat)), (seed, seat, each)
    assert set(seen) == set(Feat)


def test_no_other_choice_would_give_more_people_a_feat_of_their_own():
    for seed in range(150):
        game, bests = invented(seed)
        chosen = honours(game, bests)
        modest = (Feat.OWN_BEST, Feat.KEPT_GOING, Feat.TOOK_PART)
        own = {seat: each.topic for seat, each in chosen.items() if each.feat not in modest}
        assert len(set(own.values())) == len(own)
        people = [seat for seat in chosen if not game.players[seat].robot]
        if len(people) <= 4:
            topics = [[None, *(e.topic for e in earned_by(game, s, bests.get(s)))] for s in people]
            most = max(len(set(choice) - {None}) for choice in product(*topics))
            assert sum(seat in own for seat in people) == most, seed


@pytest.mark.parametrize("rival", [GOOD, NOTHING])
def test_eight_zeros_earn_thanks_and_no_invention(rival):
    honour = honours(play(begin("Léa", "Tom"), NOTHING, rival).game, {})[0]
    assert (honour.feat, honour.number) == (Feat.KEPT_GOING, 8)


def test_the_word_of_the_game_is_credited_to_all_who_played_it():
    game = play(begin("Léa", "Tom", "Zoé"), GOOD, NOTHING, FAIR).game
    _, index, entry = word_of_the_game(game)
    assert (entry.word, finders(game, index, entry)) == ("sautera", [0, 2])


def test_personal_bests_follow_the_name_and_leave_the_game_itself_out(tmp_path):
    household = home(tmp_path)
    keep_game(household, key(1), {"Léa": FAIR, "Tom": GOOD}, seed=1)
    keep_game(household, key(2), {"Léa": GOOD[:7]}, seed=2)
    keep_game(household, key(3), {"Zoé": FAIR, "léa": GOOD}, seed=3)
    bests = personal_bests(RecordBook(household), key(3))
    assert bests[0] == PersonalBests(0, 0, 0, 0, {})
    assert (bests[1][:4], bests[1].points[Classic.FOUR]) == ((1, 1, 0, 194), 8)
    assert personal_bests(RecordBook(household), key(2)) == {}
