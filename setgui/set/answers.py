"""A board's answer, told in steps so that people can stop at what they wanted to know."""

from enum import IntEnum

from setgui.wording import counted


class Reveal(IntEnum):
    """Each step tells all that those before it do."""

    NOTHING = 0
    WHETHER = 1  # there is a set
    COUNT = 2
    SETS = 3


def sets_text(sets: int) -> str:
    """`no set`, `1 set`, `6 sets`."""
    return counted(sets, "set") if sets else "no set"


def answer(sets: int, reveal: Reveal) -> str:
    if reveal == Reveal.NOTHING:
        return ""
    if not sets:
        return "No, there is no set."
    if reveal == Reveal.WHETHER:
        return "Yes, there is a set."
    return f"There {'is' if sets == 1 else 'are'} {counted(sets, 'set')}."
