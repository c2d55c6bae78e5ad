"""A game of Dobble in words, the same for the window and the console."""

from setgui.dobble.deck import quoted
from setgui.play.dobble.modes import TOWER
from setgui.play.dobble.position import DobbleGame, DobblePosition
from setgui.play.players import people
from setgui.play.results import Message
from setgui.wording import counted, excerpt, listed


def progress(position: DobblePosition) -> str:
    if position.mode == TOWER:
        return f"{counted(len(position.center), 'card')} in the center"
    return f"{counted(min(map(len, position.hands)), 'card')} to go"


def standing(position: DobblePosition, player: int) -> str:
    """The cards that a player has won in Tower, or still holds in Well."""
    held = len(position.hands[player])
    return f"{held - 1:,} won" if position.mode == TOWER else f"{held:,} left"


def news(game: DobbleGame) -> Message:
    """What the last move came to."""
    position, (event, symbol, player) = game.position, game.last
    for_whom = "" if game.solo else f" for {game.players[player].mention}"
    match event:
        case "found":
            return Message(f"{excerpt(position.deck.full_name(symbol))}!", f"A match{for_whom}.", "good")
        case "wrong":
            return Message(f"{quoted(symbol)} is not the match{for_whom}", _why_wrong(game), "error")
        case "hint":
            return Message(f"Look for {_matches(game)}")
        case "resign":
            return Message(f"The match was {_matches(game)}")
        case _:
            return Message("Find the symbol that is on both your card and the center card", position.mode.summary)


def _why_wrong(game: DobbleGame) -> str:
    position, (_, symbol, player) = game.position, game.last
    if symbol in position.top(position.hands[player]):
        return "It is not on the center card."
    if symbol in position.top(position.center):
        return "It is only on the center card."
    return "It is on neither card."


def _matches(game: DobbleGame) -> str:
    """Each person's match."""
    names = {
        player: quoted(game.position.deck.full_name(game.position.match(player))) for player in people(game.players)
    }
    if len(different := set(names.values())) == 1:
        return different.pop()
    return listed(f"{name} ({game.players[player].title})" for player, name in names.items())
