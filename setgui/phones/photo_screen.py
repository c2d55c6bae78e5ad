"""All that a camera page shows at one moment. The page knows no job, and draws just this."""

from dataclasses import dataclass
from typing import Literal

from setgui.files.stored_picture import StoredPicture

Points = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Mark:
    """An outline on the photo, in its pixels."""

    points: Points
    kind: Literal["ringed", "read", "doubt", "left-out"]
    label: str = ""


@dataclass(frozen=True)
class MarkedPhoto:
    picture: StoredPicture
    width: int
    height: int
    focus: tuple[float, float, float, float]  # the left, top, width and height of the part that must show
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Button:
    action: str  # what the page sends back
    label: str
    look: Literal["primary", "plain", "quiet"] = "plain"


@dataclass(frozen=True)
class PhotoScreen:
    headline: str
    detail: str = ""
    warnings: tuple[str, ...] = ()
    photo: MarkedPhoto | None = None
    gallery: tuple[StoredPicture, ...] = ()  # shown in place of a photo
    buttons: tuple[Button, ...] = ()
    take: str = ""  # the words on the button that opens the phone's camera; without any there is no such button
    choose: str = ""  # and on the one that opens its library

    @property
    def pictures(self) -> tuple[StoredPicture, ...]:
        return (self.photo.picture,) if self.photo else self.gallery
