"""The one game loop. A move is a pure function of a game and the time, and gives the next game."""

from collections.abc import Sequence
from datetime import UTC, datetime

from setgui.chance import Chance
from setgui.errors import UserError
from setgui.play.game import Find, Game, Miss, Move, Source
from setgui.play.modes import FIND_ALL
from setgui.play.modes.mode import Cards, Mode
from setgui.play.stopwatch import Stopwatch
from setgui.set.card import Card
from setgui.wording import counted, listed

_EXTRA = 3


def new_game(now: float, mode: Mode, seed: int) -> Game:
    """People race on a seed, so it must give the same deck in every release."""
    return _dealt(_begun(now, mode)._replace(deck=tuple(Chance(seed).shuffled(mode.deck)), seed=seed), now)


def new_puzzle_game(now: float, cards: Cards, source: Source) -> Game:
    return _dealt(_begun(now, FIND_ALL)._replace(table=cards, source=source), now)


def claim(game: Game, now: float, cards: Sequence[Card]) -> Game:
    """A wrong claim is a move like any other. One that cannot even be judged is an error."""
    cards = tuple(cards)
    _check_claim(game, cards)
    game = resume(game, now)
    wanted = set(cards)
    if right := next((each for each in game.claims() if wanted == set(each)), None):
        return _found(game, now, right)
    again = next((find.cards for find in game.finds if wanted == set(find.cards)), None)
    if again and game.mode.keeps_cards:
        return game._replace(last=Move("repeat", again))
    miss = Miss(cards, game.mode.fault(cards, game.previous).features)
    return game._replace(misses=(*game.misses, miss), last=Move("wrong", cards))


def hint(game: Game, now: float) -> Game:
    """One more card of a claim. Once all are shown, asking again tells nothing new and is not counted."""
    hinted = hinted_claim(game)[: len(game.hinted) + 1]
    hints = game.hints + (hinted != game.hinted)
    return resume(game, now)._replace(hinted=hinted, hints=hints, last=Move("hint", hinted))


def hinted_claim(game: Game) -> Cards:
    """The claim that the hints lead to."""
    return next((each for each in game.claims() if each[: len(game.hinted)] == game.hinted), ())


def resign(game: Game, now: float) -> Game:
    return pause(game, now)._replace(outcome="resigned", hinted=(), last=Move("resign"))


def pause(game: Game, now: float) -> Game:
    return game._replace(watch=game.watch.stopped(now))


def resume(game: Game, now: float) -> Game:
    return game._replace(watch=game.watch.wound(now))


def wind(game: Game, now: float) -> Game:
    """Keep a running clock running."""
    return game if game.paused else resume(game, now)


def _begun(now: float, mode: Mode) -> Game:
    local = datetime.fromtimestamp(now, UTC).astimezone()
    return Game(mode, local.isoformat(timespec="seconds"), watch=Stopwatch(since=now))


def _check_claim(game: Game, cards: Cards) -> None:
    size = game.mode.claim_size
    if len(cards) != size:
        raise UserError(f"A claim in {game.mode.title} is {size} cards, and this is {counted(len(cards), 'card')}.")
    if twice := next((card for card in cards if cards.count(card) > 1), None):
        raise UserError(f"{twice} is given more than once. Claim {size} different cards.")
    if absent := [card for card in cards if card not in game.table + game.previous]:
        verb, last_set = "is" if len(absent) == 1 else "are", " or in the last set" * bool(game.previous)
        raise UserError(f"{listed(absent)} {verb} not on the table{last_set}. Type resume to see the cards.")


def _found(game: Game, now: float, cards: Cards) -> Game:
    seconds = max(0.0, game.watch.seconds(now) - sum(find.seconds for find in game.finds))
    find = Find(cards, round(seconds, 3), bool(game.hinted))
    game = game._replace(finds=(*game.finds, find), last=Move("found", cards))
    if game.mode.carries:
        # The card that links the two claims keeps its place.
        fresh = (card for card in cards if card not in game.previous)
        game = game._replace(previous=tuple(old if old in cards else next(fresh) for old in game.previous) or cards)
    game = _dealt(game, now, () if game.mode.keeps_cards else cards)
    hint_holds = game.mode.keeps_cards and not set(game.hinted) <= set(cards)
    return game if hint_holds else game._replace(hinted=())


def _dealt(game: Game, now: float, taken: Cards = ()) -> Game:
    """Refill the table, deal on while it has no claim, and end the game if that is in vain."""
    kept = tuple(card for card in game.table if card not in taken)
    count = refill = max(0, game.mode.table_size - len(kept))
    while count < len(game.deck) and not game.mode.claims(kept + game.deck[:count], game.previous):
        count += _EXTRA
    new = game.deck[:count]
    last = game.last._replace(extra=max(0, len(new) - refill))
    game = game._replace(table=_laid(game.table, taken, new), deck=game.deck[count:], last=last)
    return game if game.claims() else pause(game, now)._replace(outcome="finished")


def _laid(table: Cards, taken: Cards, new: Cards) -> Cards:
    """New cards take the gaps, then go at the end. If the table shrinks, its last cards fill the gaps."""
    size = sum(card not in taken for card in table) + len(new)
    fillers = iter([*new, *(card for card in table[size:] if card not in taken)])
    return (*[next(fillers) if card in taken else card for card in table[:size]], *fillers)
