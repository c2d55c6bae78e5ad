from collections.abc import Sequence
from dataclasses import replace

from setgui.language import later, tr
from setgui.play.set.mode import Cards, Fault, SetMode, links
from setgui.set.sets import find_sets, is_set


class Chain(SetMode):
    name = "chain"
    title = later("Chain")
    summary = later("After the first, each set uses exactly one card of the set before it.")
    example = "2GSS 2RSO 2PSD"
    difficulty = 1.2
    builds_on_last = True

    def claims(self, table: Cards, previous: Cards) -> Sequence[Cards]:
        if not previous:
            return find_sets(table)
        return [found for link in previous for found in find_sets((link, *table)) if found[0] == link]

    def fault(self, cards: Cards, previous: Cards) -> Fault:
        linked = links(cards, previous)
        if not previous or linked == 1:
            return super().fault(cards, previous)
        rule = tr("Use exactly one card of the last set, and two from the table.")
        if is_set(*cards):
            return Fault(tr("A set, but it does not continue the chain"), rule)
        return replace(super().fault(cards, previous), detail=rule)
