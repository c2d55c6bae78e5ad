"""Telling the encoding of text that is not Unicode."""

import re
import unicodedata
from contextlib import suppress
from itertools import pairwise

from setgui.errors import UserError
from setgui.wording import excerpt, listed

WESTERN = "cp1252"

# By Python's name. Of two that give the same text, the earlier one is named.
_USUAL = {
    WESTERN: "Western (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "big5hkscs": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
}
ENCODINGS = {
    **_USUAL,
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "mac-cyrillic": "Cyrillic (Mac)",
    "cp866": "Cyrillic (DOS)",
    "euc_jis_2004": "Japanese (EUC-JP)",
}

_SAMPLE_WORDS = 300
_CLEAR_LEAD = 1.15  # how many times as likely as the next an encoding must be, to be taken without asking
_WORD = re.compile(rb"[^\0-?]{1,60}")  # spaces, digits and punctuation are no part of a two-byte character
# A Mac's bullets and dashes are `¥`, `Ð` and `Ñ` on Windows, and no language uses those so.
_MAC_SIGNS = re.compile(rb"(?<![^\r\n\t ])\xa5(?:[\t ]++[A-Za-z]|[a-z]{3})|[a-z] [\xd0\xd1] [a-z]")
_KANA = re.compile("[\u3041-\u30ff]")
_ALPHABETS = {"LATIN", "CYRILLIC", "GREEK", "HEBREW", "ARABIC", "THAI", "HANGUL", "CJK"}
_ODD_SPELLING = re.compile(
    r"[¤¦¨¬¯¸¶ˆ˜ˇ˘˙˛˝‡†‰ƒ\u2500-\u259f\uff61-\uff9f]"  # signs that hardly anyone types
    r"|[À-ɏ]{5}|^[À-ɏ]{3,}$"  # nothing but accented letters
    r"|[^\W\d][¡-©«-®°-³¹»-¿‚„•™‹›][^\W\d]"  # a sign inside a word
    r"|[A-Z][À-ÞŒŠŸŽ][a-z]"  # a second capital
)


class UnclearEncodingError(UserError):
    """More than one encoding is plausible. `samples` has a few words of the text in each, the likeliest first."""

    def __init__(self, name: str, samples: dict[str, str]) -> None:
        choices = listed((f"“{words}” in {ENCODINGS[encoding]}" for encoding, words in samples.items()), "or")
        super().__init__(
            f"{name} is not Unicode, and its encoding is unclear: it could read {choices}. "
            "Save it as UTF-8, or open it in the window and choose its encoding."
        )
        self.samples = samples


def detect_encoding(data: bytes, name: str) -> str:
    """The likeliest key of `ENCODINGS`, or an `UnclearEncodingError`.

    chardet needs more text than a short list has, so it only ranks the readings that are spelt plausibly.
    """
    if len(_MAC_SIGNS.findall(data[:500_000])) > 2:
        return "mac-roman"
    words = list(dict.fromkeys(_WORD.findall(data[:500_000])))
    foreign = [word for word in words if not word.isascii()][:_SAMPLE_WORDS]
    context = b" ".join([*foreign, *filter(bytes.isascii, words[:_SAMPLE_WORDS])])
    by_text: dict[str, str] = {}
    for encoding in ENCODINGS:
        with suppress(UnicodeError):
            data.decode(encoding)
            by_text.setdefault(b" ".join(foreign).decode(encoding, "ignore"), encoding)
    oddities = {text: sum(map(_is_odd, text.split(" "))) for text in by_text}
    plausible = {by_text[text]: text for text in by_text if oddities[text] == min(oddities.values())}
    if len(plausible) == 1:
        return next(iter(plausible))
    likelihood = {encoding: _likelihood(context.decode(encoding, "ignore"), encoding) for encoding in plausible}
    ranked = sorted(plausible, key=lambda encoding: -likelihood[encoding])
    close = [encoding for encoding in ranked if _CLEAR_LEAD * likelihood[encoding] >= likelihood[ranked[0]]]
    if len(close) == 1 or close[0] == WESTERN:
        return close[0]
    raise UnclearEncodingError(name, {encoding: excerpt(plausible[encoding], 30) for encoding in close[:3]})


def _likelihood(text: str, encoding: str) -> float:
    import chardet

    data = text.lower().encode(encoding, "ignore")  # the detector knows little of words in capitals
    confidence = chardet.detect(data, include_encodings=[encoding], no_match_encoding=encoding)["confidence"]
    if 2 * len(_KANA.findall(text)) > len(text):  # nor of Japanese with no kanji
        confidence = max(confidence, 0.5)
    if encoding == "gb18030" and "\ufffd" in data.decode("gb2312", "replace"):
        return 0.1 * confidence  # it reads nearly any bytes, but then as rare characters
    if encoding == WESTERN:
        return 1.2 * confidence + 0.005
    return confidence if encoding in _USUAL else 0.7 * confidence


def _is_odd(word: str) -> bool:
    """Whether a word is spelt as no language spells one."""
    if _ODD_SPELLING.search(word) or any(unicodedata.category(letter) in ("Cc", "Co", "Cn") for letter in word):
        return True
    if any(first.islower() and second.isupper() and not (first + second).isascii() for first, second in pairwise(word)):
        return True
    scripts = [unicodedata.name(letter, "").split(" ")[0] for letter in word if unicodedata.category(letter)[0] in "LM"]
    alphabets = _ALPHABETS.intersection(scripts)
    if len(scripts) == 1:
        return not alphabets <= {"LATIN", "HANGUL", "CJK"}
    return len(alphabets) > 1
