"""Images that are slow to draw, for views that must paint at once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap

from setgui.language import tr
from setgui.progress import Progress
from setgui.ui.kit.jobs import Jobs

_MOST_PIXELS = 30_000_000
_BATCH = 6  # images drawn between two repaints
_MOST_WAITING = 150

Draw = Callable[[Progress], QImage]


@dataclass(frozen=True)
class _Request:
    version: object
    draw: Draw


@dataclass(frozen=True)
class _Drawn:
    version: object
    pixmap: QPixmap


class ImageCache(QObject):
    """A view asks for images while it paints, and paints again when they are `ready`. They are drawn as jobs."""

    ready = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._drawn: OrderedDict[Hashable, _Drawn] = OrderedDict()  # the one used longest ago comes first
        self._waiting: dict[Hashable, _Request] = {}
        self._jobs = Jobs(self)
        # After the paint that asks for many, or that shows the last batch: a thread that draws would slow it.
        self._soon = QTimer(self, singleShot=True, interval=2)
        self._soon.timeout.connect(self._draw_next)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def pixmap(self, key: Hashable, version: object, draw: Draw) -> QPixmap | None:
        """The image of `key`. Until this `version` of it is drawn, an earlier one stands in, so nothing flickers."""
        drawn = self._drawn.get(key)
        if drawn:
            self._drawn.move_to_end(key)
        if not drawn or drawn.version != version:
            self._waiting[key] = _Request(version, draw)
            if len(self._waiting) > _MOST_WAITING:  # long scrolled past
                del self._waiting[next(iter(self._waiting))]
            self._soon.start()
        return drawn.pixmap if drawn else None

    def has(self, key: Hashable) -> bool:
        """Whether any version of this image has been drawn."""
        return key in self._drawn and not self._drawn[key].pixmap.isNull()

    def clear(self) -> None:
        self._jobs.cancel()
        self._drawn.clear()
        self._waiting.clear()

    def _draw_next(self) -> None:
        batch = list(self._waiting.items())[:_BATCH]
        if batch and not self._jobs.busy:
            self._jobs.start(
                tr("Drawing"),
                lambda progress: [request.draw(progress) for _, request in batch],
                lambda images: self._take(batch, images),
                lambda message: self._give_up(batch, message),
            )

    def _take(self, batch: list[tuple[Hashable, _Request]], images: list[QImage]) -> None:
        for (key, request), image in zip(batch, images, strict=True):
            self._drawn[key] = _Drawn(request.version, QPixmap.fromImage(image))
            self._drawn.move_to_end(key)
            if key in self._waiting and self._waiting[key].version == request.version:
                del self._waiting[key]
        pixels = sum(each.pixmap.width() * each.pixmap.height() for each in self._drawn.values())
        while pixels > _MOST_PIXELS:
            oldest = self._drawn.popitem(last=False)[1].pixmap
            pixels -= oldest.width() * oldest.height()
        self.ready.emit()
        self._soon.start()

    def _give_up(self, batch: list[tuple[Hashable, _Request]], message: str) -> None:
        """Store empty images for a batch that failed, or every paint would ask for them again."""
        self._take(batch, [QImage()] * len(batch))
        self.failed.emit(message)
