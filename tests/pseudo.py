"""A pseudo-language, which marks all that went through a catalogue and makes it a third longer.

`uv run python -m tests.pseudo` opens the window in it.
"""

import os
import re
from gettext import NullTranslations

from setgui.language import Language, speaking


class _Marking(NullTranslations):
    def gettext(self, message):
        words = re.sub(r"\{.*?\}", "", message)
        padding = "".join(" " if place % 6 == 5 else "·" for place in range(len(words) // 3))
        return f"⟦{message}{padding}⟧"

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def npgettext(self, _context, one, several, count):
        return self.ngettext(one, several, count)


PSEUDO = Language("en", _Marking())


def unmarked_words(text):
    """The words of a text that stand outside the marks."""
    while (shorter := re.sub("⟦[^⟦⟧]*(⟧|$)", " ", text)) != text:
        text = shorter
    return re.findall(r"[^\W\d_]{3,}", re.sub("<[^>]*>", " ", text))


if __name__ == "__main__":
    from setgui.ui.launch import main

    with speaking(PSEUDO):
        os._exit(main())
