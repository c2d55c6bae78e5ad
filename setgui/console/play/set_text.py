"""A game of Set in the console's replies."""

from collections.abc import Sequence

from setgui.console.replies import Line, codes_line, set_line
from setgui.play.position import Claim
from setgui.play.set import descriptions
from setgui.play.set.position import SetGame, SetPosition, cards_of
from setgui.play.set.table_layout import rows_of
from setgui.wording import counted


class SetText:
    """The `GameText` of Set: its lines and JSON keys in the replies of game commands."""

    def news(self, game: SetGame) -> Sequence[Line | str]:
        position, (event, claim, player) = game.position, game.last
        lines: list[Line | str] = [descriptions.news(game).sentence]
        if event == "found" and game.players[player].level:
            lines.append(codes_line(cards_of(claim), "Taken: "))
        if event == "hint":
            lines.append(codes_line(position.hinted, "So far: "))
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
            lines += [codes_line(row, "  ") for row in rows_of(position)]
        if not game.over:
            lines.append(descriptions.progress(position))
        elif game.outcome == "finished" and (left := descriptions.leftovers(position)):
            lines.append(left)
        return lines

    def data(self, game: SetGame) -> dict[str, object]:
        position = game.position
        data: dict[str, object] = {"table": position.table, "deck": len(position.deck), "found": len(game.finds)}
        if position.mode.builds_on_last:
            data["previous"] = position.previous
        match game.last.event:
            case "hint":
                data["cards"] = position.hinted
            case "resign":
                data["sets"] = position.claims
            case "found":
                implied = position.mode.implied_cards(cards_of(game.last.claim))
                if len(implied) == 1:
                    data["fifth"] = implied[0]
                elif implied:
                    data["ghosts"] = implied
        return data

    def claimed(self, claim: Claim) -> object:
        return cards_of(claim)

    def claim_line(self, claim: Claim) -> Line | str:
        return set_line(cards_of(claim))

    def find_data(self, position: SetPosition | None) -> dict[str, object]:
        if position is None:
            return {"table": [], "claims": []}
        data: dict[str, object] = {"table": position.table, "claims": position.claims}
        if position.mode.builds_on_last:
            data["previous"] = position.previous
        return data
