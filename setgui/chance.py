"""Seeded randomness that is the same on every machine and Python version.

Python promises a stable sequence only for `Random.random`; `shuffle` and `randrange` have changed before. So
everything here is built on that one call. Changing this file changes what every shared seed means.
"""

import os
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**63 - 1
_STEPS = 2**53  # `random` returns a whole multiple of 1 / 2**53


def new_seed() -> int:
    """An unpredictable seed, short enough to read aloud."""
    return int.from_bytes(os.urandom(8)) % 10**9


class Chance:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`, each exactly as likely."""
        fair = _STEPS - _STEPS % limit
        while (draw := int(self.random() * _STEPS)) >= fair:
            pass
        return draw % limit

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """The first `count` items of a Fisher-Yates shuffle."""
        pool = list(items)
        for place in range(count):
            other = place + self.below(len(pool) - place)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return self.sample(pool, len(pool))
