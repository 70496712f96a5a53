"""The rules, illustrated with the game's own dice. A star marks this edition's choices."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.play.phone_round import CHOOSING_SECONDS
from juste_mot_qt.rules.categories import CATEGORIES, LOWER
from juste_mot_qt.rules.chance import Chance
from juste_mot_qt.rules.dice import NUMBER_DIE, TILES_PER_FACE
from juste_mot_qt.rules.judge import Scorer
from juste_mot_qt.rules.setup import Rules
from juste_mot_qt.ui.dialogs.about import AboutPanel
from juste_mot_qt.ui.dialogs.menu import ShortcutsPanel
from juste_mot_qt.ui.dice.cube import Cube, Showing
from juste_mot_qt.ui.dice.dice_area import flights, spoken
from juste_mot_qt.ui.dice.tile_strip import TileStrip
from juste_mot_qt.ui.kit.buttons import Button, Kind
from juste_mot_qt.ui.kit.fields import Tabs
from juste_mot_qt.ui.kit.labels import Icon, Label, Picture, Text
from juste_mot_qt.ui.kit.layouts import Column, Row, scrolling
from juste_mot_qt.ui.kit.panel import Panel
from juste_mot_qt.ui.kit.shortcuts import Commands
from juste_mot_qt.ui.look.drawing import draw_plate, inset, strip
from juste_mot_qt.ui.look.theme import px, theme
from juste_mot_qt.ui.runtime.services import Services
from juste_mot_qt.wording import category_name, language_name, points_text
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_language import WordLanguage, word_language


class _Dice(Picture):
    """The four dice of the examples, on a piece of felt."""

    def __init__(self, language: WordLanguage) -> None:
        super().__init__(wish=(0, 150))
        self._throw = language.examples.throw
        self._sides = next(iter(language.dice.values())).dice
        self.describe(spoken(self._throw))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_plate(painter, box, 12, theme.look.felt.ground)
        box = inset(box, px(110), px(10))
        number = inset(strip(box, 0.78, 1), 0, px(16))
        for die, flight in enumerate(flights(strip(box, 0, 0.76), number, 0, Chance(1))):
            cube = Cube(flight.rest)
            cube.draw_shadow(painter)
            cube.draw(painter, Showing((self._throw.face(die), *self._sides[die][1:]), 0))
            if die != NUMBER_DIE:
                for place in range(die * TILES_PER_FACE, (die + 1) * TILES_PER_FACE):
                    cube.draw_mark(painter, self._throw, place)


def _star() -> Icon:
    """The mark of a rule that this edition chose."""
    star = Icon("star", 15, "accent")
    star.describe(tr("This edition’s choice"))
    return star


def _gist(text: str) -> Text:
    """What a chapter comes down to, for those who read no further."""
    return Text(text, "title", "accent")


def _rule(topic: str, text: str, *marks: QWidget) -> Row:
    named = Row((Column(Text(topic, "heading"), None, gap=0), 1), Column(*marks, None, margin=3))
    return Row((named, 2), (Column(Text(text), None, gap=0), 7))


def _ours(topic: str, text: str) -> Row:
    return _rule(topic, text, _star())


class RuleBookPanel(Panel):
    """The dialog of the rules, a tab to a chapter, with examples in the words' language."""

    def __init__(
        self, services: Services, commands: Commands, rules: Rules | None, language: str
    ) -> None:
        super().__init__(tr("Rules"), 940, 584)
        # The rules are those of the classic sheet, whichever is in play.
        classic = rules and rules.scoring.categories == CATEGORIES
        self._scoring = rules.scoring if rules and classic else services.settings.classic
        self._language = word_language(language)
        self._throw = self._language.examples.throw
        chapters = {
            tr("A round"): self._round(),
            tr("Points"): self._points(),
            tr("Allowed words"): self._words(),
            tr("Playing on screen"): self._screen(),
        }
        self.tabs = Tabs(list(chapters))
        pages = QStackedWidget()
        for name, parts in chapters.items():
            pages.addWidget(scrolling(Column(*parts, None, gap=10, margin=2), name))
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.body.add(self.tabs, (pages, 1))
        key = tr("What this edition chose where the published rules say nothing.")
        self.add_buttons(
            Row(_star(), margin=3),
            (Label(14, tone="accent", lines=2, text=key), 1),
            Button(
                tr("Shortcuts"), lambda: ShortcutsPanel(commands).present_over(self), Kind.QUIET
            ),
            Button(tr("About"), lambda: AboutPanel().present_over(self), Kind.QUIET),
            Button(tr("Close"), self.accept, Kind.PRIMARY),
        )

    def _round(self) -> list[QWidget | Row]:
        return [
            _gist(tr("Twelve letters, one word, before the sand runs out.")),
            _Dice(self._language),
            _rule(
                tr("The throw", "a topic of the rules"),
                tr(
                    "A game is eight rounds. Take turns to throw the four dice, then turn the "
                    "hourglass: everybody looks for one word among the same twelve letters, in "
                    "any colours."
                ),
            ),
            _rule(
                tr("Your word", "a topic of the rules"),
                tr(
                    "Put your word in one of your eight categories. Each is used once, in any "
                    "order. With no word, write 0 in the category of your choice. The highest "
                    "total wins."
                ),
            ),
            _rule(
                tr("The variant", "a topic of the rules"),
                tr(
                    "The number die is thrown last, once the words are final. Choose it in "
                    "Settings."
                ),
            ),
            _ours(
                tr("The players", "a topic of the rules"),
                tr(
                    "1 to 8 players; each game, the next player throws first. The hourglass lasts "
                    "60 seconds unless you change it in Settings. Equal totals share the win."
                ),
            ),
            _ours(
                tr("Other sheets", "a topic of the rules"),
                tr(
                    "A short game has four rounds. Themes can take the places of Animal and City; "
                    "for a theme of your own, the table says whether a word fits. A child has a "
                    "junior sheet, with easier categories that are worth more."
                ),
            ),
            _ours(
                tr("Coming and going", "a topic of the rules"),
                tr(
                    "Players can join or leave at any time. Whoever misses a round writes nothing "
                    "and does not throw. Categories still open at the end score 0, and the game "
                    "does not count as a defeat."
                ),
            ),
            _ours(
                tr("The colours", "a topic of the rules"),
                tr(
                    "The colours are red, blue, green and black, each with its shape. A face may "
                    "show one colour twice."
                ),
            ),
        ]

    def _points(self) -> list[QWidget | Row]:
        scoring, scorer = self._scoring, Scorer(self._throw, self._scoring)
        examples: list[QWidget | Row] = []
        for category, word in self._language.examples.plays.items():
            letters = letters_of(word)
            places = scorer.tiles(letters, category) or []
            sum_text = " + ".join(str(scorer.pool.values[place]) for place in places)
            if (multiplier := scoring.multiplier(category)) > 1:
                sum_text = f"({sum_text}) × {multiplier}"
            total = points_text(scorer.points(letters, category) or 0)
            tiles = TileStrip(self._throw, (), 42, places)
            name = Text(category_name(category), "strong")
            examples.append(
                Row((name, 2), (Row(tiles, None), 3), (Text(f"{sum_text} = {total}"), 4))
            )
        bonuses = ", ".join(f"{category_name(each)} ×{scoring.multiplier(each)}" for each in LOWER)
        return [
            _gist(tr("Each colour has its value: add up your letters.")),
            _rule(
                tr("The sum", "a topic of the rules"),
                tr(
                    "The number die says what a letter of each colour is worth. Add up your "
                    "letters; the four lower categories then multiply the sum."
                ),
            ),
            *examples,
            _rule(
                tr("The bonus", "a topic of the rules"),
                tr(
                    "When the words of 3, 4, 5 and 6 letters add up to {target} or more, you get "
                    "{bonus} more."
                ).format(target=scoring.upper_target, bonus=scoring.upper_bonus),
            ),
            _ours(
                tr("Multipliers", "a topic of the rules"),
                bonuses,
            ),
            _ours(
                tr("Each tile once", "a topic of the rules"),
                tr(
                    "Each tile is used at most once. When a letter shows in two colours, the word "
                    "takes the one that scores best."
                ),
            ),
        ]

    def _words(self) -> list[QWidget | Row]:
        examples, language = self._language.examples, language_name(self._language.code)
        return [
            _gist(tr("A word of the dictionary, an animal or a city.")),
            _rule(
                tr("Words", "a topic of the rules"),
                tr(
                    "Words are those of a general {language} dictionary. Not allowed: "
                    "abbreviations, words with a hyphen or an apostrophe, and proper nouns, "
                    "except as a city. The language is chosen in Settings."
                ).format(language=language),
            ),
            _ours(
                tr("Spelling", "a topic of the rules"),
                tr(
                    "Every form of a word counts ({forms}), and every spelling ({spellings}). A "
                    "word has at least two letters. Accents and capitals do not matter, and œ is "
                    "two letters."
                ).format(forms=", ".join(examples.forms), spellings=", ".join(examples.spellings)),
            ),
            _ours(
                tr("Animals", "a topic of the rules"),
                tr(
                    "Any name of an animal or a kind of animal counts, females, young and plurals "
                    "too: {animals}."
                ).format(animals=", ".join(examples.animals)),
            ),
            _ours(
                tr("Cities", "a topic of the rules"),
                tr(
                    "Any town or village in the world counts as a city, under its {language} name: "
                    "{town}, not {foreign_town}. Spaces are skipped ({spaced_town}); hyphens are "
                    "still not allowed ({hyphenated_town})."
                ).format(language=language, **examples._asdict()),
            ),
            _ours(
                tr("Little-known animals and towns", "a topic of the rules"),
                tr(
                    "One that is spelled like an everyday word is never offered, and no robot "
                    "plays it. Claim one, and you are asked what or where it is; the table checks "
                    "and decides. Once accepted for good, it is not asked about again. A setting "
                    "lets all of them pass."
                ),
            ),
            _ours(
                tr("The same word", "a topic of the rules"),
                tr("Two players may play the same word, and both score."),
            ),
            _ours(
                tr("In doubt", "a topic of the rules"),
                tr(
                    "The table has the last word: it can accept a word that the lists lack, or "
                    "strike one. It cannot accept one that is not on the dice, or has the wrong "
                    "length or colours."
                ),
            ),
        ]

    def _screen(self) -> list[QWidget | Row]:
        return [
            _gist(tr("The line at the top always says who does what.")),
            _ours(
                tr("Reading out", "a topic of the rules"),
                tr(
                    "On paper: while the sand runs, everybody writes a word on a slip or keeps it "
                    "in mind. Then each reads theirs out and one person types it. Enter takes "
                    "the category shown in gold. Any line can be changed until all are in."
                ),
            ),
            _ours(
                tr("One keyboard", "a topic of the rules"),
                tr(
                    "At the keyboard: whoever has a word clicks their name or presses their "
                    "number, types it and chooses its category. With several people it shows as "
                    "dots. It can be replaced until the sand runs out, unless the referee is "
                    "strict."
                ),
            ),
            _ours(
                tr("After the sand", "a topic of the rules"),
                tr(
                    "At the keyboard, those with no word when the sand runs out get a little extra "
                    "time. It stands still while they type, and the letters are hidden while the "
                    "keyboard is passed. When it ends, the table can give more time."
                ),
            ),
            _ours(
                tr("Phones"),
                tr(
                    "On phones: everybody taps a word and its category at the same time. After the "
                    "sand the letters are fixed, and there are {seconds} seconds left to choose. "
                    "Then the game chooses, or puts a 0."
                ).format(seconds=CHOOSING_SECONDS),
            ),
            _ours(
                tr("Changing the rules", "a topic of the rules"),
                tr(
                    "The way to answer, the clocks, the variant and hints are chosen in Settings, "
                    "and can change from one round to the next. The bonus and the multipliers are "
                    "fixed by the first throw."
                ),
            ),
            _ours(
                tr("A helping hand", "a topic of the rules"),
                tr(
                    "Click a player’s emblem to give them a helping hand: more points, more time "
                    "at the keyboard or on a phone and, for a child, riddles as hints."
                ),
            ),
            _ours(
                tr("From the sofa", "a topic of the rules"),
                tr("On a television, choose the sofa layout in Settings: all the text is larger."),
            ),
            _ours(
                tr("A refused word", "a topic of the rules"),
                tr(
                    "A refused word costs nothing, unless the referee is strict: correct it, put "
                    "it to the table, or take 0."
                ),
            ),
            _ours(
                tr("A mistake", "a topic of the rules"),
                tr(
                    "Any cell of the sheet can be corrected, and any word or correction undone. "
                    "Undo never rerolls the dice."
                ),
            ),
            _ours(
                tr("Real dice", "a topic of the rules"),
                tr(
                    "With real dice, one person enters the throw while the sand runs, and the "
                    "round then goes as usual. If a tile was wrong, correct it at any time: the "
                    "words of that round are judged again. The table’s rulings and the points "
                    "set by hand stand."
                ),
            ),
            _ours(
                tr("Stopping", "a topic of the rules"),
                tr("Every move is saved. Quit whenever you like: the game will be waiting."),
            ),
        ]
