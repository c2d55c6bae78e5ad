"""From symbols to a deck."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count, islice
from typing import NamedTuple

from setgui.chance import Chance
from setgui.dobble.check import plain
from setgui.dobble.deck import Deck, quoted
from setgui.dobble.making.sizes import pattern, symbols_needed
from setgui.dobble.making.symbols import Supply, Symbol, as_seen, built_in
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.wording import counted, listed

_NAMED = 10  # symbols in one message


class Made(NamedTuple):
    deck: Deck
    pictures: dict[str, StoredPicture]
    warnings: tuple[str, ...]


def gather(*supplies: Supply) -> Supply:
    """Each symbol once, with repeats named. A picture takes the place of the word that it is named after."""
    given = [symbol for supply in supplies for symbol in supply.symbols]
    different: dict[str, Symbol] = {}
    for symbol in given:
        first = different.setdefault(as_seen(symbol.name), symbol)
        if symbol.picture and not first.picture:
            different[as_seen(symbol.name)] = symbol
    warnings = [warning for supply in supplies for warning in supply.warnings]
    times = Counter(as_seen(symbol.name) for symbol in given)
    if repeats := [quoted(different[name].name) for name in different if times[name] > 1]:
        warnings.append(f"Repeated, and used only once: {listed(repeats, most=_NAMED)}.")
    alike = defaultdict(list)
    for symbol in different.values():
        alike[plain(symbol.name)].append(quoted(symbol.name))
    if groups := [" and ".join(group) for group in alike.values() if len(group) > 1]:
        warnings.append(f"Alike but for case or accent, yet used as different symbols: {'; '.join(groups[:_NAMED])}.")
    return Supply(tuple(different.values()), tuple(warnings))


def make_deck(
    per_card: int, seed: int, supplies: Sequence[Supply] = (), cards: int | None = None, *, fill: bool = False
) -> Made:
    """A deck of the first symbols supplied. With none, or with `fill`, built-in pictures and then numbers fill in."""
    needed = symbols_needed(per_card, cards)
    supply = gather(*supplies)
    symbols, warnings = list(supply.symbols), list(supply.warnings)
    if spare := symbols[needed:]:
        names = listed((quoted(symbol.name) for symbol in spare), most=_NAMED)
        warnings.append(f"The deck takes {needed:,} symbols, which leaves {len(spare):,} unused: {names}.")
    elif len(symbols) < needed:
        if supplies and not fill:
            shortfall = (
                f"Too few symbols: a deck with {per_card} a card takes {needed:,}, and you gave "
                f"{counted(len(symbols), 'different one')}. Add {needed - len(symbols):,} more, or make it smaller."
            )
            raise UserError(" ".join([shortfall, *warnings[-_NAMED:]]))
        taken = {plain(symbol.name) for symbol in symbols}
        symbols += [symbol for symbol in built_in() if symbol.name not in taken]
        if (short := needed - len(symbols)) > 0:
            symbols += map(Symbol, islice((name for name in map(str, count(1)) if name not in taken), short))
            warnings.append(
                f"There are {len(built_in())} built-in pictures, so numbers fill in for {counted(short, 'symbol')}."
            )
    chance = Chance(seed)
    used = chance.shuffled(symbols[:needed])
    faces = (tuple(used[number].name for number in chance.shuffled(card)) for card in pattern(per_card, cards))
    pictures = {symbol.name: symbol.picture for symbol in used if symbol.picture}
    return Made(Deck(tuple(chance.shuffled(faces))), pictures, tuple(warnings))
