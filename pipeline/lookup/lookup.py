"""`Lookup`: a stored table, ready for a program's questions."""

from pathlib import Path
from typing import Self

from pokerlab.engine.tally import Floats
from pokerlab.pipeline.kinds.equity.view import EQUITY
from pokerlab.pipeline.lookup.equity import COLUMNS, Answer, Answers, EquityTable, ManyCards
from pokerlab.pipeline.lookup.source import read_view


class Lookup:
    """Stored answers for cards in any suits and order. It starts no Ray and compiles nothing.

    A row is used only if renaming suits turns the whole question into the row's. A question that
    the table cannot answer raises `InputError`, which says what the table holds.

    >>> from pokerlab.pipeline import run_study
    >>> grid = "{kind: equity, hands: [AsKs], against: [QhQd], boards: [Qs7s2d]}"
    >>> _ = Path("mine.yaml").write_text(f"grids: [{grid}]")
    >>> _ = run_study("mine.yaml", store="results", workers=0)
    >>> table = Lookup.open("results")
    >>> round(table.equity("Kh Ah", board="2c7hQh", against="QcQs"), 4)
    0.2556
    >>> table.answer("AsKs", board="Qs7s2d").method
    'exact'
    """

    def __init__(self, equity: EquityTable) -> None:
        self._equity = equity

    @classmethod
    def open(cls, source: str | Path | None = None, study: str | None = None) -> Self:
        """Load an exported file, or a store: all of its studies, unless one is named."""
        return cls(EquityTable(read_view(source, study, EQUITY, COLUMNS)))

    def equity(
        self,
        hand: str,
        board: str = "",
        *,
        variant: str | None = None,
        opponents: int | None = None,
        against: str | None = None,
        dead: str = "",
    ) -> float:
        """The expected share of the pot of a hand, class or range.

        `variant`, `opponents` and `against` may be left out where the table holds only one. Among
        several, `variant` is `holdem` and `against` is `random` unless you say otherwise.
        """
        table = self._equity
        scope = table.scope(variant, opponents, against, dead)
        return table.equities.item(table.row(hand, board, scope))

    def answer(
        self,
        hand: str,
        board: str = "",
        *,
        variant: str | None = None,
        opponents: int | None = None,
        against: str | None = None,
        dead: str = "",
    ) -> Answer:
        """As `equity`, with the chances of each outcome, the standard error and the method."""
        table = self._equity
        return table.answer(table.row(hand, board, table.scope(variant, opponents, against, dead)))

    def equities(
        self,
        hands: ManyCards,
        boards: ManyCards | str = "",
        *,
        variant: str | None = None,
        opponents: int | None = None,
        against: str | None = None,
        dead: str = "",
    ) -> Floats:
        """`equity` for many hands, with a board for each or one for all.

        Cards are texts, or rows of numbers: 4 × rank + suit, from 0 for 2c to 51 for As.
        """
        table = self._equity
        scope = table.scope(variant, opponents, against, dead)
        return table.equities[table.rows(hands, boards, scope)]

    def answers(
        self,
        hands: ManyCards,
        boards: ManyCards | str = "",
        *,
        variant: str | None = None,
        opponents: int | None = None,
        against: str | None = None,
        dead: str = "",
    ) -> Answers:
        """`answer` for many hands, as one array for each field."""
        table = self._equity
        scope = table.scope(variant, opponents, against, dead)
        return table.answers(table.rows(hands, boards, scope))
