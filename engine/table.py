"""Many questions on one board: heroes down the side, line-ups of opponents across the top."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pokerlab.engine.cards import Masks, format_mask
from pokerlab.engine.ranges import Range
from pokerlab.engine.spot import Spot, seat
from pokerlab.engine.variants import Variant

Lineup = tuple[Range, ...]


@dataclass(frozen=True, eq=False)
class Table:
    variant: Variant

    heroes: Masks | tuple[Range, ...]
    """A known hand in each row, or a range in each."""

    lineups: tuple[Lineup, ...]
    board: int = 0
    dead: int = 0

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.heroes), len(self.lineups)

    @cached_property
    def is_random(self) -> bool:
        """Whether every opponent holds a random hand."""
        return all(hands.is_random for lineup in self.lineups for hands in lineup)

    def hero(self, row: int) -> Range:
        if isinstance(self.heroes, tuple):
            return self.heroes[row]
        return Range.of(format_mask(self.heroes[row]), int(self.heroes[row]))

    def spot(self, row: int | None, column: int) -> Spot:
        """One line-up, and after it the hero of `row`, if any."""
        hero = () if row is None else (self.hero(row),)
        return seat(self.variant, (*self.lineups[column], *hero), self.board, self.dead)

    def part(self, rows: Sequence[int], columns: Sequence[int]) -> "Table":
        heroes = (
            tuple(self.heroes[row] for row in rows)
            if isinstance(self.heroes, tuple)
            else self.heroes[np.asarray(rows, np.int64)]
        )
        return replace(self, heroes=heroes, lineups=tuple(self.lineups[at] for at in columns))
