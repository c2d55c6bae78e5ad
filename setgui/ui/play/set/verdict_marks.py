"""The verdict on a claim, shown for a moment on the cards themselves."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QWidget

from setgui.paint.set.card_art import corner_radius
from setgui.set.card import Card
from setgui.ui.set.cards.pixmaps import draw_card
from setgui.ui.set.cards.view import outline

Kind = Literal["found", "wrong", "repeat"]

FOUND_COLOR = "#17924a"
_COLORS = {"found": FOUND_COLOR, "wrong": "#d6202e", "repeat": "#e88a00"}
# The lines of a tick, a cross and an equals sign, within a badge of radius 1.
_SIGNS = {
    "found": ((-0.45, 0.0, -0.12, 0.35), (-0.12, 0.35, 0.45, -0.35)),
    "wrong": ((-0.35, -0.35, 0.35, 0.35), (-0.35, 0.35, 0.35, -0.35)),
    "repeat": ((-0.4, -0.2, 0.4, -0.2), (-0.4, 0.2, 0.4, 0.2)),
}
_FADE_MS = 200
_MARGIN = 6  # round a card, for the outline


class Verdict(NamedTuple):
    kind: Kind
    places: Mapping[Card, QRect]  # where the claimed cards lay
    color: str = ""  # that of the player who took them, among several


class VerdictMarks(QWidget):
    """A clear sheet over the table. It draws the claimed cards where they lay, so they show though they have gone."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.verdict: Verdict | None = None
        self._fades = False
        self._time = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._time.valueChanged.connect(self._fade)
        self._time.finished.connect(self.clear)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_verdict(self, verdict: Verdict, milliseconds: int, *, fades: bool) -> None:
        self.clear()
        self.verdict, self._fades = verdict, fades
        self._time.setDuration(milliseconds)
        self._time.start()
        self.update(self.covered())

    def clear(self) -> None:
        self._time.stop()
        self.update(self.covered())
        self.verdict = None

    def covered(self) -> QRegion:
        region = QRegion()
        for rect in self.verdict.places.values() if self.verdict else ():
            region += rect.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        return region

    def _opacity(self) -> float:
        return min(1, (self._time.duration() - self._time.currentTime()) / _FADE_MS) if self._fades else 1

    def _fade(self) -> None:
        if self._opacity() < 1:
            self.update(self.covered())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.verdict:
            return
        kind, places, color = self.verdict
        ink = QColor(color or _COLORS[kind])
        tint = QColor(ink)
        tint.setAlphaF(0.13)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(self._opacity())
            for card, rect in places.items():
                draw_card(painter, rect, card)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(tint)
                painter.drawRoundedRect(rect, corner_radius(QRectF(rect)), corner_radius(QRectF(rect)))
                outline(painter, rect, ink.name(), 5)
                _paint_sign(painter, rect, kind, ink)


def _paint_sign(painter: QPainter, card: QRect, kind: Kind, ink: QColor) -> None:
    radius = max(10, min(20, min(card.width(), card.height()) / 8))
    centre = QPointF(card.right() + 5 - radius, card.top() - 5 + radius)
    painter.setBrush(ink)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor("#ffffff"), radius / 4.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    for x1, y1, x2, y2 in _SIGNS[kind]:
        painter.drawLine(centre + QPointF(x1, y1) * radius, centre + QPointF(x2, y2) * radius)
