"""The statistics of Practice: the rating's course, and the rating for each kind of set."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from setgui.language import tr, trn
from setgui.play.game import AnyGame
from setgui.play.set.practice import Answer, answers_in, course_of
from setgui.play.set.rating import KINDS, Rating
from setgui.ui.kit.widgets import column, label
from setgui.ui.play.figures import MOST_DOTS, Bars, Dot, LinePlot

_STEPS = (25, 50, 100, 150, 200, 250, 500)
_ROUND = 100  # points, of which the plot's lowest line is a multiple


class PracticePlots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading = label(role="heading")
        empty = tr("Choose Practice on the home page to get a rating.")
        self.course = LinePlot(tr("Your rating after each table"), empty, lambda points: str(round(points)), _STEPS)
        self.kinds = Bars(tr("Your rating for each kind of set"))
        self._about_kinds = label(tr("By how many features differ in the set. Weak kinds come up more often."), "muted")
        layout = column(self.heading, self.course, self._about_kinds, self.kinds, spacing=4)
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)

    def show_games(self, games: Sequence[AnyGame]) -> None:
        days = [game.started[:10] for game in games for _ in answers_in([game])]
        answers = answers_in(games)
        course = course_of(answers)
        dots = [
            Dot(rating.level, day, hollow=not answer.right)
            for rating, day, answer in zip(course[1:], days, answers, strict=True)
        ][-MOST_DOTS:]
        self.course.show_dots(dots, int(min((dot.value for dot in dots), default=0)) // _ROUND * _ROUND)
        self.kinds.show_rows([_kind_row(kind, course[-1], answers) for kind in KINDS] if answers else [])
        self.heading.setText(
            trn(
                "Your rating is {rating}, after {count} table. Hollow dots are wrong claims.",
                "Your rating is {rating}, after {count} tables. Hollow dots are wrong claims.",
                len(answers),
                rating=str(course[-1].points),
            )
        )
        for each in (self.heading, self._about_kinds):
            each.setVisible(bool(answers))


def _kind_row(kind: int, rating: Rating, answers: Sequence[Answer]) -> tuple[str, float, str]:
    name, own = trn("{count} feature", "{count} features", kind), [each for each in answers if each.kind == kind]
    if not own:
        return name, 0, tr("none yet")
    points = max(0, round(rating.of_kind(kind)))
    right = sum(each.right for each in own)
    return name, points, tr("{rating}: {right} of {all} right", rating=str(points), right=right, all=len(own))
