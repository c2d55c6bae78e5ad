"""A game of Dobble in the console's replies."""

from collections.abc import Sequence

from setgui.console.replies import Line
from setgui.dobble.card_text import card_text
from setgui.play.dobble import descriptions
from setgui.play.dobble.position import DobbleGame, DobblePosition
from setgui.play.players import people
from setgui.play.position import Claim


class DobbleText:
    """The `GameText` of Dobble: its lines and JSON keys in the replies of game commands."""

    def news(self, game: DobbleGame) -> Sequence[Line | str]:
        return [descriptions.news(game).sentence]

    def table(self, game: DobbleGame, on_screen: bool) -> Sequence[Line | str]:
        """The center shows its symbols' twins, as it does in the window."""
        position = game.position
        if position.finished:
            return []
        cards = [("Center", tuple(position.deck.twins.get(symbol, symbol) for symbol in position.top(position.center)))]
        cards += [(player.title, position.top(hand)) for player, hand in zip(game.players, position.hands, strict=True)]
        width = max(len(name) for name, _ in cards)
        lines = [f"  {name:{width}}  {card_text(card)}" for name, card in cards]
        return lines if game.over else [*lines, descriptions.progress(position)]

    def data(self, game: DobbleGame) -> dict[str, object]:
        position, names = game.position, [player.name for player in game.players]
        data: dict[str, object] = {
            "center": sorted(position.top(position.center)),
            "hands": {name: sorted(position.top(hand)) for name, hand in zip(names, position.hands, strict=True)},
            "piles": dict(zip(names, map(len, position.hands), strict=True)),
            "center_pile": len(position.center),
        }
        if game.last.event in ("hint", "resign"):
            data["symbol"] = position.match(people(game.players)[0])
        return data

    def claimed(self, claim: Claim) -> object:
        return claim

    def claim_line(self, claim: Claim) -> Line | str:
        return claim

    def find_data(self, position: DobblePosition | None) -> dict[str, object]:
        return {"center": sorted(position.top(position.center)) if position else []}
