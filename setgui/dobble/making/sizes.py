"""Which sizes of deck exist, and the pattern of symbols on their cards."""

from functools import lru_cache

from setgui.chance import Chance
from setgui.dobble.planes import MAX_ORDER, full_size, is_ruled_out, plane, prime_power
from setgui.errors import UserError
from setgui.language import any_of, tr, trn

SIZES = tuple(order + 1 for order in range(MAX_ORDER + 1) if prime_power(order))  # symbols a card
USUAL_SIZE = 8  # that of the game in the shops
FEWEST_CARDS = 2


def check_size(per_card: int) -> None:
    """Refuse a number of symbols a card that gives no deck, with the reason and the nearest that do."""
    if per_card in SIZES:
        return
    if not SIZES[0] < per_card < SIZES[-1]:
        reason = trn(
            "Cannot make a deck with {count} symbol a card: the range is {least} to {most}.",
            "Cannot make a deck with {count} symbols a card: the range is {least} to {most}.",
            per_card,
            least=SIZES[0],
            most=SIZES[-1],
        )
    elif per_card == 11:
        reason = tr("No full deck with 11 symbols a card exists: an exhaustive computer search proves it impossible.")
    elif is_ruled_out(per_card - 1):
        reason = tr(
            "No full deck with {size} symbols a card exists: the Bruck–Ryser theorem proves it impossible.",
            size=per_card,
        )
    else:
        reason = tr(
            "Nobody knows whether a full deck with {size} symbols a card exists: it is an open problem in mathematics.",
            size=per_card,
        )
    nearest = [size for size in SIZES if size < per_card][-1:] + [size for size in SIZES if size > per_card][:1]
    sizes = any_of(tr("{size} ({cards} cards)", size=size, cards=full_size(size)) for size in nearest)
    raise UserError(f"{reason} {tr('Choose {sizes}.', sizes=sizes)}")


@lru_cache(maxsize=4)
def pattern(per_card: int, cards: int | None = None) -> tuple[tuple[int, ...], ...]:
    """The cards of a full deck, or that many of them, with the symbols that they use numbered from 0."""
    check_size(per_card)
    full = full_size(per_card)
    if cards is not None and not FEWEST_CARDS <= cards <= full:
        raise UserError(
            tr(
                "With {per_card} symbols a card, a deck has {least} to {full} cards, not {cards}.",
                per_card=per_card,
                least=FEWEST_CARDS,
                full=full,
                cards=cards,
            )
        )
    # The first cards of a plane all share one symbol, which would make a dull game. The choice is the same for every
    # seed, so that the number of symbols needed is known beforehand.
    chosen = Chance(per_card).sample(plane(per_card - 1), cards or full)
    numbers: dict[int, int] = {}
    return tuple(tuple(numbers.setdefault(symbol, len(numbers)) for symbol in card) for card in chosen)


def symbols_needed(per_card: int, cards: int | None = None) -> int:
    if cards is None:
        check_size(per_card)
        return full_size(per_card)
    return 1 + max(map(max, pattern(per_card, cards)))


def best_size(symbols: int) -> int:
    """The symbols a card of the full deck that takes most nearly this many. Of two as near, the larger."""
    return min(SIZES, key=lambda size: (abs(full_size(size) - symbols), -size))
