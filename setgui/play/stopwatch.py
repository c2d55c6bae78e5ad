"""A game's clock, as a value that can be stored and shared between programs."""

from __future__ import annotations

from typing import NamedTuple

LEASE_SECONDS = 3.0


class Stopwatch(NamedTuple):
    """A `leased` clock stops by itself unless it is renewed, as a window does every second.

    So the time while the window was killed, or the computer slept, does not count.
    """

    banked: float = 0.0
    since: float | None = None  # when it was last renewed; None while it is stopped
    leased: bool = False

    @property
    def running(self) -> bool:
        return self.since is not None

    def seconds(self, now: float) -> float:
        gap = 0.0 if self.since is None else max(0.0, now - self.since)  # the computer's clock may be set back
        return self.banked + (min(gap, LEASE_SECONDS) if self.leased else gap)

    def renewed(self, now: float) -> Stopwatch:
        return Stopwatch(self.seconds(now), now)

    def stopped(self, now: float) -> Stopwatch:
        return Stopwatch(self.seconds(now))


def clock_text(seconds: float) -> str:
    """`0:07`, `12:30`, `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


def seconds_text(seconds: float) -> str:
    """`2.4 s`, `38 s`, `2:05`."""
    if seconds >= 99.5:
        return clock_text(seconds)
    return f"{seconds:.1f} s" if seconds < 9.95 else f"{seconds:.0f} s"
