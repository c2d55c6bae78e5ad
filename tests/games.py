"""Games of Set for tests, started and played without a window or a console."""

import json
from pathlib import Path

from setgui.files.stored_picture import lost_picture
from setgui.play import moves
from setgui.play.modes import CLASSIC, DEALT
from setgui.play.players import people, players_named
from setgui.play.set.position import Source, claim_of, dealt_position, puzzle_position
from setgui.workspace.games import StoredGame
from setgui.workspace.json_values import from_json, to_json
from setgui.workspace.migration.old_games import rewritten

FIVE = "1RFD 2RFD 3RFD 1GFD 1PFD"  # holds two sets
# Written by the first release: a finished Junior and Daily Set, an Ultra given up, and a Chain and a puzzle under way.
_FIRST_FORMS = (Path(__file__).parent / "play" / "data" / "first_release.jsonl").read_text(encoding="utf-8")
FIRST_RELEASE = [json.dumps(rewritten(text)) for text in _FIRST_FORMS.splitlines()]


cards_of = CLASSIC.cards_of


def to_text(game):
    return to_json(game)[0]


def from_text(text):
    """A stored game, or None if it is damaged."""
    try:
        game = from_json(text, StoredGame, lost_picture)
    except ValueError:
        return None
    return game if game.is_sound() else None


def news(game):
    return game.position.news(game, people(game.players))


def start(games, mode="junior", seed=1, players=""):
    return games.start(dealt_position(DEALT[mode], seed), seed, players_named(players.split()))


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
