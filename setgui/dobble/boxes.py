"""What a box from the shop holds: fewer cards than a full deck."""

from setgui.dobble.check import Check
from setgui.dobble.planes import full_size
from setgui.dobble.recovery import obstacle

_IN_A_NEW_BOX = {8: 55, 6: 30}  # by the symbols on a card


def new_box_sentence(check: Check) -> str:
    """How the missing cards divide into lost and never printed. Empty unless the deck could be most of such a box."""
    per_card, count = check.deck.per_card, len(check.deck)
    boxed, full = _IN_A_NEW_BOX.get(per_card, 0), full_size(per_card)
    if not boxed / 2 < count <= boxed or obstacle(check):
        return ""
    holds, lost, unprinted = f"A new box holds {boxed} of the {full}", boxed - count, full - boxed
    if not lost:
        others = "The other was" if unprinted == 1 else "The others were"
        return f"{holds}, so none is lost. {others} never printed, and would play too."
    were = "was" if lost == 1 else "were"
    counts = f"{holds}, so {lost} {were} lost and {unprinted} never printed."
    if lost + unprinted > 2 * per_card - 3:  # past that, the cards that are left may not settle the others
        return counts
    which = "Either" if lost + unprinted == 2 else f"Any of the {lost + unprinted}"
    return f"{counts} {which} plays correctly."
