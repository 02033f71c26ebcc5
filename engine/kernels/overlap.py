"""Drawing one hand from each of several ranges, without bias, however much they overlap.

Drawing every hand freely and starting again at a collision is unbiased, but narrow ranges nearly
always collide. So the most contested cards are tracked exactly: for every set of them that is gone,
a table has the weight of all ways to seat the remaining players. Hands are drawn in proportion to
that, and only a collision on some other card starts the deal again.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokerlab.engine.arrays import Floats, Integers
from pokerlab.engine.kernels.chance import fraction
from pokerlab.engine.kernels.compiler import kernel
from pokerlab.engine.kernels.lanes import lowest_bit


class Ranges(NamedTuple):
    """The seats' hands in groups, one for each set of contested cards that a seat can hold."""

    hands: Integers
    cumulative: Floats
    """Each hand's weight and that of those before it, as a fraction of its group's."""

    first_hand: Integers
    contested: Integers
    weight: Floats
    """For each group: its first hand, its contested cards as a bit each, and its weight."""

    first_group: Integers
    completions: Floats
    """By seat and contested cards gone."""


@kernel
def count_completions(ranges: Ranges) -> None:
    completions = ranges.completions
    seats = len(ranges.first_group) - 1
    for gone in range(completions.shape[1]):
        completions[seats, gone] = 1.0
    for seat in range(seats - 1, -1, -1):
        for group in range(ranges.first_group[seat], ranges.first_group[seat + 1]):
            cards, weight = ranges.contested[group], ranges.weight[group]
            others = (completions.shape[1] - 1) ^ cards
            gone = others
            while True:
                completions[seat, gone] += weight * completions[seat + 1, gone | cards]
                if gone == 0:
                    break
                gone = (gone - 1) & others


@kernel
def draw_hands(
    ranges: Ranges, state: NDArray[np.uint64], hands: Integers, clashes: Integers, tries: int
) -> int:
    """Fill `hands`, by deal and seat, as far as `tries` go. Returns the tries used.

    `clashes` counts, by card, the tries that it spoilt.
    """
    deal = 0
    for attempt in range(tries):
        gone = taken = 0
        for seat in range(hands.shape[1]):
            group = ranges.first_group[seat]
            if ranges.first_group[seat + 1] > group + 1:
                left = fraction(state) * ranges.completions[seat, gone]
                for other in range(group, ranges.first_group[seat + 1]):
                    cards = ranges.contested[other]
                    ways = 0.0 if cards & gone else ranges.completions[seat + 1, gone | cards]
                    if ways > 0:
                        group = other
                        left -= ranges.weight[other] * ways
                        if left < 0:
                            break

            # With equal weights the first guess is right, and the walk takes no step.
            start, end = ranges.first_hand[group], ranges.first_hand[group + 1]
            point = fraction(state)
            index = start + int(point * (end - start))
            stride = 1
            while ranges.cumulative[index] <= point:
                index, stride = min(index + stride, end - 1), 2 * stride
            while stride:
                if index - stride >= start and ranges.cumulative[index - stride] > point:
                    index, stride = index - stride, 2 * stride
                else:
                    stride //= 2

            hand = ranges.hands[index]
            if hand & taken:
                clashes[lowest_bit(hand & taken)] += 1
                break
            hands[deal, seat] = hand
            taken |= hand
            gone |= ranges.contested[group]
        else:
            deal += 1
            if deal == len(hands):
                return attempt + 1
    return tries
