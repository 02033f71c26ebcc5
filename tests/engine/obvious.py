"""Poker done slowly and plainly, on cards as text, for the fast code to agree with."""

from fractions import Fraction
from functools import lru_cache
from itertools import combinations

RANKS = "23456789TJQKA"
ORDER = "high_card pair two_pair trips straight flush full_house quads straight_flush"
ORDERS = {
    "shortdeck": ORDER.replace("flush full_house", "full_house flush"),
    "shortdeck-trips": ORDER.replace(
        "trips straight flush full_house", "straight trips full_house flush"
    ),
}


def deck(variant):
    return [rank + suit for rank in RANKS[4 * (variant in ORDERS) :] for suit in "cdhs"]


def split(text):
    return [text[at : at + 2] for at in range(0, len(text), 2)]


def rate(five, variant):
    """The place of the category, the ranks that break ties, and the category."""
    values = [RANKS.index(card[0]) for card in five]
    values = sorted(values, key=lambda value: (values.count(value), value), reverse=True)
    shape = [values.count(value) for value in dict.fromkeys(values)]
    spelled = "".join(RANKS[value] for value in values)
    wheel = spelled == ("A9876" if variant in ORDERS else "A5432")
    straight = wheel or spelled in RANKS[::-1]
    flush = len({card[1] for card in five}) == 1
    holds = {
        "high_card": True,
        "pair": shape[0] == 2,
        "two_pair": shape[:2] == [2, 2],
        "trips": shape[0] == 3,
        "straight": straight,
        "flush": flush,
        "full_house": shape == [3, 2],
        "quads": shape[0] == 4,
        "straight_flush": straight and flush,
    }
    order = ORDERS.get(variant, ORDER).split()
    place = max(at for at, category in enumerate(order) if holds[category])
    return place, values[1:] if wheel else values, order[place]


def playable(hole, board):
    if len(hole) == 2:
        return list(combinations([*hole, *board], 5))
    return [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]


def best(hole, board, variant):
    return _best(tuple(hole), tuple(board), variant)


@lru_cache(maxsize=10_000)
def _best(hole, board, variant):
    return max(rate(five, variant) for five in playable(hole, board))


def best_low(hole, board):
    """Greater for a better low, and empty for none."""
    lows = [
        sorted(-"A2345678".index(card[0]) for card in five)
        for five in playable(hole, board)
        if len({card[0] for card in five} & set("A2345678")) == 5
    ]
    return max(lows, default=[])


def shares(holes, board, variant):
    sides = [[best(hole, board, variant) for hole in holes]]
    if "hilo" in variant and any(lows := [best_low(hole, board) for hole in holes]):
        sides.append(lows)
    return [
        sum(Fraction(side[at] == max(side), side.count(max(side)) * len(sides)) for side in sides)
        for at in range(len(holes))
    ]
