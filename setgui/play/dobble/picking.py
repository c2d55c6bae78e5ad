"""When a pick on the screen counts as a claim. Times are on the game's clock."""

from setgui.play.dobble.position import DobbleGame

FREEZE_SECONDS = 2.0  # after a wrong pick, so that guessing does not pay
_BEATEN_SECONDS = 1.0  # in which a player may still pick their match with the center card that has just gone
_SLIP_SECONDS = 0.35  # in which nobody has seen the new card, so a wrong pick is a double tap


def frozen_for(game: DobbleGame, player: int, seconds: float) -> float:
    """The seconds until the player may pick again, or 0."""
    last = next((miss for miss in reversed(game.misses) if miss.player == player), None)
    return max(0.0, last.at + FREEZE_SECONDS - seconds) if last and not game.over else 0.0


def counts(game: DobbleGame, player: int, symbol: str, seconds: float) -> bool:
    """Whether a pick is a claim. It is not while the player is frozen, or if it was meant for the last center card."""
    if game.over or game.paused or frozen_for(game, player, seconds):
        return False
    if not game.finds:
        return True
    position, finder, since = game.position, game.finds[-1].player, seconds - game.last_find_at
    if finder != player and since < _BEATEN_SECONDS:
        old_center, _ = position.last_pair(finder)
        if symbol == position.deck.match(old_center, position.hands[player][-1]):
            return False
    return since >= _SLIP_SECONDS or symbol == position.match(player)
