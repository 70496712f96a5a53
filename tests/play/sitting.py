"""A table with no window: a household, a clock that the test turns, and robots with no thread."""

from dataclasses import replace
from functools import lru_cache, partial

from juste_mot_qt.play import events
from juste_mot_qt.play.steps import Step
from juste_mot_qt.play.table import Table
from juste_mot_qt.play.views import screen_view, seat_view
from juste_mot_qt.play.word_tools import WordTools
from juste_mot_qt.rules.categories import Scoring
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.setup import Level, Player, Rules, Way
from juste_mot_qt.storage.folders import Folders
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.stored_game import StoredGame
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import FRENCH
from tests.rules.playing import as_category
from tests.storage.homes import key

ROBOT = Player("Bip", Level.CASUAL)
OPEN = Rules(hints=True)
MASKED = replace(OPEN, masked=True)
PAPER = replace(MASKED, way=Way.PAPER)


def latest_game(household):
    """The game that a start would find."""
    last = household.games.latest()
    return last and household.games.load(last.key)


def reopened(household, game):
    """A game as another run finds it or, if it has had no move, deals it again."""
    return household.games.load(game.key) or StoredGame(game.key, game.history)


def log_of(history):
    """The moves as they are stored, with no player's name."""
    return history.with_players(partial(replace, name="", merged_into="")).moves


class Sitting:
    """One run of the program, at a new game or else at the saved one.

    While ``slow_robots`` is set, their thinking waits in ``job``.
    """

    def __init__(self, root, history=None):
        self.root, self.household = root, Household(Folders.under(root))
        self.now, self.cues, self.job, self.slow_robots = 0.0, [], None, False
        if history:
            self.household.change_settings(reduced_motion=True)
            self.sit(StoredGame(key(1), history))
        elif game := latest_game(self.household):
            self.sit(game)

    def sit(self, game):
        self.table = Table(self.household, WordTools(self.household), game, self.now)
        self.change_rules()

    @property
    def game(self):
        return self.table.game

    @property
    def step(self):
        return self.table.step

    @property
    def key(self):
        return self.table.evening.current.key

    @property
    def screen(self):
        return screen_view(self.table)

    @property
    def logs(self):
        return [log_of(game.history) for game in self.table.evening.games]

    def seat(self, seat):
        return seat_view(self.table, seat)

    def send(self, *sent):
        """Returns the refusal of the last event. The others must not be refused."""
        refusal = None
        for event in sent:
            assert refusal is None, refusal
            outcome = self.table.handle(event, self.now)
            refusal, self.job = outcome.refusal, outcome.job or self.job
            self.cues += outcome.cues
            if self.job and not self.slow_robots:
                self.let_robots_think()
        return refusal

    def let_robots_think(self):
        job, self.job = self.job, None
        if job:
            assert self.send(job()) is None

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + 1)
            self.send(events.Tick())

    def change_rules(self, **changes):
        rules = replace(self.game.next_rules, **changes)
        return self.send(events.ChangeSetup(replace(self.game.setup, rules=rules)))

    def type(self, seat, text):
        return self.send(events.TakeKeyboard(seat), events.Type(seat, text))

    def give(self, seat, category, word=""):
        said = events.Type(seat, word) if word else events.NoWord(seat)
        return self.send(
            events.TakeKeyboard(seat), said, events.Choose(seat, as_category(category))
        )

    def restarted(self):
        """The next run, after this one is killed."""
        return Sitting(self.root)

    def play_to_the_end(self):
        for number in range(500):
            if self.step is Step.PODIUM:
                return
            for event in as_prompted(self.table, number):
                self.send(event)
        raise AssertionError(f"stuck at {self.step}")


def pick(things, number):
    return things[number % len(things)]


@lru_cache(maxsize=256)
def _words_among(letters):
    found = solve(Throw(letters), TableVocabulary(FRENCH), Scoring())
    return {category: [play.word for play in plays[:5]] for category, plays in found.items()}


def some_word(throw, category, number):
    """Mostly a word that fits; else one that the lists lack, that the dice lack, or none."""
    letters = "".join(tile.symbol for tile in throw.letters)[: category.exact_length or 7]
    return pick([letters, "kwkw", "", *_words_among(throw.letters)[category]], number)


def as_prompted(table, number):
    """The events of one step, for a table that does what the screen asks and knows no more."""
    view, played = screen_view(table), table.evening.current.key
    game = view.game
    free = [seat for seat in game.waiting if view.seats[seat].obstacle is None]
    if view.step.animated:
        yield events.Skip()
    elif view.step is not Step.PAUSED and game.lacks_letters:
        thrown = game.setup.throw(number)
        yield events.EnterTiles(
            game.round_index, Throw(thrown.letters) if game.rules.variant else thrown
        )
    elif view.step is Step.NUMBERS and game.setup.real_dice:
        numbers = game.setup.throw(number).numbers
        yield events.EnterTiles(game.round_index, replace(view.throw, numbers=numbers))
    elif view.step is Step.DISPUTE:
        seat = game.disputes[0]
        category = game.played(seat).category
        yield events.Rule(played, seat, category, number % 2 == 0, for_good=number % 3 == 0)
    elif view.step is Step.PAD:
        seat = min(game.seating.present, key=lambda each: len(game.sheets[each].rounds))
        category = game.sheets[seat].open_categories[0]
        yield events.EditCell(played, seat, category, str(number), appeal=True)
    elif view.step is Step.PODIUM:
        players = game.seating.at_table
        yield events.NextGame(
            replace(game.setup, players=players, seed=number, rules=game.next_rules)
        )
    elif view.entry or free:
        yield from _answering(table, view.entry.seat if view.entry else pick(free, number), number)
    elif view.step.timed:
        yield events.EndSearch()
    else:
        yield events.Advance()


def _answering(table, seat, number):
    """Try a word, appeal if that is offered, and take 0 if all else fails."""
    before = table.evening.current.history
    yield events.TakeKeyboard(seat)
    entry = screen_view(table).entry
    category = pick(entry.sheet.open_categories, number)
    attempts = (
        events.Type(seat, some_word(entry.throw, category, number)),
        events.Choose(seat, category),
        events.Appeal(seat),
        events.NoWord(seat),
        events.Choose(seat, category),
    )
    for event in attempts:
        if table.evening.current.history is before and table.answers.keyboard == seat:
            yield event
