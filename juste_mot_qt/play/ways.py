"""The three ways to answer. Whatever differs between them is asked of one of these objects."""

from collections.abc import Iterable

from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.setup import Rules, Way


class AtTheKeyboard:
    """Each player takes the keyboard in turn, during the sand or after it."""

    # The step that follows the sand.
    after_sand = Step.DECLARE
    # Whether the game listens for phones.
    uses_phones = False
    # Whether everybody searches away from the keyboard, so that the letters can have its room.
    hands_off = False
    # Whether the shared screen is the only place for a hint while the sand runs.
    public_hints = False

    def obstacle(self, game: Game, step: Step, seat: int) -> Obstacle | None:
        """What keeps a person who plays this round from giving or replacing their word."""
        if seat in game.waiting:
            return None
        if game.rules.strict:
            return Obstacle.STRICT
        return None if step is Step.SEARCH else Obstacle.SAND_RAN_OUT

    def shares_keyboard(self, game: Game) -> bool:
        """Whether several people type, each for themselves."""
        return len(game.people) > 1

    def after(self, game: Game, seat: int) -> int | None:
        """The seat that the keys write for once this one has given its word."""
        return None

    def calling_order(self, game: Game, seats: Iterable[int]) -> list[int]:
        """The order in which these seats are called for their words."""
        return list(seats)


class OnPhones(AtTheKeyboard):
    """Everybody answers at once. Whoever has no phone still has the keyboard."""

    uses_phones = True
    hands_off = True


class OnPaper(AtTheKeyboard):
    """Everybody writes on a slip, and one person types the words after the sand."""

    after_sand = Step.READ_OUT
    hands_off = True
    public_hints = True

    def obstacle(self, game: Game, step: Step, seat: int) -> Obstacle | None:
        """What is typed is only a copy of the slip, so the typist may always mend it."""
        return Obstacle.SAND_RUNNING if step is Step.SEARCH else None

    def shares_keyboard(self, game: Game) -> bool:
        return False

    def after(self, game: Game, seat: int) -> int | None:
        later = (each for each in game.seating.starting_with(seat) if each in game.waiting)
        return next((each for each in self.calling_order(game, later) if each in game.people), None)

    def calling_order(self, game: Game, seats: Iterable[int]) -> list[int]:
        """All have seen a hint, so whoever asked for it reads out first, a child above all."""

        hinted = {seat for seat in game.people if game.hints_taken(seat)}
        children = {seat for seat in hinted if game.players[seat].handicap.young}
        return sorted(seats, key=lambda seat: (seat not in children, seat not in hinted))


_WAYS = {Way.KEYBOARD: AtTheKeyboard(), Way.PHONES: OnPhones(), Way.PAPER: OnPaper()}


def way_of(rules: Rules) -> AtTheKeyboard:
    return _WAYS[rules.way]


def step_of(game: Game, pad_turned: bool) -> Step:
    """The step that a game is at, once no animation or pause is in the way."""
    if game.phase is Phase.DECLARE:
        return way_of(game.rules).after_sand
    if game.phase is Phase.PAD and pad_turned:
        return Step.PAD_SEARCH
    return Step.PODIUM if game.phase is Phase.OVER else Step(game.phase.value)
