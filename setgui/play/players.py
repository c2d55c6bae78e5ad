"""Who plays: people, and computers at three levels."""

from collections.abc import Sequence

from msgspec import Struct

from setgui.errors import UserError
from setgui.wording import did_you_mean, excerpt, listed

MOST_PLAYERS = 8
# By player. Each is readable on light and dark, and under white text.
PLAYER_COLORS = ("#2f74f0", "#d9560b", "#a04fe0", "#0b968b", "#dc2f78", "#9c7c00", "#a0603c", "#3f9420")
LONGEST_NAME = 30
LEVELS = {"easy": 30.0, "medium": 15.0, "hard": 6.0}  # the usual seconds for a set in Classic


class Player(Struct, frozen=True, array_like=True):
    name: str
    level: str = ""  # a key of LEVELS for a computer

    @property
    def title(self) -> str:
        """The name as the window shows it."""
        if self.level:
            return f"Computer, {self.name.replace('-', ' ')}"
        return "You" if self == YOU else self.name

    @property
    def mention(self) -> str:
        """The name within a sentence."""
        return f"the computer ({self.name})" if self.level else self.name

    @property
    def subject(self) -> str:
        """The name at the start of a sentence."""
        return self.mention.capitalize() if self.level else self.title


YOU = Player("you")
ALONE = (YOU,)


def players_named(names: Sequence[str]) -> tuple[Player, ...]:
    """A level's name is a computer, and any other a person. With no person named, `you` comes first.

    A second computer of one level is numbered, as in `hard-2`.
    """
    people = [name for name in names if name.lower() not in LEVELS]
    players = [] if people else [YOU]
    if (count := len(players) + len(names)) > MOST_PLAYERS:
        counting = "" if people else ", counting you"
        raise UserError(f"A game has up to {MOST_PLAYERS} players, and these are {count}{counting}. Name fewer.")
    for name in names:
        player = _computer(name.lower(), players) if name.lower() in LEVELS else _person(name)
        if any(other.name.casefold() == player.name.casefold() for other in players):
            raise UserError(f"Two players are named {player.name}. Give each a name of their own.")
        players.append(player)
    return tuple(players)


def person_named(players: Sequence[Player], name: str | None) -> int:
    """The number of the person with this name, or of the first person."""
    if name is None:
        return people(players)[0]
    names = [player.name for player in players]
    number = next((number for number, each in enumerate(names) if each.casefold() == name.casefold()), None)
    if number is None:
        mend = did_you_mean(name, names) or f" It has {listed(names)}."
        raise UserError(f"This game has no player named {excerpt(name, LONGEST_NAME)}.{mend}")
    if players[number].level:
        raise UserError(f"{names[number]} is a computer, and makes its own claims. Type pass to wait for one.")
    return number


def people(players: Sequence[Player]) -> list[int]:
    """The numbers of the players that are not computers."""
    return [number for number, player in enumerate(players) if not player.level]


def can_play_together(players: Sequence[Player]) -> bool:
    """Whether players that were read from a file are few enough, of known levels, and include a person."""
    levels = {player.level for player in players}
    return len(players) <= MOST_PLAYERS and "" in levels and levels <= {"", *LEVELS}


def _computer(level: str, others: Sequence[Player]) -> Player:
    alike = sum(other.level == level for other in others)
    return Player(f"{level}-{alike + 1}" if alike else level, level)


def _person(name: str) -> Player:
    if not name.strip() or len(name) > LONGEST_NAME or any(map(_is_control, name)):
        raise UserError(f"“{excerpt(name, 40)}” cannot be a player's name. Use 1 to {LONGEST_NAME} characters.")
    return Player(name)


def _is_control(letter: str) -> bool:
    return letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff"
