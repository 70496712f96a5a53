"""The page of the review that shows one word, large."""

from PySide6.QtWidgets import QWidget

from juste_mot_qt.language import tr
from juste_mot_qt.ui.dialogs.review.content import Slide
from juste_mot_qt.ui.dialogs.review.parts import Paragraph, TileRow
from juste_mot_qt.ui.kit.labels import announce
from juste_mot_qt.ui.kit.layouts import Column
from juste_mot_qt.ui.look.theme import Weight
from juste_mot_qt.wording import category_name, points_text


class SlidePage(QWidget):
    """A word in large tiles, between what leads up to it and what there is to say of it."""

    def __init__(self) -> None:
        super().__init__()
        self.lead = Paragraph(24, tone="soft")
        self.tiles = TileRow(128)
        self.score = Paragraph(34, Weight.BOLD, "accent")
        self.lines = Paragraph(26)
        self.setLayout(Column(None, self.lead, self.tiles, self.score, self.lines, None, gap=14))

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
        self.lead.setText(slide.lead)
        self.score.setText(score)
        self.lines.setText("\n".join(slide.lines))
        announce(self, " ".join((slide.title, slide.lead, score, *slide.lines)))
