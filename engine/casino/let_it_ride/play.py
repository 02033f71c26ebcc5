"""Ways to play, and what comes of them.

Each bet is settled by itself, so neither decision depends on the other, or on the bonus.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pokerlab.engine.arrays import Bytes, Integers
from pokerlab.engine.casino.let_it_ride.game import LetItRide
from pokerlab.engine.casino.let_it_ride.hands import Hands, hands_of
from pokerlab.engine.casino.let_it_ride.shapes import all_shapes, shape_of
from pokerlab.engine.casino.outcomes import Outcomes
from pokerlab.engine.errors import InputError, suggest

Rides = NDArray[np.bool_]
BETS = (1, 2, 3)

STRATEGIES: dict[str, Callable[[Hands, int], Rides]] = {
    "optimal": Hands.worth_riding,
    "always-ride": lambda hands, size: np.ones(len(hands.draws[size]), bool),
    "never-ride": lambda hands, size: np.zeros(len(hands.draws[size]), bool),
    "paying-hands-only": Hands.already_paying,
}
"""Each says which shapes of three or of four cards ride."""


@dataclass(frozen=True, eq=False)
class Play:
    game: LetItRide

    rides: dict[int, Rides]
    """For 3 and for 4 cards, by shape."""

    @cached_property
    def outcomes(self) -> Outcomes:
        """In base bets, with the bonus if it is made. An entry is `3 * hand + bets out - 1`."""
        hands = hands_of(self.game)
        counts = np.transpose([_endings(hands, self._bets == out) for out in BETS])
        profits = (
            out * profit + bonus / Fraction(self.game.base_bet)
            for profit, bonus in zip(hands.profits, hands.bonus_profits, strict=True)
            for out in BETS
        )
        names = (name for name in hands.names for _ in BETS)
        return Outcomes(tuple(names), tuple(profits), tuple(counts.ravel().tolist()))

    def variance_against(self, other: "Play") -> float:
        """Of the difference between two players' profits on the same cards."""
        hands, more = hands_of(self.game), range(-2, 3)
        counts = [_endings(hands, self._bets - other._bets == bets) for bets in more]
        profits = tuple(bets * profit for bets in more for profit in hands.profits)
        return Outcomes(hands.names * len(more), profits, tuple(np.ravel(counts).tolist())).variance

    @cached_property
    def _bets(self) -> Integers:
        """How many are out at the end, by the first three cards and the fourth."""
        fours, _ = all_shapes(3).steps
        return np.asarray(1 + self.rides[3][:, None].astype(np.int64) + self.rides[4][fours])

    @property
    def bet_values(self) -> tuple[Fraction, ...]:
        """The expected profit of the first bet, the second, and the one that must stay."""
        hands, values = hands_of(self.game), []
        for size in (3, 4):
            combos, draws = all_shapes(size).combos, hands.draws[size]
            ridden = (combos * self.rides[size]) @ draws
            profit = _bet(hands, ridden.tolist()).moment(1) if ridden.any() else Fraction(0)
            values.append(profit * int(ridden.sum()) / int((combos @ draws).sum()))
        return (*values, _bet(hands, hands.counts).moment(1))

    def p_ride(self, size: int) -> Fraction:
        combos = all_shapes(size).combos
        return Fraction(int(combos[self.rides[size]].sum()), int(combos.sum()))

    @property
    def average_bets(self) -> Fraction:
        """How many are out at the end, the bonus aside."""
        return 1 + self.p_ride(3) + self.p_ride(4)

    @cached_property
    def ride_three(self) -> Rides:
        """By the colex index of three cards."""
        return self.rides[3][all_shapes(3).of_cards]

    @cached_property
    def ride_four(self) -> Rides:
        return self.rides[4][all_shapes(4).of_cards]

    @cached_property
    def hand(self) -> Bytes:
        """By the colex index of five cards."""
        return hands_of(self.game).of_shape[all_shapes(5).of_cards]


def play(game: LetItRide, strategy: str = "optimal") -> Play:
    if strategy not in STRATEGIES:
        raise InputError(
            f"{strategy!r} is not a strategy for Let It Ride. {suggest(strategy, STRATEGIES)}"
        )
    return Play(game, {size: STRATEGIES[strategy](hands_of(game), size) for size in (3, 4)})


def riding(game: LetItRide, cards: Sequence[int]) -> Outcomes:
    """What comes of one bet that is left out on three or four cards."""
    hands, size = hands_of(game), len(cards)
    draws = hands.draws[size][all_shapes(size).places[shape_of(cards)]]
    orders = 2 if size == 3 else 1
    return _bet(hands, (draws // orders).tolist())


def _endings(hands: Hands, chosen: NDArray[np.bool_]) -> Integers:
    """The deals that end in each hand, among those with a chosen three cards and fourth."""
    threes = all_shapes(3)
    fours, cards = threes.steps
    return np.asarray((threes.combos[:, None] * cards)[chosen] @ hands.draws[4][fours[chosen]])


def _bet(hands: Hands, counts: Sequence[int]) -> Outcomes:
    return Outcomes(hands.names, hands.profits, tuple(counts))
