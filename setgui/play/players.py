"""Who plays: people, and computers at three levels."""

from collections.abc import Sequence

from msgspec import Struct

from setgui.errors import UserError
from setgui.language import tr, trc
from setgui.wording import did_you_mean, excerpt

MOST_PLAYERS = 8
# By player. Each is readable on light and dark, and under white text.
PLAYER_COLORS = ("#2f74f0", "#d9560b", "#a04fe0", "#0b968b", "#dc2f78", "#9c7c00", "#a0603c", "#3f9420")
LONGEST_NAME = 30
LEVELS = {"easy": 30.0, "medium": 15.0, "hard": 6.0}  # the usual seconds for a set in Classic
YOUNGER = ":younger"  # typed after a player's name


class Player(Struct, frozen=True, array_like=True):
    name: str
    level: str = ""  # a key of LEVELS for a computer
    younger: bool = False  # whether the game helps them

    @property
    def is_you(self) -> bool:
        """Whether this is the person who gave no name."""
        return self.name == YOU.name

    @property
    def title(self) -> str:
        """The name as the window shows it."""
        if self.level:
            return tr("Computer, {level}", level=self._level_text)
        return tr("You") if self.is_you else self.name

    @property
    def short_title(self) -> str:
        """For where the title does not fit."""
        return self._level_text.capitalize() if self.level else self.title

    @property
    def mention(self) -> str:
        """The name within a sentence."""
        if self.level:
            return tr("the computer ({level})", level=self._level_text)
        return trc("as in: a match for you", "you") if self.is_you else self.name

    @property
    def subject(self) -> str:
        """The name at the start of a sentence."""
        return tr("The computer ({level})", level=self._level_text) if self.level else self.title

    @property
    def _level_text(self) -> str:
        """With the number of a second computer of one level."""
        words = {"easy": trc("computer", "easy"), "medium": trc("computer", "medium"), "hard": trc("computer", "hard")}
        return f"{words[self.level]} {self.name.partition('-')[2]}".strip()


YOU = Player("you")
ALONE = (YOU,)


def players_named(names: Sequence[str]) -> tuple[Player, ...]:
    """A level's name is a computer, and any other a person. With no person named, `you` comes first.

    A second computer of one level is numbered, as in `hard-2`. A name that ends in `:younger` marks its player so.
    """
    marked = [(name[: -len(YOUNGER)], True) if name.lower().endswith(YOUNGER) else (name, False) for name in names]
    players = [] if any(name.lower() not in LEVELS for name, _ in marked) else [YOU]
    if (count := len(players) + len(names)) > MOST_PLAYERS:
        figures = {"most": MOST_PLAYERS, "count": count}
        raise UserError(
            tr("A game has up to {most} players, and these are {count}, counting you. Name fewer.", **figures)
            if players
            else tr("A game has up to {most} players, and these are {count}. Name fewer.", **figures)
        )
    for name, younger in marked:
        player = _computer(name.lower(), younger, players) if name.lower() in LEVELS else _person(name, younger)
        if any(other.name.casefold() == player.name.casefold() for other in players):
            raise UserError(tr("Two players are named {name}. Give each a name of their own.", name=player.name))
        players.append(player)
    return tuple(players)


def player_named(players: Sequence[Player], name: str) -> int:
    """The number of the person or the computer with this name."""
    names = [player.name for player in players]
    number = next((number for number, each in enumerate(names) if each.casefold() == name.casefold()), None)
    if number is None:
        mend = did_you_mean(name, names).strip() or tr("It has {names}.", names=names)
        raise UserError(tr("This game has no player named {name}. {mend}", name=excerpt(name, LONGEST_NAME), mend=mend))
    return number


def person_named(players: Sequence[Player], name: str | None) -> int:
    """The number of the person with this name, or of the first person."""
    number = people(players)[0] if name is None else player_named(players, name)
    if players[number].level:
        raise UserError(
            tr("{name} is a computer, and makes its own claims. Type pass to wait for one.", name=players[number].name)
        )
    return number


def people(players: Sequence[Player]) -> list[int]:
    """The numbers of the players that are not computers."""
    return [number for number, player in enumerate(players) if not player.level]


def younger_ones(players: Sequence[Player]) -> tuple[int, ...]:
    return tuple(number for number, player in enumerate(players) if player.younger)


def can_play_together(players: Sequence[Player]) -> bool:
    """Whether players that were read from a file are few enough, of known levels, and include a person."""
    levels = {player.level for player in players}
    return len(players) <= MOST_PLAYERS and "" in levels and levels <= {"", *LEVELS}


def _computer(level: str, younger: bool, others: Sequence[Player]) -> Player:
    alike = sum(other.level == level for other in others)
    return Player(f"{level}-{alike + 1}" if alike else level, level, younger)


def _person(name: str, younger: bool) -> Player:
    if not name.strip() or len(name) > LONGEST_NAME or any(map(_is_control, name)):
        raise UserError(
            tr(
                "“{name}” cannot be a player's name. Use 1 to {most} characters.",
                name=excerpt(name, 40),
                most=LONGEST_NAME,
            )
        )
    return Player(name, younger=younger)


def _is_control(letter: str) -> bool:
    return letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff"
