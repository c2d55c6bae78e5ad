from collections.abc import Sequence
from dataclasses import replace

from setgui.play.modes.ultra import Ultra
from setgui.play.set.mode import Cards, Fault, links

_LINKS = 2


class UltraChain(Ultra):
    name = "ultrachain"
    title = "Ultra chain"
    summary = "After the first, each ultra set uses exactly two cards of the one before it."
    example = "2GFO 2PFO 2RSO 2ROO"
    usual_claims = 15.0
    difficulty = 1.8
    builds_on_last = True

    def claims(self, table: Cards, previous: Cards) -> Sequence[Cards]:
        claims = super().claims(previous + table, ())
        return [claim for claim in claims if not previous or links(claim, previous) == _LINKS]

    def fault(self, cards: Cards, previous: Cards) -> Fault:
        linked = links(cards, previous)
        if not previous or linked == _LINKS:
            return super().fault(cards, previous)
        rule = f"Use two cards of the last ultra set, and two from the table. This has {linked or 'none'} of them."
        if super().claims(cards, ()):
            return Fault("An ultra set, but it does not continue the chain", rule)
        return replace(super().fault(cards, previous), detail=rule)
