"""Checks on the values of a stored game. They raise what `stored.DAMAGE` lists."""

from typing import TypeVar

T = TypeVar("T")

_MOST_SECONDS = 1e12


def checked(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def checked_seconds(value: float) -> float:
    if not 0 <= value < _MOST_SECONDS:
        raise ValueError(value)
    return value
