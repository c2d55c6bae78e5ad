"""Finding a built-in picture or an emoji for a word, by the names and keywords of Unicode's CLDR."""

import csv
import json
import lzma
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from threading import Lock

from setgui.dobble.check import plain
from setgui.dobble.making.symbols import Symbol, as_seen, built_in, emoji_drawing, emoji_picture
from setgui.files.places import resource
from setgui.files.stored_picture import StoredPicture

LANGUAGES = ("en", "fr", "de", "es", "it", "pt", "ru", "tr", "id", "ar", "fa", "ja", "ko", "zh")

_ARTICLES = {
    "en": "a an the",
    "fr": "le la l les un une des du",
    "de": "der die das ein eine",
    "es": "el la los las un una",
    "it": "il lo la l i gli le un uno una",
    "pt": "o a os as um uma",
}
_NOUN_FIRST = ("fr", "es", "it", "pt", "id", "ar", "fa")  # "pomme rouge", where the others say "red apple"
_ZODIAC = re.compile("[\u2648-\u2653]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")
_HEADS = ("tête", "cara", "faccia", "muso", "rosto")  # as in "tête de lion"
_ANIMAL = re.compile("[\U0001f400-\U0001f43e\U0001f980-\U0001f9ae]")
_SHORT = 4  # letters; in a word up to this long an accent makes another word, as in "mais" and "maïs"
_ENOUGH_TO_TELL = 3  # words with a picture, before a column counts as being in a known language

_loading = Lock()

Words = tuple[str, ...]


@dataclass(frozen=True)
class _Entry:
    """A picture under one of its names, in one language."""

    name: str
    words: Words
    source: StoredPicture | str  # a built-in picture, or an emoji
    keywords: frozenset[Words] = frozenset()

    @property
    def picture(self) -> StoredPicture:
        return emoji_picture(self.source) if isinstance(self.source, str) else self.source

    def is_a(self, kind: re.Pattern[str]) -> bool:
        return isinstance(self.source, str) and bool(kind.match(self.source))


def search(text: str, most: int = 120) -> list[Symbol]:
    """The pictures with a name or keywords that begin as these words do, the nearest first.

    No text gives the built-in ones.
    """
    text = text.strip()
    if not text:
        return list(built_in())
    if emoji_drawing(text):
        return [Symbol(text, emoji_picture(as_seen(text)))]
    ranked = []
    for language in LANGUAGES:
        wanted = tuple(map(plain, _without_article(_words(text), language)))
        for entry, in_name, anywhere in _searchable(language) if wanted else ():
            if all(_begins_a_word(start, anywhere) for start in wanted):
                is_whole = all(f" {word} " in anywhere for word in wanted)
                is_named = all(_begins_a_word(start, in_name) for start in wanted)
                is_sign = entry.is_a(_ZODIAC) or entry.is_a(_FLAG)
                is_exact = in_name.split() == list(wanted) and not is_sign
                ranked.append(((not is_exact, not is_named, not is_whole, is_sign, len(entry.words)), entry))
    ranked.sort(key=lambda pair: pair[0])
    found: dict[StoredPicture, Symbol] = {}
    for _, entry in ranked:
        if len(found) == most:
            break
        found.setdefault(entry.picture, Symbol(entry.name, entry.picture))
    return list(found.values())


def matches(symbols: Sequence[Symbol]) -> dict[str, StoredPicture]:
    """For symbols that are only words, by name, the pictures of what they mean. None is used twice.

    Names are read in the one language that fits most of them, and so are twins: French `pain` is bread, English is not.
    Where both languages are known, a picture must suit both words, so `avocat = lawyer` gets no avocado.
    """
    bare = [symbol for symbol in symbols if not symbol.picture and not emoji_drawing(symbol.name)]
    names = _Column([symbol.name for symbol in bare])
    twins = _Column([symbol.twin for symbol in bare if symbol.twin])
    taken = {symbol.picture for symbol in symbols}
    found = {}
    for symbol in bare:
        named = [each for each in names.pictures.get(symbol.name, ()) if twins.allows(symbol.twin, each)]
        twinned = [each for each in twins.pictures.get(symbol.twin, ()) if names.allows(symbol.name, each)]
        if picture := next((each for each in (*named, *twinned) if each not in taken), None):
            found[symbol.name] = picture
            taken.add(picture)
    return found


class _Column:
    """Texts that are in one language, and the pictures for each, the best first."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._language = "en"
        self.pictures: dict[str, list[StoredPicture]] = {}
        for language in LANGUAGES if texts else ():  # English comes first, and wins a tie
            found = {text: pictures for text in texts if (pictures := _pictures_of(text, language))}
            if len(found) > len(self.pictures):
                self._language, self.pictures = language, found

    def allows(self, text: str, picture: StoredPicture) -> bool:
        """Whether the text has to do with the picture, as far as can be told."""
        if not text or len(self.pictures) < _ENOUGH_TO_TELL:
            return True
        index = _index(self._language)
        return any(entry.picture == picture for form in _forms(text, self._language) for entry in index.get(form, ()))


def _pictures_of(text: str, language: str) -> list[StoredPicture]:
    """Those that have the text for a name, or else the plain things that have it for a keyword and in their name."""
    for form in _forms(text, language):
        entries = [entry for entry in _index(language).get(form, ()) if not entry.is_a(_ZODIAC)]
        named = sorted((entry for entry in entries if entry.words == form), key=lambda entry: entry.is_a(_FLAG))
        if found := named + [entry for entry in entries if _is_the_plain_thing(entry, form, language)]:
            return list(dict.fromkeys(entry.picture for entry in found))
    return []


def _is_the_plain_thing(entry: _Entry, keyword: Words, language: str) -> bool:
    """As `red apple` is for `apple`. A keyword alone may be a mere association, as `milk` is with a goat."""
    noun = entry.words[: len(keyword)] if language in _NOUN_FIRST else entry.words[-len(keyword) :]
    if noun == keyword and entry.picture in _built_in_pictures():
        return True
    return entry.is_a(_ANIMAL) and len(entry.words) > 1 and entry.words[0] in _HEADS and entry.words[-1:] == keyword


def _forms(text: str, language: str) -> list[Words]:
    """The text's words as written, and in the singular. A number or a single letter has none."""
    words = _without_article(_words(text), language)
    if not words or (len(words) == 1 and len(words[0]) < 2 and words[0].isascii()) or any(map(str.isdigit, words)):
        return []
    return [words, tuple(_folded(re.sub("(?<=...)[sx]$", "", word)) for word in words)]


@cache
def _built_in_pictures() -> frozenset[StoredPicture | None]:
    return frozenset(symbol.picture for symbol in built_in())


@cache
def _index(language: str) -> Mapping[Words, list[_Entry]]:
    """The entries by their names and by each of their keywords."""
    index = defaultdict(list)
    for entry in _entries(language):
        for words in {entry.words, *entry.keywords}:
            index[words].append(entry)
    return index


@cache
def _searchable(language: str) -> list[tuple[_Entry, str, str]]:
    """Each entry with the words of its name, and with those and its keywords, spaced and without accents."""
    return [
        (
            entry,
            name := plain(f" {' '.join(entry.words)} "),
            name + plain(f"{' '.join(map(' '.join, entry.keywords))} "),
        )
        for entry in _entries(language)
    ]


def _entries(language: str) -> list[_Entry]:
    with _loading:  # or the search that each keystroke starts would load the same names again
        return _load_entries(language)


@cache
def _load_entries(language: str) -> list[_Entry]:
    """Where two have one name, the first is the better picture for it."""
    entries = []
    everyday = resource("emoji_names/everyday.tsv").read_text(encoding="utf-8").splitlines()
    for row in csv.DictReader(everyday, delimiter="\t"):
        entries += [_Entry(name, _words(name), row["emoji"]) for name in row.get(language, "").split(",") if name]
    if language == "en":
        entries += [_Entry(each.name, _words(each.name), each.picture) for each in built_in() if each.picture]
    for emoji, (name, *keywords) in emoji_names(language).items():
        short = name.rpartition(":")[2].strip() if _FLAG.match(emoji) else name  # "flag: France"
        entries.append(_Entry(short, _words(short), emoji, frozenset(map(_words, keywords))))
    return entries


@cache
def emoji_names(language: str) -> dict[str, list[str]]:
    """For each emoji that there is a drawing of: its name, followed by its keywords."""
    names: dict[str, list[str]] = json.loads(lzma.decompress(resource(f"emoji_names/{language}.json.xz").read_bytes()))
    return names


@lru_cache(maxsize=20_000)
def _words(text: str) -> Words:
    return tuple(map(_folded, re.findall(r"[^\s'’\-_:,.()/]+", as_seen(text).casefold().replace("œ", "oe"))))


def _folded(word: str) -> str:
    return word if len(word) <= _SHORT else plain(word)


def _without_article(words: Words, language: str) -> Words:
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES.get(language, "").split() else words


def _begins_a_word(start: str, words: str) -> bool:
    """Chinese and Japanese put no spaces between words, so there a word may start anywhere."""
    return (start if start >= "\u3040" else f" {start}") in words
