"""Boards by pattern: their ranks, and which of them are in the one suit that can flush.

The 2,598,960 boards have 6,175 sets of ranks and 36,608 ways to show three or more of a suit. A
pattern is written as five cards. Those outside the flush suit are stand-ins, of which only the
ranks are meant.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokerlab.engine.arrays import Bytes, Integers
from pokerlab.engine.kernels.compiler import kernel

RANK_SETS = 6175
FLUSH_PATTERNS = 36_608
MOST_PATTERNS = RANK_SETS + 4 * FLUSH_PATTERNS


class Patterns(NamedTuple):
    ranks: Bytes
    """Each set of five ranks, ascending."""

    flush_ranks: Bytes
    """Each flush pattern, suited ranks first. Those with the same suited ranks stand together."""

    rank_set: Integers
    """Each flush pattern's row in `ranks`."""

    suited: Integers
    first: Integers
    """Each set of suited ranks as a mask, most cards first, and where its patterns start."""


@cache
def all_patterns() -> Patterns:
    ranks = [five for five in combinations_with_replacement(range(13), 5) if five[0] != five[4]]
    row_of: dict[tuple[int, ...], int] = {five: row for row, five in enumerate(ranks)}
    flushes: list[tuple[int, ...]] = []
    suited, first = [], []
    for count in (5, 4, 3):
        others = list(combinations_with_replacement(range(13), 5 - count))
        for few in combinations(range(13), count):
            suited.append(sum(1 << rank for rank in few))
            first.append(len(flushes))
            flushes += [few + rest for rest in others]
    return Patterns(
        np.array(ranks, np.uint8),
        np.array(flushes, np.uint8),
        np.array([row_of[tuple(sorted(five))] for five in flushes]),
        np.array(suited),
        np.array([*first, len(flushes)]),
    )


class Boards(NamedTuple):
    """Scratch memory for a list of patterns."""

    cards: NDArray[np.uint16]
    """Five rows of cards and one of how many boards each column stands for."""

    flushless: Integers
    left: Integers


def new_boards() -> Boards:
    cards = np.empty((6, MOST_PATTERNS), np.uint16)
    return Boards(cards, np.empty(RANK_SETS, np.int64), np.empty(13, np.int64))


@kernel
def list_patterns(patterns: Patterns, deck: int, fewest: Integers, boards: Boards) -> int:
    """List the boards of `deck`, and return how many columns they take.

    A suit counts only if the board has `fewest[suit]` cards of it, or more.
    """
    cards, flushless, left = boards
    for rank in range(13):
        four = deck >> 4 * rank
        left[rank] = (four & 1) + (four >> 1 & 1) + (four >> 2 & 1) + (four >> 3 & 1)
    for row in range(RANK_SETS):
        ways = orders = repeats = 1
        for at in range(5):
            rank = patterns.ranks[row, at]
            repeats = repeats + 1 if at and rank == patterns.ranks[row, at - 1] else 1
            ways *= left[rank] - repeats + 1
            orders *= repeats
        flushless[row] = np.uint32(ways) // np.uint32(orders)

    size = 0
    for suit in range(4):
        live = 0
        for rank in range(13):
            live |= (deck >> 4 * rank + suit & 1) << rank
        for group in range(len(patterns.suited)):
            start, end = patterns.first[group], patterns.first[group + 1]
            count = 5 if end - start == 1 else 4 if end - start == 13 else 3
            if count < fewest[suit]:
                break
            if patterns.suited[group] & ~live:
                continue
            for row in range(start, end):
                one, other = patterns.flush_ranks[row, 3], patterns.flush_ranks[row, 4]
                ways = left[other] - (live >> other & 1) if count < 5 else 1
                if count == 3:
                    ways = (
                        ways * (ways - 1) >> 1
                        if one == other
                        else ways * (left[one] - (live >> one & 1))
                    )
                for at in range(5):
                    cards[at, size] = 4 * patterns.flush_ranks[row, at] + (suit ^ (at >= count))
                cards[5, size] = ways
                flushless[patterns.rank_set[row]] -= ways
                size += ways > 0

    for row in range(RANK_SETS):
        for at in range(5):
            cards[at, size] = 4 * patterns.ranks[row, at] + (at & 3)
        cards[5, size] = flushless[row]
        size += flushless[row] > 0
    return size
