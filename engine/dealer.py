"""Setting a spot up for the sampling kernels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count, islice

import numpy as np

from pokerlab.engine.cards import DECK_SIZE, Masks, cards_in, unpack
from pokerlab.engine.errors import ImpossibleDealError, InputError
from pokerlab.engine.kernels.chance import open_stream
from pokerlab.engine.kernels.dealing import Layout
from pokerlab.engine.kernels.overlap import Ranges, count_completions, draw_hands
from pokerlab.engine.ranges import Range
from pokerlab.engine.spot import Spot

_CONTESTED_CARDS = (0, 8, 12, 16, 18, 20)
"""How many cards to track exactly, tried in turn. The table doubles with each."""

_TRIAL_DEALS = 32
_FEW_TRIES = 6
_MOST_TRIES = 20_000


def lay_out(spot: Spot) -> Layout:
    known = cards_in(spot.known)
    ranged = sum(not seat.is_fixed for seat in spot.seats)
    first_random = len(known) + ranged * spot.variant.hole_cards
    from_ranges, at_random = count(len(known)), count(first_random)

    def rows(certain: int, free: int) -> list[int]:
        return [*map(known.index, cards_in(certain)), *islice(at_random, free)]

    board = rows(spot.board, spot.cards_to_come)
    seats = [
        rows(seat.certain, seat.free)
        if seat.is_fixed
        else list(islice(from_ranges, spot.variant.hole_cards))
        for seat in spot.seats
    ]
    arrays = (np.array(rows, np.int64) for rows in (board, seats))
    return Layout(np.array(known, np.int64), first_random, next(at_random), *arrays)


def prepare_ranges(spot: Spot) -> tuple[Ranges, float]:
    """The spot's ranges ready for drawing, and the tries that one deal of them takes."""
    return _prepared(tuple(seat for seat in spot.seats if not seat.is_fixed))


@lru_cache(maxsize=2)
def _prepared(seats: tuple[Range, ...]) -> tuple[Ranges, float]:
    if len(seats) < 2:
        return _grouped(seats, []), 1.0
    names = " | ".join(seat.text for seat in seats)
    by_demand = _most_contested(seats)
    for tracked in _CONTESTED_CARDS:
        ranges = _grouped(seats, by_demand[:tracked])
        count_completions(ranges)
        if ranges.completions[0, 0] == 0:
            raise ImpossibleDealError(f"These ranges cannot all be dealt from one deck: {names}.")
        allowed = _MOST_TRIES if tracked == _CONTESTED_CARDS[-1] else _FEW_TRIES
        hands = np.zeros((_TRIAL_DEALS, len(seats)), np.int64)
        if tries := draw_hands(ranges, open_stream(0).scalar, hands, allowed * _TRIAL_DEALS):
            return ranges, tries / _TRIAL_DEALS
    raise InputError(
        f"These ranges can hardly ever, or never, be dealt from one deck: {names}. "
        "Widen some of them, make some 'random', or seat fewer players."
    )


def sample_hands(spot: Spot, deals: int) -> Masks:
    """The cards that the ranges take in some deals, always the same ones."""
    ranges, _ = prepare_ranges(spot)
    hands = np.zeros((deals, len(ranges.first_group) - 1), np.int64)
    draw_hands(ranges, open_stream(0).scalar, hands, deals * _MOST_TRIES * 100)
    taken: Masks = hands.sum(axis=1)
    return taken


def _most_contested(seats: Sequence[Range]) -> list[int]:
    """The cards, by the chance that two seats both draw them."""
    chances = []
    for seat in seats:
        size = int(seat.masks[0]).bit_count()
        weights = np.repeat(seat.weights / seat.weights.sum(), size)
        chances.append(np.bincount(unpack(seat.masks, size).ravel(), weights, DECK_SIZE))
    demand = np.sum(chances, axis=0) ** 2 - np.sum(np.square(chances), axis=0)
    order: list[int] = np.argsort(-demand.round(9), kind="stable").tolist()
    return order


def _grouped(seats: Sequence[Range], contested: list[int]) -> Ranges:
    hands, cumulative, keys, weights, first_group = [], [], [], [], [0]
    for seat in seats:
        held = np.zeros_like(seat.masks)
        for bit, card in enumerate(contested):
            held |= (seat.masks >> card & 1) << bit
        order = np.argsort(held, kind="stable")
        for group in np.split(order, np.flatnonzero(np.diff(held[order])) + 1):
            running = np.cumsum(seat.weights[group] / seat.weights.max())
            hands.append(seat.masks[group])
            cumulative.append(running / running[-1])
            keys.append(held[group[0]])
            weights.append(running[-1])
        first_group.append(len(keys))
    return Ranges(
        hands=np.concatenate([np.zeros(0, np.int64), *hands]),
        cumulative=np.concatenate([np.zeros(0), *cumulative]),
        first_hand=np.cumsum([0, *map(len, hands)], dtype=np.int64),
        contested=np.array(keys, np.int64),
        weight=np.array(weights, np.float64),
        first_group=np.array(first_group, np.int64),
        completions=np.zeros((len(seats) + 1, 1 << len(contested))),
    )
