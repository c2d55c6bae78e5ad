"""From symbols to a deck."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count, islice

from setgui.chance import Chance
from setgui.dobble.check import plain
from setgui.dobble.deck import Card, Deck, quoted
from setgui.dobble.making.sizes import pattern, symbols_needed
from setgui.dobble.making.symbols import Supply, Symbol, as_seen, built_in
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.wording import counted, listed

_NAMED = 10  # symbols in one message


@dataclass(frozen=True)
class Made:
    deck: Deck
    pictures: dict[str, StoredPicture]
    warnings: tuple[str, ...]


def gather(*supplies: Supply) -> Supply:
    """Each symbol once, with repeats named. A word and the picture that is named after it become one symbol."""
    given = [symbol for supply in supplies for symbol in supply.symbols]
    different: dict[str, Symbol] = {}
    for symbol in given:
        first = different.get(as_seen(symbol.name), symbol)
        different[as_seen(symbol.name)] = first.completed_by(symbol)
    warnings = [warning for supply in supplies for warning in supply.warnings]
    times = Counter(as_seen(symbol.name) for symbol in given)
    if repeats := [quoted(different[name].name) for name in different if times[name] > 1]:
        warnings.append(f"Repeated, and used only once: {listed(repeats, most=_NAMED)}.")
    return Supply(tuple(different.values()), tuple(warnings))


def confusion_warnings(symbols: Sequence[Symbol]) -> list[str]:
    """About different symbols that players would take for the same one."""
    by_name, by_text, by_picture = defaultdict(list), defaultdict(list), defaultdict(list)
    for symbol in symbols:
        by_name[plain(symbol.name)].append(quoted(symbol.name))
        for text in symbol.printed_texts:
            by_text[text].append(quoted(symbol.name))
        if symbol.picture:
            by_picture[symbol.picture].append(quoted(symbol.name))
    warnings = []
    if alike := [listed(names) for names in by_name.values() if len(names) > 1]:
        warnings.append(f"Alike but for case or accent, yet used as different symbols: {'; '.join(alike[:_NAMED])}.")
    shared = [f"{listed(names, most=4)} show {quoted(text)}" for text, names in by_text.items() if len(names) > 1]
    shared += [f"{listed(names, most=4)} show one picture" for names in by_picture.values() if len(names) > 1]
    if shared:
        warnings.append(f"Some cards will seem to match twice, since {'; '.join(shared[:_NAMED])}.")
    return warnings


def fillers(wanted: int, besides: Iterable[Symbol], declined: Collection[str] = ()) -> list[Symbol]:
    """Built-in pictures and then numbers, unlike the symbols that they stand `besides` and not named in `declined`."""
    if wanted <= 0:
        return []
    taken: set[object] = set(declined)
    for symbol in besides:
        taken |= {plain(symbol.name), plain(symbol.twin), symbol.picture or ""}
    candidates = chain(built_in(), map(Symbol, map(str, count(1))))
    return list(islice((each for each in candidates if each.name not in taken and each.picture not in taken), wanted))


def deal(names: Sequence[str], per_card: int, cards: int | None, seed: int) -> tuple[Card, ...]:
    """The shuffled cards of a deck. There must be just as many names as it takes."""
    chance = Chance(seed)
    used = chance.shuffled(names)
    faces = (tuple(used[number] for number in chance.shuffled(card)) for card in pattern(per_card, cards))
    return tuple(chance.shuffled(faces))


def choose_symbols(
    per_card: int, supplies: Sequence[Supply] = (), cards: int | None = None, *, fill: bool = False
) -> Supply:
    """Enough symbols for a deck, followed by any that are spare. With no supplies, or `fill`, fillers are added."""
    needed = symbols_needed(per_card, cards)
    supply = gather(*supplies)
    symbols, warnings = list(supply.symbols), [*supply.warnings, *confusion_warnings(supply.symbols[:needed])]
    if spare := symbols[needed:]:
        names = listed((quoted(symbol.name) for symbol in spare), most=_NAMED)
        warnings.append(f"The deck takes {needed:,} symbols, which leaves {len(spare):,} unused: {names}.")
    elif len(symbols) < needed and supplies and not fill:
        shortfall = (
            f"Too few symbols: a deck with {per_card} a card takes {needed:,}, and you gave "
            f"{counted(len(symbols), 'different one')}. Add {needed - len(symbols):,} more, or make it smaller."
        )
        raise UserError(" ".join([shortfall, *warnings[-_NAMED:]]))
    added = fillers(needed - len(symbols), symbols)
    if numbers := sum(not symbol.picture for symbol in added):
        warnings.append(
            f"There are {len(built_in())} built-in pictures, so numbers fill in for {counted(numbers, 'symbol')}."
        )
    return Supply((*symbols, *added), tuple(warnings))


def make_deck(
    per_card: int, seed: int, supplies: Sequence[Supply] = (), cards: int | None = None, *, fill: bool = False
) -> Made:
    """The cards and pictures of a deck of the first symbols supplied."""
    chosen = choose_symbols(per_card, supplies, cards, fill=fill)
    used = chosen.symbols[: symbols_needed(per_card, cards)]
    pictures = {symbol.name: symbol.picture for symbol in used if symbol.picture}
    return Made(Deck(deal([symbol.name for symbol in used], per_card, cards, seed)), pictures, chosen.warnings)
