"""Finding a built-in picture or an emoji by its name, in any language that the `emoji` package knows."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from threading import Lock

import emoji

from setgui.dobble.check import plain
from setgui.dobble.making.symbols import Symbol, as_seen, built_in, emoji_drawing
from setgui.files.stored_picture import StoredPicture
from setgui.files.svg import self_contained

_ENGLISH = "en"
_SKIN_TONE_OR_LETTER = re.compile("[\U0001f3fb-\U0001f3ff]|^[\U0001f1e6-\U0001f1ff]$")
_SIGNS = re.compile("[\u2648-\u2653\U0001f1e6-\U0001f1ff]")  # the zodiac and flags, which are rarely what a word means
_ARTICLES = {
    "en": "a an the",
    "fr": "le la l les un une des du",
    "de": "der die das ein eine",
    "es": "el la los las un una",
    "it": "il lo la l i gli le un uno una",
    "pt": "o a os as um uma",
}
_MOST_OTHER_WORDS = 3  # in a name that still counts as a match: "tête de lion" for "lion"

_loading = Lock()

Words = tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    """A picture under one of its names."""

    name: str
    words: Words
    source: Symbol | str  # a built-in symbol, or an emoji

    @property
    def symbol(self) -> Symbol:
        if isinstance(self.source, Symbol):
            return self.source
        return Symbol(self.name, _emoji_picture(self.source))

    @property
    def is_sign(self) -> bool:
        return isinstance(self.source, str) and bool(_SIGNS.match(self.source))


def search(text: str, most: int = 120) -> list[Symbol]:
    """The pictures with a name whose words begin as these do, the nearest first. No text gives the built-in ones."""
    text = text.strip()
    if not text:
        return list(built_in())
    if emoji_drawing(text):
        return [Symbol(text, _emoji_picture(as_seen(text)))]
    ranked = []
    for language in emoji.LANGUAGES:
        wanted = _without_article(_words(text), language)
        for entry in _entries(language):
            if wanted and all(any(_begins(word, start) for word in entry.words) for start in wanted):
                whole_words = set(wanted) <= set(entry.words)
                ranked.append(((not whole_words, entry.is_sign, len(entry.words), language != _ENGLISH), entry))
    ranked.sort(key=lambda pair: pair[0])
    return _different((entry for _, entry in ranked), most)


def matches(symbols: Sequence[Symbol]) -> dict[str, Symbol]:
    """For symbols that are only words, by name, the pictures that their names or twins call for. None is used twice.

    Names are read in the one language that fits most of them, and so are twins: French `pain` is bread, English is not.
    """
    bare = [symbol for symbol in symbols if not symbol.picture and not emoji_drawing(symbol.name)]
    by_name = _in_best_language([symbol.name for symbol in bare])
    by_twin = _in_best_language([symbol.twin for symbol in bare if symbol.twin])
    taken = {symbol.picture for symbol in symbols}
    found = {}
    for symbol in bare:
        named, twinned = by_name.get(symbol.name, []), by_twin.get(symbol.twin, [])
        agreed = [entry for entry in named if any(entry.source == other.source for other in twinned)]
        exact = [entry for entry in (*named, *twinned) if len(entry.words) == 1 and not entry.is_sign]
        for entry in (*exact, *agreed, *named, *twinned):
            if (match := entry.symbol).picture not in taken:
                found[symbol.name] = match
                taken.add(match.picture)
                break
    return found


def _in_best_language(texts: Sequence[str]) -> dict[str, list[Entry]]:
    if not texts:
        return {}
    words = {text: _words(text) for text in texts}
    readings = (
        {text: found for text in texts if (found := _matching(words[text], language))} for language in emoji.LANGUAGES
    )
    return max(readings, key=len)  # English comes first, and wins a tie


def _matching(words: Words, language: str) -> list[Entry]:
    """The entries whose names are these words, or these and a few more, the nearest first."""
    wanted = _without_article(words, language)
    if not wanted or (len(wanted[0]) < 2 and wanted[0].isascii()) or any(map(str.isdigit, wanted)):
        return []
    for form in (wanted, tuple(re.sub("(?<=..)[sx]$", "", word) for word in wanted)):  # as written, then singular
        found = [
            entry
            for entry in _by_word(language).get(form[0], ())
            if set(form) <= set(entry.words) and len(entry.words) <= len(form) + _MOST_OTHER_WORDS
        ]
        if found:
            return sorted(found, key=partial(_distance, form))
    return []


def _distance(words: Words, entry: Entry) -> tuple[bool, bool, bool, int]:
    """A sort key, best match first. Among longer names a built-in picture wins, as `red apple` does for `apple`."""
    is_built_in = entry.symbol.picture in {each.picture for each in built_in()}
    return entry.is_sign, len(entry.words) > len(words), not is_built_in, len(entry.words)


@cache
def _by_word(language: str) -> dict[str, list[Entry]]:
    entries = defaultdict(list)
    for entry in _entries(language):
        for word in set(entry.words):
            entries[word].append(entry)
    return entries


def _entries(language: str) -> tuple[Entry, ...]:
    with _loading:  # or the search that each keystroke starts would load the same names again
        return _load_entries(language)


@cache
def _load_entries(language: str) -> tuple[Entry, ...]:
    emoji.config.load_language(language)
    entries = [Entry(each.name, _words(each.name), each) for each in built_in()] if language == _ENGLISH else []
    for character, written in _drawn_emoji().items():
        names = [emoji.EMOJI_DATA[written].get(language, "").strip(":").replace("_", " ")]
        if language == _ENGLISH and len(character) == 1:
            names.append(unicodedata.name(character, "").lower())
        entries += [Entry(name, _words(name), character) for name in dict.fromkeys(names) if name]
    return tuple(entries)


@cache
def _drawn_emoji() -> dict[str, str]:
    """Those that there is a drawing of, each with its spelling in the `emoji` package."""
    plain_ones = (each for each in emoji.EMOJI_DATA if not _SKIN_TONE_OR_LETTER.search(each))
    return {as_seen(each): each for each in plain_ones if emoji_drawing(each)}


@cache
def _emoji_picture(character: str) -> StoredPicture:
    return StoredPicture.of(self_contained(emoji_drawing(character) or b"", character))


def _different(entries: Iterable[Entry], most: int) -> list[Symbol]:
    found: dict[object, Symbol] = {}
    for entry in entries:
        if len(found) == most:
            break
        found.setdefault(entry.symbol.picture, entry.symbol)
    return list(found.values())


def _words(text: str) -> Words:
    return tuple(re.findall(r"[^\s'’\-_:,.()/]+", plain(text).replace("œ", "oe")))


def _without_article(words: Words, language: str) -> Words:
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES.get(language, "").split() else words


def _begins(word: str, start: str) -> bool:
    """Chinese and Japanese put no spaces between words, so there a word may start anywhere."""
    return word.startswith(start) or (start >= "\u3040" and start in word)
