"""How likely sets are."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import TYPE_CHECKING

from setgui.console.command import command
from setgui.console.replies import Reply
from setgui.jobs import Job
from setgui.set.odds import figures
from setgui.set.odds.figures import MOST_DEALS, MOST_GAMES, percent
from setgui.set.sets import mean_sets
from setgui.wording import counted
from setgui.workspace.core import Core

if TYPE_CHECKING:
    from setgui.progress import Progress

_USUAL_DEALS = 100_000
_USUAL_GAMES = 10_000
_LONGEST_BAR = 40


@command(
    "odds game [trials <t>] [seed <s>]",
    "Play many classic games, taking sets at random.",
    "Tells how many cards are left over, and how often a table of twelve has no set. "
    f"Plays {_USUAL_GAMES:,} games unless told, and at most {MOST_GAMES:,}.",
    example="odds game trials 100000",
    json="trials, left (games, by the number of cards left over), stuck (a share), seed",
)
def game_odds(core: Core, given_trials: int | None, given_seed: int | None) -> Job[Reply]:
    trials = _USUAL_GAMES if given_trials is None else given_trials
    seed = core.seed_or_new(given_seed)
    figures.check_games(trials)

    def play(progress: Progress) -> Reply:
        from setgui.set.odds.simulation import simulate_games

        odds = deque(simulate_games(trials, seed, progress), maxlen=1).pop()
        lines = [
            f"Played {counted(trials, 'game')} (seed {seed}).",
            *_histogram("Left", "Games", odds.left),
            f"Tables of twelve with no set: {percent(odds.stuck)}.",
            figures.WHY_STUCK_MORE,
        ]
        return Reply(lines, {"trials": trials, "left": odds.left, "stuck": odds.stuck, "seed": seed})

    return Job("Playing games", play, lambda reply: reply)


@command(
    "odds <n> [trials <t>] [seed <s>]",
    "Deal n cards many times, and count the sets.",
    f"Deals {_USUAL_DEALS:,} times unless told, and at most {MOST_DEALS:,}. A seed repeats the figures.",
    example="odds 12 trials 1000000",
    json="trials, counts (deals with 0, 1, 2... sets), mean (exact), seed",
)
def deal_odds(core: Core, cards: int, given_trials: int | None, given_seed: int | None) -> Job[Reply]:
    trials = _USUAL_DEALS if given_trials is None else given_trials
    seed = core.seed_or_new(given_seed)
    figures.check_deals(cards, trials)

    def deal(progress: Progress) -> Reply:
        from setgui.set.odds.simulation import simulate_deals

        odds = deque(simulate_deals(cards, trials, seed, progress), maxlen=1).pop()
        mean = mean_sets(cards)
        lines = [
            f"Dealt {counted(cards, 'card')} {counted(trials, 'time')} (seed {seed}).",
            *_histogram("Sets", "Deals", {sets: deals for sets, deals in enumerate(odds.counts) if deals}),
            f"Sets on average: {odds.mean:,.4f}; the exact figure is {mean:,.4f}.",
        ]
        if (exact := figures.chance_of_no_set(cards)) is not None:
            lines.append(f"No set: {percent(odds.counts[0] / trials)}; the exact figure is {percent(exact)}.")
        return Reply(lines, {"trials": trials, "counts": odds.counts, "mean": mean, "seed": seed})

    return Job("Dealing", deal, lambda reply: reply)


def _histogram(what: str, trials: str, counts: Mapping[int, int]) -> list[str]:
    total, most = sum(counts.values()), max(counts.values())
    lines = [f"{what:>5} {trials:>11} {'Share':>10}"]
    for value, count in counts.items():
        bar = "#" * round(_LONGEST_BAR * count / most)
        lines.append(f"{value:>5} {count:>11,} {percent(count / total):>10}  {bar}".rstrip())
    return lines
