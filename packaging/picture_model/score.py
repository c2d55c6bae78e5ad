"""Tries the reader on made-up boards, and prints a table of how each kind of picture went."""

import argparse
from collections import Counter

import numpy as np
import trial_boards

from setgui.errors import UserError
from setgui.progress import Progress
from setgui.set.boards.picture.read import read_picture
from setgui.set.card import FEATURES

OUTCOMES = "right", "right, warned", "wrong, warned", "wrong in silence"


def outcome(trial, reading):
    """One of `OUTCOMES`. A covered card may be left out, if there is a warning."""
    if reading is None:
        return "wrong, warned"
    warned = bool(reading.may_be_miscounted or reading.unsure)
    size = reading.preview.width, reading.preview.height
    places = [np.linalg.norm(trial.middles * size - each.center, axis=1).argmin() for each in reading.found]
    pairs = [(card, trial.cards[place]) for card, place in zip(reading.cards, places, strict=True)]
    pairs = [(read, true) for read, true in pairs if true not in trial.hidden or read not in reading.unsure]
    missing = set(trial.cards) - {true for _, true in pairs}
    if not _agree(pairs, trial.own_names) or missing - set(trial.hidden) or (missing and not warned):
        return "wrong, warned" if warned else "wrong in silence"
    return "right, warned" if warned and not trial.hidden else "right"


def _agree(pairs, own_names):
    """Whether each card was read once, and as it is. An app's own values need only a name each."""
    for feature in range(len(FEATURES)):
        names = {(read.values[feature], true.values[feature]) for read, true in pairs}
        one_each = len(names) == len({read for read, _ in names}) == len({true for _, true in names})
        if not (one_each if feature in own_names else all(read == true for read, true in names)):
            return False
    return len({true for _, true in pairs}) == len(pairs)


def _reading(trial):
    try:
        return read_picture(trial.data, "trial", Progress()).reading
    except UserError:
        return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=trial_boards.PHOTOS + trial_boards.SCREENSHOTS)
    parser.add_argument("--first", type=int, default=0, help=f"seed; from {trial_boards.HELD_BACK} on, for judging")
    parser.add_argument("--count", type=int, default=20, help="pictures of each kind")
    arguments = parser.parse_args()
    print("kind", *OUTCOMES, sep=" | ")
    for kind in arguments.kinds:
        trials = (trial_boards.render(kind, arguments.first + step) for step in range(arguments.count))
        counts = Counter(outcome(trial, _reading(trial)) for trial in trials)
        print(kind, *(counts[each] for each in OUTCOMES), sep=" | ")


if __name__ == "__main__":
    main()
