"""Choosing how to answer, by the cost model."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pokerlab.engine.collisions import chance_left_free
from pokerlab.engine.goal import Goal
from pokerlab.engine.sampling import OwnDeals, SharedDeals, SpotSampler
from pokerlab.engine.solver import Solver
from pokerlab.engine.spot import Spot
from pokerlab.engine.table import Table

ROUTES: dict[str, Callable[[Table, Goal], Solver]] = {
    "own-deals": OwnDeals,
    "shared-deals": SharedDeals,
}

_MOST_SHARING = 2048
_MOST_IN_TURN = 64
_FEW_HEROES = 32
"""Up to so many heroes that share nothing are a part each, which other studies can reuse."""


@dataclass(frozen=True)
class Part:
    """Some rows and columns of a table, and the route that answers them together."""

    route: str
    rows: list[int]
    columns: list[int]


def spot_solver(spot: Spot, goal: Goal) -> Solver:
    return SpotSampler(spot, goal)


def split_table(table: Table, possible: NDArray[np.bool_], goal: Goal) -> list[Part]:
    """Parts that cover each possible cell once."""
    return [
        part
        for columns in _sharing_columns(table, possible)
        for part in _sampled_parts(table, np.flatnonzero(possible[:, columns[0]]), columns, goal)
    ]


def _sharing_columns(table: Table, possible: NDArray[np.bool_]) -> Iterator[list[int]]:
    """Random line-ups together, smallest first, and each other one alone.

    The first few hands of a deal from ranges are not a fair deal of fewer: they have left room
    for the rest.
    """
    columns: list[int] = np.flatnonzero(possible.any(axis=0)).tolist()
    random = [at for at in columns if all(hands.is_random for hands in table.lineups[at])]
    if random:
        yield sorted(random, key=lambda at: len(table.lineups[at]))
    yield from ([at] for at in columns if at not in random)


def _sampled_parts(
    table: Table, rows: NDArray[np.intp], columns: list[int], goal: Goal
) -> Iterator[Part]:
    if not isinstance(table.heroes, tuple) and len(rows) > 1:
        free = chance_left_free(table.spot(None, columns[-1]), table.heroes[rows])
        # A hero that seldom fits a deal would hold all the others up.
        fits = free > np.median(free) / 3
        sharing = table.part(rows[fits].tolist(), columns)
        if (
            fits.any()
            and 1.5 * SharedDeals(sharing, goal).seconds < OwnDeals(sharing, goal).seconds
        ):
            yield from _in_parts("shared-deals", rows[fits], columns, _MOST_SHARING)
            rows = rows[~fits]
    alone = isinstance(table.heroes, tuple) or len(rows) <= _FEW_HEROES
    yield from _in_parts("own-deals", rows, columns, 1 if alone else _MOST_IN_TURN)


def _in_parts(route: str, rows: NDArray[np.intp], columns: list[int], most: int) -> Iterator[Part]:
    for start in range(0, len(rows), most):
        yield Part(route, rows[start : start + most].tolist(), columns)
