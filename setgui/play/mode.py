"""What every mode states, whichever game it belongs to. `modes/` has the modes themselves."""

from typing import Literal

from setgui.errors import UserError


class Mode:
    game: Literal["set", "dobble"]
    name: str  # typed and stored, so it never changes
    title: str
    summary: str  # its rule, in a sentence or two
    noun: str  # what is claimed
    plural: str
    claim_size: int  # the picks that make a claim
    hint_steps: int  # the hints that lead to a whole claim
    common = False  # whether it is offered before the rest
    least_players = 1
    lowest_wins = False
    penalty = 0  # the points that a wrong claim costs when there are several players
    freeze_seconds = 0.0  # that a player waits after a wrong claim, so that guessing does not pay
    call_seconds = 0.0  # that a person has to pick, after calling out; 0 if nobody calls

    def check_players(self, count: int) -> None:
        if count < self.least_players:
            raise UserError(f"{self.title} needs at least {self.least_players} players. Add a person or a computer.")
