"""Projective planes: the pattern of a full deck with `order + 1` symbols a card."""

from functools import cache
from itertools import product
from math import isqrt

MAX_ORDER = 64

_Arithmetic = list[list[int]]  # the sum or the product of each two numbers of a field


def full_size(per_card: int) -> int:
    """How many cards, and how many symbols, a full deck has."""
    return per_card * (per_card - 1) + 1


def prime_power(number: int) -> tuple[int, int] | None:
    """The prime and the exponent that give this number, if there are such."""
    if number < 2:
        return None
    prime = next((factor for factor in range(2, isqrt(number) + 1) if number % factor == 0), number)
    exponent = 0
    while number % prime == 0:
        number //= prime
        exponent += 1
    return (prime, exponent) if number == 1 else None


def is_ruled_out(order: int) -> bool:
    """Whether it is proven that no plane has this order: 10 by computer search, the rest by Bruck and Ryser."""
    if order <= 0:
        return False
    two_squares = any(isqrt(order - a * a) ** 2 == order - a * a for a in range(isqrt(order) + 1))
    return order == 10 or (order % 4 in (1, 2) and not two_squares)


@cache
def plane(order: int) -> tuple[tuple[int, ...], ...]:
    """The cards of a full deck, with symbols numbered from 0. The order must be a prime power up to `MAX_ORDER`."""
    factors = prime_power(order) if order <= MAX_ORDER else None
    if not factors:
        raise ValueError(f"The order must be a prime power up to {MAX_ORDER}, not {order}.")
    plus, times = _field(*factors)
    span = range(order)
    # Symbols are the points of a square grid, then one for each direction. Cards are the lines.
    grid = [list(range(x * order, (x + 1) * order)) for x in span]
    directions = range(order * order, order * order + order + 1)
    sloping = [
        (*(grid[x][plus[start][times[slope][x]]] for x in span), directions[slope]) for slope in span for start in span
    ]
    upright = [(*column, directions[order]) for column in grid]
    return (*sloping, *upright, tuple(directions))


def _field(prime: int, exponent: int) -> tuple[_Arithmetic, _Arithmetic]:
    """The addition and multiplication tables of a finite field. An element's digits are a polynomial's coefficients."""
    elements = list(product(range(prime), repeat=exponent))
    number = {element: index for index, element in enumerate(elements)}
    plus = [[number[tuple((x + y) % prime for x, y in zip(a, b, strict=True))] for b in elements] for a in elements]

    def powers_of_x(overflow: tuple[int, ...]) -> list[int]:
        """1, x, x², ... where x to the `exponent` stands for `overflow`."""
        powers, power = [], elements[1]
        for _ in elements:
            powers.append(number[power])
            power = tuple(
                (low + power[0] * carry) % prime for low, carry in zip((*power[1:], 0), overflow, strict=True)
            )
        return powers

    # A field is found when the powers of x pass through every element but 0 before they return to 1.
    cycle = len(elements) - 1
    powers = next(found for found in map(powers_of_x, elements) if found[-1] == 1 and len(set(found)) == cycle)
    log = {element: index for index, element in enumerate(powers)}
    span = range(len(elements))
    return plus, [[powers[(log[a] + log[b]) % cycle] if a and b else 0 for b in span] for a in span]
