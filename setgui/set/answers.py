"""A board's answer, told in steps so that people can stop at what they wanted to know."""

from enum import IntEnum

from setgui.language import tr, trn


class Reveal(IntEnum):
    """Each step tells all that those before it do."""

    NOTHING = 0
    WHETHER = 1  # there is a set
    COUNT = 2
    SETS = 3


def answer(sets: int, reveal: Reveal) -> str:
    if reveal == Reveal.NOTHING:
        return ""
    if not sets:
        return tr("No, there is no set.")
    if reveal == Reveal.WHETHER:
        return tr("Yes, there is a set.")
    return trn("There is {count} set.", "There are {count} sets.", sets)
