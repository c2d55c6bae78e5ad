"""Sets of cards or symbols as the bits of an integer, which makes comparing a card with a whole deck one step."""

from collections.abc import Iterable, Iterator


def members(mask: int) -> Iterator[int]:
    """The places of the set bits, lowest first."""
    while mask:
        low = mask & -mask
        yield low.bit_length() - 1
        mask ^= low


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def mask_of(places: Iterable[int]) -> int:
    """The mask with the bits at these places set. The places must differ."""
    return sum(1 << place for place in places)


def overlap(masks: Iterable[int]) -> tuple[int, int]:
    """The bits that are in any of the masks, and those that are in more than one."""
    seen = again = 0
    for mask in masks:
        again |= seen & mask
        seen |= mask
    return seen, again
