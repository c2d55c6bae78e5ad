"""How likely sets are."""

from collections import deque
from collections.abc import Mapping

from setgui.console.command import command
from setgui.console.replies import Reply
from setgui.jobs import Job
from setgui.language import localised, tr, trc, trn
from setgui.progress import Progress
from setgui.set.odds import figures
from setgui.set.odds.figures import percent
from setgui.set.sets import mean_sets
from setgui.workspace.core import Core

_USUAL_DEALS = 100_000
_USUAL_GAMES = 10_000
_LONGEST_BAR = 40


@command(
    "odds game [trials <t>] [seed <s>]",
    "Play many classic games, taking sets at random.",
    "Tells how many cards are left over, and how often a table of twelve has no set. "
    "Plays 10,000 games unless told, and at most 10,000,000.",
    example="odds game trials 5000",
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
            trn("Played {count} game (seed {seed}).", "Played {count} games (seed {seed}).", trials, seed=str(seed)),
            *_histogram(trc("cards left over", "Left"), tr("Games"), odds.left),
            tr("Tables of twelve with no set: {share}.", share=percent(odds.stuck)),
            tr(figures.WHY_STUCK_MORE),
        ]
        return Reply(lines, {"trials": trials, "left": odds.left, "stuck": odds.stuck, "seed": seed})

    return Job(tr("Playing games"), play, lambda reply: reply)


@command(
    "odds <n> [trials <t>] [seed <s>]",
    "Deal n cards many times, and count the sets.",
    "Deals 100,000 times unless told, and at most 100,000,000. A seed repeats the figures.",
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
            trn(
                "Dealt {cards} {count} time (seed {seed}).",
                "Dealt {cards} {count} times (seed {seed}).",
                trials,
                cards=trn("{count} card", "{count} cards", cards),
                seed=str(seed),
            ),
            *_histogram(tr("Sets"), tr("Deals"), {sets: deals for sets, deals in enumerate(odds.counts) if deals}),
            tr("Sets on average: {mean:.4f}; the exact figure is {exact:.4f}.", mean=odds.mean, exact=mean),
        ]
        if (exact := figures.chance_of_no_set(cards)) is not None:
            share = percent(odds.counts[0] / trials)
            lines.append(tr("No set: {share}; the exact figure is {exact}.", share=share, exact=percent(exact)))
        return Reply(lines, {"trials": trials, "counts": odds.counts, "mean": mean, "seed": seed})

    return Job(tr("Dealing"), deal, lambda reply: reply)


def _histogram(what: str, trials: str, counts: Mapping[int, int]) -> list[str]:
    total, most = sum(counts.values()), max(counts.values())
    lines = [f"{what:>5} {trials:>11} {tr('Share'):>10}"]
    for value, count in counts.items():
        bar = "#" * round(_LONGEST_BAR * count / most)
        lines.append(f"{value:>5} {localised(count):>11} {percent(count / total):>10}  {bar}".rstrip())
    return lines
