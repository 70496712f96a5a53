"""The page of the review that shows one word, large."""

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.ui.dialogs.review.content import Slide
from juste_mot_qt.ui.dialogs.review.tile_row import TileRow
from juste_mot_qt.ui.kit.labels import Label, announce
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.look.text import CENTRE
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import category_name, points_text


class SlidePage(QWidget):
    """A word in large tiles, between what leads up to it and what there is to say of it."""

    def __init__(self) -> None:
        super().__init__()
        self.lead = Label(24, tone="soft", align=CENTRE, lines=2)
        self.tiles = TileRow(128)
        self.score = Label(34, Weight.BOLD, "accent", CENTRE)
        self.lines = Label(26, align=CENTRE, lines=4)
        self.setLayout(Column(None, self.lead, self.tiles, self.score, self.lines, None, gap=8))

    def show_slide(self, slide: Slide) -> None:
        play, score = slide.play, ""
        if play and slide.throw:
            self.tiles.show_tiles(slide.throw, play.places)
            score = tr("{word}: {points} in “{category}”").format(
                word=play.word,
                points=points_text(play.points),
                category=category_name(play.category),
            )
        self.tiles.setVisible(play is not None)
        self.lead.say(slide.lead)
        self.score.say(score)
        self.lines.say("\n".join(slide.lines))
        announce(self, " ".join((slide.title, slide.lead, score, *slide.lines)))
