"""The rules of every mode, stated afresh on card codes, with nothing from the product."""

from itertools import combinations, product

LETTERS = ("123", "GPR", "FOS", "DOS")
ALL = ["".join(letters) for letters in product(*LETTERS)]
DECKS = {"classic": ALL, "junior": [code for code in ALL if code[2] == "F"], "chain": ALL, "ultra": ALL}
SIZES = {"classic": 12, "junior": 9, "chain": 12, "ultra": 12}


def _third(first, second):
    features = zip(first, second, LETTERS, strict=True)
    return "".join(a if a == b else letters.replace(a, "").replace(b, "") for a, b, letters in features)


THIRD = {a: {b: _third(a, b) for b in ALL} for a in ALL}


def codes(cards):
    return [card.code for card in cards]


def right_claims(mode, table, previous=()):
    """By trying every choice of cards."""
    if mode == "ultra":
        return [
            (a, b, c, d)
            for a, b, c, d in combinations(table, 4)
            if THIRD[a][b] == THIRD[c][d] or THIRD[a][c] == THIRD[b][d] or THIRD[a][d] == THIRD[b][c]
        ]
    sets = [(a, b, c) for a, b, c in combinations([*previous, *table], 3) if THIRD[a][b] == c]
    return [cards for cards in sets if not previous or len(set(cards) & set(previous)) == 1]
