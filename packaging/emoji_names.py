"""Writes `resources/emoji_names/` from Unicode's CLDR annotations, for the emoji that setgui has a drawing of.

    python packaging/emoji_names.py cldr-annotations-full cldr-annotations-derived-full

The two folders are the unpacked npm packages of those names. The second has the flags.
"""

import json
import lzma
import re
import sys
from pathlib import Path

from setgui.dobble.making.library import LANGUAGES
from setgui.dobble.making.symbols import as_seen, emoji_drawing

_FOLDER = Path(__file__).parents[1] / "resources" / "emoji_names"
_SKIN_TONE_OR_LETTER = re.compile("[\U0001f3fb-\U0001f3ff]|^[\U0001f1e6-\U0001f1ff]$")


def main(own: Path, derived: Path) -> None:
    for language in LANGUAGES:
        names = {}
        for folder, part in ((own, "annotations"), (derived, "annotationsDerived")):
            annotations = json.loads((folder / part / language / "annotations.json").read_bytes())[part]["annotations"]
            for emoji, texts in annotations.items():
                if "tts" in texts and emoji_drawing(emoji) and not _SKIN_TONE_OR_LETTER.search(emoji):
                    names[as_seen(emoji)] = [texts["tts"][0], *texts.get("default", ())]
        text = json.dumps(names, ensure_ascii=False, separators=(",", ":"))
        (_FOLDER / f"{language}.json.xz").write_bytes(lzma.compress(text.encode()))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
