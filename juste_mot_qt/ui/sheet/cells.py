"""What each cell of the sheet holds, and how an entry or a refused edit is put into words."""

from dataclasses import dataclass, field
from enum import Enum

from juste_mot_qt.language import tr
from juste_mot_qt.play.obstacles import Obstacle
from juste_mot_qt.play.refusals import Refusal, TooManyPointsError, WordRefusal
from juste_mot_qt.play.remedies import Remedy
from juste_mot_qt.rules.categories import Category, Scoring
from juste_mot_qt.rules.dice import Throw
from juste_mot_qt.rules.game import Game, Phase
from juste_mot_qt.rules.judge import Reason, judge
from juste_mot_qt.rules.moves import Fault
from juste_mot_qt.rules.setup import Boost, Handicap, SeatingError
from juste_mot_qt.rules.sheet import MOST_POINTS, Entry, Mark
from juste_mot_qt.wording import (
    brief_name,
    category_name,
    dotted,
    points_text,
    reason_text,
    refusal_text,
    seating_text,
)
from juste_mot_qt.words.explaining import explain
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.vocabulary import TableVocabulary

DOTS = "•••"


class Sum(Enum):
    """A row that the sheet works out by itself."""

    SUBTOTAL = "subtotal"
    BONUS = "bonus"
    TOTAL = "total"


def sheet_rows(scoring: Scoring) -> tuple[Category | Sum, ...]:
    upper = [category for category in scoring.categories if category.upper]
    return (*upper, Sum.SUBTOTAL, Sum.BONUS, *scoring.categories[len(upper) :], Sum.TOTAL)


@dataclass(frozen=True, slots=True)
class Cell:
    """What one cell of the sheet shows.

    ``entry`` is set once revealed; until then ``pending`` is the word, or dots.
    ``number`` is a sum, or the multiplier that a handicap gives an open cell. ``progress`` is
    the subtotal and its target. ``marked`` is a leader's total, or a bonus earned.
    Cells are equal when they look the same, which spares the sheet needless repaints.
    """

    entry: Entry | None = None
    pending: str = ""
    number: int | None = None
    progress: tuple[int, int] = (0, 1)
    marked: bool = False
    editable: bool = field(default=False, compare=False)
    active: bool = False
    blank: bool = False
    # An open cell that will stay so, or a bonus that can no longer be earned.
    closed: bool = False
    # Its category, where that is not its row's.
    instead: Category | None = None

    @property
    def detail(self) -> str:
        """What stands under its figure."""
        if self.entry:
            return self.entry.word
        return (
            brief_name(self.instead) if self.instead and not (self.pending or self.closed) else ""
        )

    @property
    def name(self) -> str:
        return category_name(self.instead) if self.instead else ""

    @property
    def struck(self) -> bool:
        return self.entry is not None and self.entry.mark in (Mark.STRUCK, Mark.REFUSED)


def row_name(row: Category | Sum, scoring: Scoring) -> str:
    if isinstance(row, Category):
        return category_name(row)
    return {
        Sum.SUBTOTAL: tr("Subtotal"),
        Sum.BONUS: tr("Bonus at {target}").format(target=scoring.upper_target),
        Sum.TOTAL: tr("Total"),
    }[row]


def rounds_played_text(game: Game, seat: int) -> str:
    played = game.rounds - game.missed(seat)
    return tr("%n round(s) of {rounds}", "", played).format(rounds=game.rounds)


def handicap_text(handicap: Handicap, junior: bool) -> str:
    boost = {
        Boost.NONE: "",
        Boost.LOWER: tr("multipliers +1"),
        Boost.ALL: tr("multipliers +1 everywhere"),
    }[handicap.boost]
    time = (
        tr("{seconds} s more").format(seconds=handicap.extra_seconds)
        if handicap.extra_seconds
        else ""
    )
    return dotted((tr("junior sheet") if junior else boost, time))


def presence_text(game: Game, seat: int) -> str:
    """What a column's heading says of a player who has not been there all along."""
    if seat in game.seating.away and (game.phase is not Phase.OVER or game.missed(seat)):
        return tr("left", "has left the table")
    missed, sheet = game.missed(seat), game.sheet(seat)
    if not missed:
        return ""
    if game.phase is Phase.OVER:
        return rounds_played_text(game, seat)
    if missed < game.rounds and not any(sheet.rounds[:missed]):
        # Whoever sits down after the sand has run out misses the round in play too.
        left_out = game.revealed < len(game.throws) and seat not in game.turn_order
        first = missed + 1 + (left_out and not sheet.entries)
        return tr("from round {round}").format(round=min(first, game.rounds))
    return tr("missed %n round(s)", "", missed)


def marks_text(entry: Entry) -> str:
    mark = {
        Mark.REFUSED: tr("Refused by the referee."),
        Mark.DISPUTED: tr("Awaiting the table’s ruling."),
        Mark.ACCEPTED: tr("Accepted by the table."),
        Mark.STRUCK: tr("Struck by the table."),
        Mark.SET_BY_HAND: tr("Points set by the table."),
    }.get(entry.mark, "")
    hinted = tr("Found with a hint.") if entry.hinted else ""
    return f"{mark} {hinted}".strip()


def cell_figure(row: Category | Sum, cell: Cell) -> str:
    """What a cell shows in large type: points, a sum, a multiplier or a word that is awaited."""
    if entry := cell.entry:
        return "?" if entry.mark is Mark.DISPUTED else str(entry.points)
    if cell.closed:
        return "–"
    if cell.number is None:
        return cell.pending
    if row is Sum.BONUS:
        return f"+{cell.number}" if cell.marked else "{}/{}".format(*cell.progress)
    return str(cell.number) if isinstance(row, Sum) else f"×{cell.number}"


def cell_text(row: Category | Sum, cell: Cell) -> str:
    """A cell as a tool tip or a screen reader gives it."""
    if cell.blank:
        return ""
    if row is Sum.BONUS and cell.closed:
        return tr("no bonus")
    if row is Sum.BONUS and not cell.marked:
        return tr("{points} to go").format(points=points_text(cell.number or 0))
    if isinstance(row, Sum):
        return points_text(cell.number or 0)
    if entry := cell.entry:
        word = entry.word or ("" if entry.points else tr("no word"))
        played = ", ".join(filter(None, (word, points_text(entry.points))))
        return f"{played}. {marks_text(entry)}".strip()
    if cell.pending:
        return tr("has answered") if cell.pending.startswith(DOTS) else cell.pending
    return tr("not played") if cell.closed else tr("open")


def entry_refusal(entry: Entry, throw: Throw, vocabulary: TableVocabulary) -> str:
    """Why the judge refused an entry: in detail, unless the lists have changed since."""
    if entry.reason is None:
        return ""
    verdict = judge(entry.word, entry.category, throw, vocabulary, Scoring.plain(entry.category))
    same = verdict.reason is entry.reason
    return refusal_text(verdict, throw) if same else reason_text(entry.reason)


def entry_note(entry: Entry, throw: Throw, vocabulary: TableVocabulary, asked: bool = False) -> str:
    """What a word means, or else what became of it."""
    if entry.mark is Mark.REFUSED:
        return entry_refusal(entry, throw, vocabulary)
    # What a lucky word means must wait for its player's answer, and is worth knowing either way.
    silent = Mark.DISPUTED if entry.reason is Reason.LUCKY else Mark.STRUCK
    found = explain(vocabulary, entry.word, entry.category.kind, asked)
    meaning = found.meaning if found and entry.mark is not silent else ""
    return f"{meaning} {marks_text(entry)}".strip()


def why_refused(refusal: Refusal) -> str:
    if isinstance(refusal, SeatingError):
        return seating_text(refusal)
    if isinstance(refusal, TooManyPointsError):
        text = tr("{points}? No word could make more than {most} here.")
        return text.format(points=points_text(refusal.points), most=refusal.most)
    if isinstance(refusal, WordRefusal):
        verdict = refusal.verdict
        return refusal_text(verdict, refusal.throw) if verdict else reason_text(refusal.reason)
    return {
        Fault.CATEGORY_USED: tr("That category is already used."),
        Fault.NOT_REVEALED: tr(
            "Type a word here, or 0. Points can be set once the words are shown."
        ),
        Fault.BAD_POINTS: tr("Points are a whole number from 0 to {most}.").format(
            most=MOST_POINTS
        ),
        Fault.CONTEST: tr("The game of the day is the same for all, so that cannot be changed."),
        Fault.NOT_DISPUTABLE: tr("The table only decides whether a word exists."),
        Obstacle.PAUSED: tr("The game is paused: carry on first."),
        Obstacle.NO_TILES: tr("First enter what the dice show."),
        Obstacle.ROBOT_SEAT: tr("A robot enters its own words."),
        Obstacle.AWAY: tr("This player has left. Click their name to bring them back."),
        Obstacle.NEXT_ROUND: tr("This player came too late for this round."),
        Obstacle.ON_PHONE: tr("This player answers on a phone."),
        Obstacle.AT_KEYBOARD: tr("This seat is at the keyboard for now."),
        Obstacle.SAND_RUNNING: tr("Keep your word for now: it is typed once the sand has run out."),
        Obstacle.STRICT: tr("The referee is strict: there is no second try."),
        Obstacle.SAND_RAN_OUT: tr("The sand has run out, so a word that is in cannot be changed."),
        Obstacle.TIME_UP: tr("Time is up. If everybody agrees, click “More time”."),
        Obstacle.LINE_CHANGED: tr("First press Enter to take this word, or “Leave as it was”."),
        Obstacle.NO_HINT: tr("The coach sees no everyday word for your open categories."),
        Obstacle.NO_RIDDLE: tr("These letters are tricky: even the coach sees no easy word!"),
        Obstacle.NOTHING_TO_UNDO: tr(
            "You have nothing to undo, and other players’ words cannot be undone."
        ),
    }.get(refusal, tr("A word can be entered only while a round is being played."))


def remedy_text(remedy: Remedy, typed: str) -> str:
    """A button's caption. It names the word only if that is not the one that was ``typed``."""
    word = remedy.word * (letters_of(remedy.word) != letters_of(typed))
    points = points_text(remedy.points)
    if remedy.unlisted:
        points = tr("{points} if the table agrees").format(points=points)
    return dotted((word, category_name(remedy.category), points))
