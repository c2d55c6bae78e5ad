"""The rules of every mode, stated afresh on card codes, with nothing from the product."""

from functools import cache
from itertools import combinations, product

LETTERS = ("123", "GPR", "FOS", "DOS")
ALL = ["".join(letters) for letters in product(*LETTERS)]
SIZES = {
    "classic": 12,
    "junior": 9,
    "chain": 12,
    "ultra": 12,
    "ultrachain": 12,
    "ultra9": 9,
    "ghost": 10,
    "shuffle": 12,
    "memory": 21,
    "puzzle": 12,
    "ultra9puzzle": 9,
    "mega": 16,
    "four": 15,
    "fourjunior": 11,
    "fourchain": 11,
    "fourpuzzle": 11,
}
FOURS = ["".join(letters) for letters in product("1234", "GPRY", "FOSH", "DOSH")]
DECKS = dict.fromkeys(SIZES, ALL) | {
    "junior": [code for code in ALL if code[2] == "F"],
    "mega": [code + border for code in ALL for border in "PDT"],
    "four": FOURS,
    **dict.fromkeys(("fourjunior", "fourchain", "fourpuzzle"), tuple(code for code in FOURS if code[2] == "F")),
}
LINKS = {"chain": 1, "ultrachain": 2, "fourchain": 2}


def _third(first, second):
    features = zip(first, second, LETTERS, strict=True)
    return "".join(a if a == b else letters.replace(a, "").replace(b, "") for a, b, letters in features)


THIRD = {a: {b: _third(a, b) for b in ALL} for a in ALL}


def codes(cards):
    return [card.code for card in cards]


@cache
def _fits_four(values):
    """All the same, all different, or two and two."""
    return sorted(map(values.count, set(values))) in ([4], [1, 1, 1, 1], [2, 2])


def right_claims(mode, table, previous=()):
    """By trying every choice of cards."""
    cards = [*previous, *table]
    if mode.startswith("ultra"):
        claims = [
            (a, b, c, d)
            for a, b, c, d in combinations(cards, 4)
            if THIRD[a][b] == THIRD[c][d] or THIRD[a][c] == THIRD[b][d] or THIRD[a][d] == THIRD[b][c]
        ]
    elif mode.startswith("four"):
        claims = [four for four in combinations(cards, 4) if all(map(_fits_four, zip(*four, strict=True)))]
    elif mode == "mega":
        triples = combinations(cards, 3)
        claims = [three for three in triples if all(len({*values}) != 2 for values in zip(*three, strict=True))]
    elif mode == "ghost":
        sixes = combinations(cards, 6)
        claims = [(a, b, c, d, e, f) for a, b, c, d, e, f in sixes if THIRD[THIRD[a][b]][THIRD[c][d]] == THIRD[e][f]]
    else:
        claims = [(a, b, c) for a, b, c in combinations(cards, 3) if THIRD[a][b] == c]
    return [claim for claim in claims if not previous or len(set(claim) & set(previous)) == LINKS[mode]]
