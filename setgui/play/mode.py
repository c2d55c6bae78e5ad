"""What every mode states, whichever game it belongs to. `modes/` has the modes themselves."""

from typing import Literal

from setgui.errors import UserError
from setgui.language import later, tr, trn

Length = Literal["short", "usual", "long"]
LENGTHS: dict[Length, str] = {"short": later("Short game"), "usual": later("Usual game"), "long": later("Long game")}


class Mode:
    game: Literal["set", "dobble"]
    name: str  # typed and stored, so it never changes
    title: str  # in English, as is the summary: whoever shows one calls `tr`
    summary: str  # its rule, in a sentence or two
    claim_size: int  # the picks that make a claim
    hint_steps: int  # the hints that lead to a whole claim
    common = False  # whether it is offered before the rest
    least_players = 1
    lowest_wins = False
    penalty = 0  # the points that a wrong claim costs when there are several players
    freeze_seconds = 0.0  # that a player waits after a wrong claim, so that guessing does not pay
    call_seconds = 0.0  # that a person has to pick, after calling out; 0 if nobody calls

    @property
    def younger_wait(self) -> float | None:
        """The seconds after which a younger player is shown a first card. None if they are helped in another way."""
        return None

    def needs_calls(self, players: int) -> bool:
        """Whether people who share a screen must call out, because a pick does not tell whose it is."""
        return bool(self.call_seconds)

    def finds_text(self, count: int) -> str:
        return trn("{count} set", "{count} sets", count)

    def check_players(self, count: int) -> None:
        if count < self.least_players:
            raise UserError(
                tr(
                    "{mode} needs at least {least} players. Add a person or a computer.",
                    mode=tr(self.title),
                    least=self.least_players,
                )
            )
