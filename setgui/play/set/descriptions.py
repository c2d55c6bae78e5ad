"""A game of Set in words, the same for the window and the console."""

from setgui.play.results import Message
from setgui.play.set.hints import hint_for
from setgui.play.set.position import SetGame, SetPosition, cards_of
from setgui.wording import counted


def progress(position: SetPosition) -> str:
    if position.mode.keeps_cards:
        return f"{len(position.found):,} of {len(position.found) + len(position.claims):,} found"
    return f"{len(position.deck)} in the deck"


def news(game: SetGame) -> Message:
    """What the last move came to."""
    position, (event, claim, player) = game.position, game.last
    mode, cards, who = position.mode, cards_of(claim), game.players[player]
    cost = "" if game.solo else f"−{position.penalty} for {who.mention}. "
    match event:
        case "found":
            headline = mode.a_noun.capitalize() + ("!" if game.solo else f" for {who.mention}")
            if position.extra:
                return Message(headline, f"The next table had no {mode.noun}, so {_extra_dealt(position)}.", "good")
            return Message(headline, mode.why_right(cards), "good")
        case "wrong":
            fault = mode.fault(cards, position.previous)
            return Message(fault.headline, cost + fault.detail, "error")
        case "late":
            return Message("Too late", f"{cost}The time to pick ran out.", "error")
        case "call":
            return Message(f"{who.title} called Set!", f"Pick {mode.claim_size} cards.")
        case "repeat":
            return Message("This set is already found", "It does not count against you.", "warning")
        case "hint":
            hint = hint_for(mode, position.hinted_claim, len(position.hinted))
            return Message(hint.headline, hint.detail)
        case "resign":
            return Message(f"{counted(len(position.claims), f'{mode.noun} was', f'{mode.noun}s were')} still there")
        case "start":
            extra = f" The first table had no {mode.noun}, so {_extra_dealt(position)}." if position.extra else ""
            return Message(f"Pick {mode.claim_size} cards", mode.summary + extra)


def leftovers(position: SetPosition) -> str:
    """What is on the table at the end of a game that was played out."""
    if position.mode.keeps_cards:
        return ""
    if not position.table:
        return "The table is clear!"
    return f"{counted(len(position.table), 'card is', 'cards are')} left over, with no {position.mode.noun} to take."


def _extra_dealt(position: SetPosition) -> str:
    return f"{counted(position.extra, 'extra card was', 'extra cards were')} dealt"
