"""What the shared game loop needs to know of a game's cards. Set and Dobble each have a class that fits."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol, Self

from setgui.files.stored_picture import StoredPicture

# What a player claims, as it is stored: card codes with spaces between in Set, a symbol in Dobble.
Claim = str


class Judgement(NamedTuple):
    event: Literal["found", "wrong", "repeat"]
    claim: Claim  # in its standard spelling and order
    faults: tuple[str, ...] = ()  # for the statistics: what was overlooked in a wrong claim


class Find(NamedTuple):
    claim: Claim
    seconds: float  # since the find before it
    hinted: bool = False
    player: int = 0


class Labels(NamedTuple):
    """What a game is called."""

    mode: str  # as typed in the console: classic, tower
    title: str  # Classic, Tower
    category: str  # games of one category can be compared for a best time
    noun: str  # what is claimed: set, match
    plural: str
    source: str = ""  # the name of the puzzle or the deck
    origin: str = ""  # where a puzzle came from
    daily: str = ""  # `daily` for the official puzzle of a day, `offline` for our own
    day: str = ""  # and its date, as yyyy-mm-dd


class Position(Protocol):
    """Where the cards lie, as a frozen value that knows its rules. A player is a number, counted from 0."""

    @property
    def kind(self) -> str:
        """`set` or `dobble`."""

    @property
    def labels(self) -> Labels: ...

    @property
    def pictures(self) -> Collection[StoredPicture]:
        """The pictures on its cards, which the workspace must keep for as long as this is its latest game."""

    @property
    def penalty(self) -> int:
        """The points that a wrong claim costs when there are several players."""

    @property
    def call_seconds(self) -> float:
        """How long a person has to pick after calling out. 0 in a game where nobody calls."""

    @property
    def finished(self) -> bool: ...

    @property
    def has_hint(self) -> bool:
        """Whether a hint is on show."""

    def efforts(self, player: int) -> Mapping[Claim, float]:
        """The player's right claims, each with how long it takes to see. A usual set in Classic takes 1."""

    def is_for(self, players: int) -> bool:
        """Whether this many can play it."""

    def could_be_claim(self, claim: Claim) -> bool:
        """Whether stored text has the form of a claim in this game, be it right or wrong."""

    def judge(self, claim: Claim, player: int) -> Judgement:
        """Raises `UserError` for a claim that cannot be judged, such as one of cards that are not there."""

    def after(self, claim: Claim, player: int) -> Self:
        """The position once the player has made this right claim."""

    def with_hint(self, player: int) -> Self:
        """The position with one more hint on show, or an equal one if there is no more to show."""

    def opening(self, seed: int) -> Self:
        """The first position of a game like this one. The game's own seed must give the game's own first position."""

    def slowdown(self, finds: Sequence[tuple[Find, Self]]) -> str:
        """A sentence on what slowed the people, given their finds and where each was made. Empty if nothing shows."""

    def to_data(self) -> dict[str, object]:
        """As JSON, for `stored.py` to read back."""
