"""A game in words, the same for the window and the console."""

from typing import Literal, NamedTuple

from setgui.play.game import Game
from setgui.play.hints import hint_for
from setgui.play.modes.mode import Cards
from setgui.play.moves import hinted_claim
from setgui.play.stopwatch import clock_text
from setgui.set.card import FEATURES, Card
from setgui.wording import counted, listed


class News(NamedTuple):
    headline: str
    detail: str = ""
    cards: Cards = ()
    unseen: Card | None = None
    tone: Literal["plain", "good", "warning", "error"] = "plain"


def title(game: Game) -> str:
    return f"{game.mode.title}: {game.source.name}" if game.source.name else game.mode.title


def provenance(game: Game) -> str:
    return game.source.origin.label if game.seed is None else f"seed {game.seed}"


def score(game: Game) -> str:
    found = len(game.finds)
    if game.mode.keeps_cards:
        parts = [f"{found:,} of {found + len(game.claims()):,} found"]
    else:
        parts = [f"{found} found", f"{len(game.deck)} in the deck"]
    return " · ".join(parts + [counted(game.hints, "hint")] * bool(game.hints))


def news(game: Game) -> News:
    """What the last move came to."""
    mode, (event, cards, extra) = game.mode, game.last
    dealt = f"No {mode.noun} was there, so {counted(extra, 'extra card was', 'extra cards were')} dealt." * bool(extra)
    match event:
        case "found":
            unseen = mode.unseen(cards)
            headline = f"Right: {unseen.words} would complete both pairs" if unseen else "A set!"
            detail = dealt or ("" if unseen else _makeup(cards))
            return News(headline, detail, cards, unseen, "warning" if extra else "good")
        case "wrong":
            fault = mode.fault(cards, game.previous)
            return News(fault.headline, fault.detail, cards, tone="error")
        case "repeat":
            return News("You have already found this set", "It does not count against you.", cards, tone="warning")
        case "hint":
            hint = hint_for(hinted_claim(game), len(cards), mode.noun)
            return News(hint.headline, hint.detail, cards)
        case _:
            return News(f"Pick {mode.claim_size} cards", f"{mode.summary} {dealt}".strip())


def ending(game: Game) -> News:
    """How a game that is over went."""
    mode, time = game.mode, clock_text(game.watch.banked)
    tally = [f"{counted(len(game.finds), mode.noun)} found", counted(len(game.misses), "wrong claim")]
    detail = f"{', '.join(tally)}, {counted(game.hints, 'hint') if game.hints else 'no hints'}."
    if game.outcome == "resigned":
        there = counted(len(game.claims()), f"{mode.noun} was", f"{mode.noun}s were")
        return News(f"You gave up at {time}: {there} still there", detail)
    if not game.finds:
        return News("No three of these cards make a set", "There is nothing to find.")
    if not mode.keeps_cards:
        left = counted(len(game.table), "card is", "cards are")
        detail += f" {left} left over, with no {mode.noun} to take." if game.table else " The table is clear!"
    return news(game)._replace(headline=f"Finished in {time}", detail=detail, tone="good")


def _makeup(cards: Cards) -> str:
    differing = [feature.name for feature in FEATURES if cards[0].word(feature) != cards[1].word(feature)]
    if len(differing) == len(FEATURES):
        return "All four features differ."
    return f"They differ in {listed(differing)}, and are otherwise the same."
