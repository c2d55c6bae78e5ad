"""A game of either kind that is over: its result, and each find with the cards as they lay."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from setgui.play import results
from setgui.play.position import Find
from setgui.play.review import AnyReview
from setgui.play.stopwatch import clock_text, seconds_text
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, Panel, button, column, label, row
from setgui.ui.play.find_list import FindList
from setgui.ui.play.kinds import views_of
from setgui.ui.play.views import PLAYER_COLORS, FindView


class Figure(QWidget):
    """A number over its caption."""

    def __init__(self) -> None:
        super().__init__()
        self.value, self.caption = label(role="title"), label(role="muted")
        self.setLayout(column(self.value, self.caption, spacing=0))
        self.setContentsMargins(0, 0, 4, 0)

    def show_figure(self, value: str, caption: str) -> None:
        self.value.setText(value)
        self.caption.setText(caption)


class ReviewPage(QWidget):
    again_wanted = Signal(object, bool)  # the game, and whether with the same cards
    keep_wanted = Signal(object)  # a `Board`
    statistics_wanted = Signal()
    leave_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.review: AnyReview | None = None
        self.view: FindView | None = None
        self._find_views: dict[str, FindView] = {}
        self.leave_button = button("‹ Puzzles", self.leave_wanted.emit, "quiet")
        self.about = ElidedLabel(role="muted")
        self.statistics_button = button("Statistics…", self.statistics_wanted.emit, "quiet")
        heading = row(self.leave_button, self.about, STRETCH, self.statistics_button)
        self._result = self._result_panel()
        body = row(self._list_panel(), self._moment_pane(), spacing=14)
        body.setStretch(0, 1)
        body.setStretch(1, 2)
        layout = column(heading, self._result, body)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.finds)
        self.finds.selectionModel().currentChanged.connect(self._show_moment)

    def _result_panel(self) -> Panel:
        self.headline, self.detail = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.figures = [Figure() for _ in range(4)]
        self.copy_button = button("Copy result", self._copy)
        self.same_button = button("Same deck", partial(self._again, True))
        self.again_button = button("Play again", partial(self._again, False), "primary")
        self.same_button.setToolTip("Play these cards again. You have seen their answers, so that sets no record")
        buttons = row(self.copy_button, self.same_button, self.again_button)
        layout = row(column(self.headline, self.detail, spacing=2), *self.figures, buttons, spacing=16, margin=12)
        layout.setStretch(0, 1)
        panel = Panel()
        panel.setLayout(layout)
        return panel

    def _list_panel(self) -> Panel:
        self.list_title = ElidedLabel(role="heading")
        self.finds = FindList()
        self.slowdown = label(role="muted", wrap=True)
        self._key = [_Swatch(color) for color in PLAYER_COLORS]
        key = column(row(*self._key[:2]), row(*self._key[2:]), spacing=2)
        panel = Panel()
        panel.setLayout(column(self.list_title, self.finds, key, self.slowdown, spacing=6, margin=10))
        panel.setMaximumWidth(460)
        return panel

    def _moment_pane(self) -> QWidget:
        self.moment_title, self.moment_about = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        self.earlier_button = self._step_button("‹", "Earlier find", -1)
        self.later_button = self._step_button("›", "Later find", 1)
        self._stack = QStackedWidget()
        pane = QWidget()
        heading = row(self.moment_title, self.moment_about, STRETCH, self.earlier_button, self.later_button)
        pane.setLayout(column(heading, self._stack, spacing=2))
        return pane

    def _step_button(self, text: str, name: str, step: int) -> QPushButton:
        made = button(text, partial(self._step, step))
        made.setToolTip(name)
        made.setAccessibleName(name)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys do the same
        return made

    def show_review(self, review: AnyReview) -> None:
        self.review, game = review, review.game
        labels, result = game.position.labels, results.result(review)
        about = results.title(game), results.provenance(game), f"played {results.started_text(game)}"
        self.about.setText(" · ".join(filter(None, about)))
        self.headline.setText(result.headline)
        self.detail.setText(result.detail)
        self._result.set_tone(result.tone)
        for figure, (value, caption) in zip(self.figures, _figures(review), strict=True):
            figure.show_figure(value, caption)
        self.copy_button.setText("Copy result")
        self.same_button.setText("Same puzzle" if game.seed is None else "Same deck")
        self.again_button.setText("New game…" if game.seed is None else "Play again")
        self.list_title.setText(f"Your {labels.plural}, in order" if game.solo else "Who took what")
        scores = [] if game.solo else results.score_texts(game)
        for number, swatch in enumerate(self._key):
            swatch.show_text(scores[number] if number < len(scores) else "")
        self.slowdown.setText(review.slowdown)
        self.slowdown.setVisible(bool(self.slowdown.text()))
        self._use_view(game.position.kind)
        self.finds.show_review(review)
        slowest = _slowest(review)
        first = (
            game.finds.index(slowest) if slowest and game.outcome == "finished" else len(self.finds.moments.items) - 1
        )
        self.finds.setCurrentIndex(self.finds.moments.index(first))

    def _use_view(self, kind: str) -> None:
        if kind not in self._find_views:
            view = self._find_views[kind] = views_of(kind).find_view()
            view.keep_wanted.connect(self.keep_wanted)
            self._stack.addWidget(view)
        self.view = self._find_views[kind]
        self._stack.setCurrentWidget(self.view)

    def _show_moment(self) -> None:
        place, moments = self.finds.currentIndex().row(), self.finds.moments.items
        if place < 0 or not (self.review and self.view):
            return
        game, (number, find, _) = self.review.game, moments[place]
        if find:
            took = "took longest:" if game.solo and len(game.finds) > 1 and find is _slowest(self.review) else "took"
            hinted = ", with a hint" if find.hinted else ""
            noun = game.position.labels.noun.capitalize()
            self.moment_title.setText(f"{noun} {number} {took} {seconds_text(find.seconds)}{hinted}")
        else:
            self.moment_title.setText("At the end")
        position = self.review.positions[place] if find else game.position
        self.moment_about.setText(self.view.show_find(game, find, position))
        self.earlier_button.setEnabled(place > 0)
        self.later_button.setEnabled(place < len(moments) - 1)

    def _step(self, step: int) -> None:
        if (index := self.finds.moments.index(self.finds.currentIndex().row() + step)).isValid():
            self.finds.setCurrentIndex(index)

    def _copy(self) -> None:
        if self.review:
            QGuiApplication.clipboard().setText(results.share_text(self.review))
            self.copy_button.setMinimumWidth(self.copy_button.width())
            self.copy_button.setText("Copied")

    def _again(self, same_cards: bool) -> None:
        if self.review:
            self.again_wanted.emit(self.review.game, same_cards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Left:
                self._step(-1)
            case Qt.Key.Key_Right:
                self._step(1)
            case Qt.Key.Key_Escape:
                self.leave_wanted.emit()
            case _:
                super().keyPressEvent(event)


class _Swatch(QWidget):
    """A player's color, name and score."""

    def __init__(self, color: str) -> None:
        super().__init__()
        dot, self._text = label("●"), ElidedLabel(role="muted")
        dot.setStyleSheet(f"color: {color}")
        self.setLayout(row(dot, self._text, STRETCH, spacing=4))

    def show_text(self, text: str) -> None:
        self._text.setText(text)
        self.setVisible(bool(text))


def _slowest(review: AnyReview) -> Find | None:
    """The slowest of the finds that people made."""
    return max(review.people_finds, key=lambda find: find.seconds, default=None)


def _figures(review: AnyReview) -> list[tuple[str, str]]:
    game, median = review.game, review.median_seconds
    labels = game.position.labels
    found = f"{len(game.finds):,}", labels.noun if len(game.finds) == 1 else labels.plural
    hints = f"{game.hints:,}", "hint" if game.hints == 1 else "hints"
    return [
        found if game.solo else (clock_text(game.watch.banked), "time"),
        ("–" if median is None else seconds_text(median), "median"),
        (f"{len(game.misses):,}", "wrong"),
        ("seen", "answers") if game.answers_seen and not game.hints else hints,
    ]
