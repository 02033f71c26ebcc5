"""From one variant of an equity grid to jobs."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb, prod
from typing import TYPE_CHECKING

import numpy as np

from pokerlab.engine.cards import format_cards, format_mask, join_apart, mask_of, parse_cards
from pokerlab.engine.collisions import possible_rows, require_possible
from pokerlab.engine.errors import ImpossibleDealError
from pokerlab.engine.goal import Goal
from pokerlab.engine.notation import parse_range
from pokerlab.engine.ranges import Range
from pokerlab.engine.routes import split_table
from pokerlab.engine.spot import parse_board
from pokerlab.engine.suits import ALL_RENAMINGS, Symmetry, symmetry_of
from pokerlab.engine.table import Table
from pokerlab.engine.variants import Variant
from pokerlab.pipeline.kinds.equity import axes
from pokerlab.pipeline.kinds.equity.axes import Board, Column, Heroes, Integers, Item
from pokerlab.pipeline.kinds.equity.job import EquityJob
from pokerlab.pipeline.kinds.gaps import Gaps, Place
from pokerlab.pipeline.kinds.grid import GridError

if TYPE_CHECKING:
    from pokerlab.pipeline.kinds.equity.grid import EquityGrid

MAX_ROWS = 100_000_000


@dataclass
class VariantPlanner:
    grid: "EquityGrid"
    variant: Variant
    place: Place
    goal: Goal
    gaps: Gaps
    notes: list[str]

    def __post_init__(self) -> None:
        self.dead_cards = parse_cards(self.grid.dead)
        self.dead = mask_of(self.dead_cards)
        self.deck = self.variant.deck & ~self.dead

    def jobs(self) -> Iterator[EquityJob]:
        self.variant.require_in_deck(self.dead, f"the dead cards {format_mask(self.dead)}")
        items = list(self._items())
        self._refuse_if_vast(items)
        by_symmetry: dict[Symmetry, list[Column]] = {}
        for column in self._columns(items):
            by_symmetry.setdefault(symmetry_of([self.dead], column.lineup), []).append(column)

        for at, text in enumerate(self.grid.boards):
            place = ("boards", at)
            with self.gaps.reading(self.grid.cells("boards"), place, self.place):
                for symmetry, columns in by_symmetry.items():
                    for board in self._boards(text, items, symmetry):
                        kept = symmetry_of([board.mask], among=symmetry)
                        deck = self.deck & ~board.mask
                        for heroes in axes.heroes_on(board, self.variant, deck, kept):
                            yield from self._table_jobs(heroes, columns, board, place)

    def _read(self, text: str) -> Range:
        hands = parse_range(text, self.variant)
        self.notes += hands.notes
        return hands

    def _items(self) -> Iterator[Item]:
        for at, text in enumerate(self.grid.hands):
            place, every = ("hands", at), _is(text, "all")
            with self.gaps.reading(self.grid.cells("hands"), place, self.place):
                yield Item(
                    place, self._read("random" if every else text), every or self.grid.expand
                )

    def _columns(self, items: list[Item]) -> Iterator[Column]:
        for at, texts in enumerate(self.grid.seats):
            with self.gaps.reading(self.grid.cells("seats"), ("seats", at), self.place):
                lineup = tuple(map(self._read, texts))
                yield Column((("seats", at),), " | ".join(seat.text for seat in lineup), lineup)
        for at, text in enumerate(() if self.grid.seats else self.grid.against):
            with self.gaps.reading(self.grid.cells("against"), ("against", at), self.place):
                for hands, cases in (
                    self._every_hand(items) if _is(text, "all") else [(self._read(text), 0)]
                ):
                    for count in dict.fromkeys(self.grid.opponents):
                        places = ("against", at), ("opponents", f"{count}")
                        yield Column(places, hands.text, (hands,) * count, cases)

    def _every_hand(self, items: list[Item]) -> Iterator[tuple[Range, int]]:
        boards = [mask_of(parse_board(text)) for text in self.grid.boards if not is_all_flops(text)]
        symmetry = symmetry_of([self.dead, *boards], [item.hands for item in items])
        return axes.starting_hands(self.variant, symmetry, self.deck)

    def _boards(self, text: str, items: list[Item], symmetry: Symmetry) -> list[Board]:
        if is_all_flops(text):
            return axes.all_flops(self.deck, items, symmetry)
        board = axes.listed_board(parse_board(text), items)
        self.variant.require_in_deck(board.mask, f"the board {board.label}")
        join_apart([(f"the board {board.label}", board.mask), ("the dead cards", self.dead)])
        return [board]

    def _refuse_if_vast(self, items: list[Item]) -> None:
        """Count from below, taking every symmetry to hold, before any row is made."""
        grid, hands = self.grid, comb(self.variant.deck_size, self.variant.hole_cards)
        sizes = (
            sum(item.hands.count(self.deck) if item.expand else 1 for item in items),
            sum(
                comb(self.deck.bit_count(), 3) if is_all_flops(text) else 1 for text in grid.boards
            ),
            sum(
                (hands if self.variant.omaha else 169) if _is(text, "all") else 1
                for text in grid.against
            ),
            len(grid.seats or grid.opponents),
        )
        if (rows := prod(sizes) // len(ALL_RENAMINGS)) > MAX_ROWS:
            raise GridError(
                f"In {self.variant.name} this grid has some {rows:,} rows, and the limit is "
                f"{MAX_ROWS:,}. List fewer hands, boards or opponents."
            )

    def _table_jobs(
        self, heroes: Heroes, columns: list[Column], board: Board, place: Place
    ) -> Iterator[EquityJob]:
        lineups = tuple(column.lineup for column in columns)
        table = Table(self.variant, heroes.heroes, lineups, board.mask, self.dead)
        combos = np.zeros(table.shape, np.int64)
        for at, column in enumerate(columns):
            with self.gaps.reading(len(combos), *column.places, place, self.place):
                possible = possible_rows(table, at)
                combos[:, at] = possible * _combos(table, heroes, column)
                self._account(
                    table, at, possible.tolist(), heroes, (*column.places, place, self.place)
                )

        for part in split_table(table, combos > 0, self.goal):
            known = table.part(part.rows, part.columns).heroes
            yield EquityJob(
                route=part.route,
                variant=self.variant.name,
                board=board.label,
                dead=format_cards(self.dead_cards),
                masks=b"" if isinstance(known, tuple) else known.tobytes(),
                hands=tuple(heroes.labels[row] for row in part.rows) if heroes.labels else (),
                lineups=tuple(tuple(seat.text for seat in lineups[at]) for at in part.columns),
                against=tuple(columns[at].label for at in part.columns),
                combos=combos[np.ix_(part.rows, part.columns)].tobytes(),
                goal=self.goal,
            )

    def _account(
        self,
        table: Table,
        column: int,
        possible: list[bool],
        heroes: Heroes,
        places: tuple[Place, ...],
    ) -> None:
        if any(possible):
            pairs = zip(heroes.places, possible, strict=True)
            self.gaps.use({*places, *(place for place, fits in pairs if fits)})
        missing: dict[Place, list[int]] = {}
        for row, fits in enumerate(possible):
            if not fits:
                missing.setdefault(heroes.places[row], []).append(row)
        for place, rows in missing.items():
            try:
                hero = (
                    parse_range(heroes.labels[rows[0]], self.variant)
                    if heroes.labels
                    else table.hero(rows[0])
                )
                require_possible(table, hero, column)
            except ImpossibleDealError as error:
                self.gaps.leave_out(len(rows), str(error), place, *places)


def _combos(table: Table, heroes: Heroes, column: Column) -> Integers:
    """Under `against: all` the opponent's hand is a part of the case, so pairs of hands count."""
    if not column.cases:
        return heroes.combos
    deck = table.variant.deck & ~table.board & ~table.dead
    theirs = column.lineup[0].without(~deck).masks

    def beside(masks: Integers) -> Integers:
        return np.asarray(((masks[:, None] & theirs) == 0).sum(axis=1))

    if not isinstance(table.heroes, tuple):
        return heroes.combos * beside(table.heroes) * column.cases
    live = [hero.without(~deck).listed(deck).masks for hero in table.heroes]
    each = np.array([beside(masks).sum() / max(len(masks), 1) for masks in live])
    return np.array(np.rint(heroes.combos * each * column.cases), np.int64)


def is_all_flops(text: str) -> bool:
    return _is(text, "all-flops")


def _is(text: str, keyword: str) -> bool:
    return text.lower().replace("_", "-").replace(" ", "-") == keyword
