"""Games of Set for tests, started and played without a window or a console."""

from pathlib import Path

from setgui.play import moves
from setgui.play.players import players_named
from setgui.play.set.modes import DEALT
from setgui.play.set.position import Source, cards_of, claim_of, dealt_position, puzzle_position

FIVE = "1RFD 2RFD 3RFD 1GFD 1PFD"  # holds two sets
# Written by the first release: a finished Junior and Daily Set, an Ultra given up, and a Chain and a puzzle under way.
FIRST_RELEASE = (
    (Path(__file__).parent / "play" / "data" / "first_release.jsonl").read_text(encoding="utf-8").splitlines()
)


def dealt(mode="classic", seed=1, players="", now=0):
    return moves.new_game(now, dealt_position(DEALT[mode], seed), seed, players_named(players.split()))


def puzzle(codes=FIVE, players="", now=0, source=None):
    position = puzzle_position(cards_of(codes), source or Source(1, "p"))
    return moves.new_game(now, position, None, players_named(players.split()))


def find(game, now=0, player=0):
    """The move of making the first right claim."""
    return moves.claim(game, now, claim_of(game.position.claims[0]), player)


def wrong_cards(position):
    right = position.claims[0]
    claims = [set(claim) for claim in position.claims]
    tries = ((*right[:-1], card) for card in position.table if card not in right)
    return next(cards for cards in tries if set(cards) not in claims)


def miss(game, now=0, player=0):
    return moves.claim(game, now, claim_of(wrong_cards(game.position)), player)


def finished(game, now=0):
    while not game.over:
        game = find(game, now)
    return game
