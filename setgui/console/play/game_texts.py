"""What each of the two games adds to the replies of game commands."""

from collections.abc import Sequence
from typing import Any, Protocol

from setgui.console.replies import Line, codes_line, set_line
from setgui.dobble.card_text import card_text
from setgui.play.dobble.mode import CENTER
from setgui.play.dobble.position import DobbleGame, DobblePosition, pile_title, symbol_of
from setgui.play.game import AnyGame
from setgui.play.players import people
from setgui.play.position import Claim
from setgui.play.set.position import SetGame, SetPosition, hinted_cards
from setgui.wording import counted


class GameText(Protocol):
    """What one kind of game adds to the replies."""

    def news(self, game: AnyGame) -> Sequence[Line | str]:
        """What the last move came to."""

    def table(self, game: AnyGame, on_screen: bool) -> Sequence[Line | str]:
        """The cards. `on_screen` says that a window shows the game too."""

    def data(self, game: AnyGame) -> dict[str, object]:
        """The JSON keys for the cards, and those that go with the last move, such as a hint's."""

    def claimed(self, claim: Claim) -> object:
        """A claim in JSON."""

    def claim_line(self, game: AnyGame, claim: Claim) -> Line | str:
        """A claim for a person to read."""

    def find_data(self, position: Any | None) -> dict[str, object]:
        """More JSON keys for a find in a review, given the position in which it was made, if that is known."""


class SetText:
    """The `GameText` of Set: its lines and JSON keys in the replies of game commands."""

    def news(self, game: SetGame) -> Sequence[Line | str]:
        position, event, player = game.position, game.last.event, game.last.player
        lines: list[Line | str] = [position.news(game, [player]).sentence]
        if event == "found" and game.players[player].level:
            lines.append(codes_line(position.mode.cards_of(game.last.claim), "Taken: "))
        if event == "hint":
            lines.append(codes_line(hinted_cards(game, [player]), "So far: "))
        if event == "resign":
            lines += map(set_line, position.claims)
        return lines

    def table(self, game: SetGame, on_screen: bool) -> Sequence[Line | str]:
        """The cards, in the same rows as in the window, and how far the game has got."""
        position = game.position
        lines: list[Line | str] = []
        if position.previous:
            lines.append(codes_line(position.previous, f"Last {position.mode.noun}: "))
        if position.mode.face_down and on_screen and not game.over:
            lines.append(f"{counted(len(position.table), 'card lies', 'cards lie')} face down.")
        else:
            lines += [codes_line(row, "  ") for row in position.rows]
        if not game.over:
            lines.append(position.progress)
        elif game.outcome == "finished" and not position.mode.keeps_cards:
            lines.append(_leftovers(position))
        return lines

    def data(self, game: SetGame) -> dict[str, object]:
        position = game.position
        data: dict[str, object] = {"table": position.table, "deck": len(position.deck), "found": len(game.finds)}
        if position.mode.builds_on_last:
            data["previous"] = position.previous
        match game.last.event:
            case "hint":
                data["cards"] = hinted_cards(game, [game.last.player])
            case "resign":
                data["sets"] = position.claims
            case "found":
                implied = position.mode.implied_cards(position.mode.cards_of(game.last.claim))
                if len(implied) == 1:
                    data["fifth"] = implied[0]
                elif implied:
                    data["ghosts"] = implied
        return data

    def claimed(self, claim: Claim) -> object:
        return claim.split()

    def claim_line(self, game: SetGame, claim: Claim) -> Line | str:
        return set_line(game.position.mode.cards_of(claim))

    def find_data(self, position: SetPosition | None) -> dict[str, object]:
        if position is None:
            return {"table": [], "claims": []}
        data: dict[str, object] = {"table": position.table, "claims": position.claims}
        if position.mode.builds_on_last:
            data["previous"] = position.previous
        return data


def _leftovers(position: SetPosition) -> str:
    if not position.table:
        return "The table is clear!"
    return f"{counted(len(position.table), 'card is', 'cards are')} left over, with no {position.mode.noun} to take."


class DobbleText:
    """The `GameText` of Dobble: its lines and JSON keys in the replies of game commands."""

    def news(self, game: DobbleGame) -> Sequence[Line | str]:
        return [game.position.news(game, people(game.players)).sentence]

    def table(self, game: DobbleGame, on_screen: bool) -> Sequence[Line | str]:
        """The center shows its symbols' twins, as it does in the window."""
        position = game.position
        if position.finished:
            return []
        cards = []
        for pile in position.face_up:
            twins = position.deck.twins if pile == CENTER else {}
            cards.append((pile_title(game, pile), tuple(twins.get(symbol, symbol) for symbol in position.top(pile))))
        width = max(len(name) for name, _ in cards)
        lines = [f"  {name:{width}}  {card_text(card)}" for name, card in cards]
        return lines if game.over else [*lines, position.progress]

    def data(self, game: DobbleGame) -> dict[str, object]:
        position, names = game.position, [player.name for player in game.players]
        owners = {pile: names[owner] for pile, owner in position.face_up.items() if owner is not None}
        data: dict[str, object] = {}
        if CENTER in position.face_up:
            data |= {"center": sorted(position.top(CENTER)), "center_pile": len(position.center)}
        if owners:
            data["hands"] = {name: sorted(position.top(pile)) for pile, name in owners.items()}
            data["piles"] = {name: len(position.piles[pile]) for pile, name in owners.items()}
        if around := [pile for pile in position.face_up if pile != CENTER and pile not in owners]:
            data["around"] = [sorted(position.top(pile)) for pile in around]
        if game.last.event in ("hint", "resign"):
            data["symbol"] = position.match(people(game.players)[0])
        return data

    def claimed(self, claim: Claim) -> object:
        return symbol_of(claim)

    def claim_line(self, game: DobbleGame, claim: Claim) -> Line | str:
        return symbol_of(claim)

    def find_data(self, position: DobblePosition | None) -> dict[str, object]:
        return {"center": sorted(position.top(CENTER)) if position else []}


def text_of(game: AnyGame) -> GameText:
    return SetText() if isinstance(game.position, SetPosition) else DobbleText()
