"""The tables that the store holds against random hands, and choosing one."""

from dataclasses import asdict, dataclass
from functools import lru_cache

import numpy as np
import pandas as pd
import streamlit as st

from pokerlab.dashboards.data import query
from pokerlab.engine.cards import Masks, mask_of, parse_cards
from pokerlab.engine.variants import VARIANTS

# A study can ask one question twice, to different margins.
MOST_PRECISE = "qualify row_number() over (partition by {} order by std_error, study, seed) = 1"

_SORT = """
    case
        when board = '' and hand = hand_class and length(hand) <= 3 then 'classes'
        when not regexp_full_match(hand, '([2-9TJQKA][cdhs])+') then 'ranges'
        when board = '' and length(hand) > 4 then 'omaha'
        when length(board) = 6 and length(hand) = 4 then 'flops'
    end
"""


@dataclass(frozen=True)
class Table:
    sort: str
    """`classes` of starting hands, hands on `flops`, or `omaha` hands."""

    study: str
    variant: str
    opponents: int

    @property
    def against(self) -> str:
        return f"{self.opponents} random hand{'s' * (self.opponents > 1)}"

    def select(self, columns: str, rest: str = "", **params: object) -> pd.DataFrame:
        """Its rows. `rest` goes on from the `where` clause."""
        return query(
            f"""
            select {columns} from equity
            where study = $study and variant = $variant and opponents = $opponents
                and against = 'random' and dead = '' and {_SORT} = $sort {rest}
            """,
            asdict(self) | params,
        )

    def rows(self, board: str = "") -> pd.DataFrame:
        return self.select(
            "hand, combos, win, tie, equity, std_error",
            f"and board = $board {MOST_PRECISE.format('hand')} order by equity desc, hand",
            board=board,
        )


def stored_tables(sort: str) -> list[Table]:
    """Those of one sort, the largest first."""
    found = query(
        f"""
        select {_SORT} as sort, study, variant, opponents from equity
        where against = 'random' and dead = '' and (board != '') = $on_a_board
        group by all order by count(*) desc, study
        """,
        {"on_a_board": sort == "flops"},
    )
    return [Table(*row) for row in found.itertuples(index=False) if row[0] == sort]


def choose_table(tables: list[Table], key: str, start: Table | None = None) -> Table:
    """Controls for study, variant and opponents, each offering what the ones before it allow."""
    with st.container(horizontal=True, key=key):
        studies = list(dict.fromkeys(table.study for table in tables))
        study = _choice("Study", studies, key, start and start.study)
        tables = [table for table in tables if table.study == study]
        titles = {
            v.title: v.name for v in VARIANTS.values() if v.name in {t.variant for t in tables}
        }
        variant = titles[
            _choice("Variant", list(titles), key, start and VARIANTS[start.variant].title)
        ]
        by_count = {table.opponents: table for table in tables if table.variant == variant}
        counts = [str(count) for count in sorted(by_count)]
        return by_count[int(_choice("Opponents", counts, key, start and str(start.opponents)))]


def masks_of(spellings: "pd.Series[str]") -> Masks:
    return np.fromiter(map(_mask, spellings.tolist()), np.int64)


@lru_cache(maxsize=200_000)
def _mask(cards: str) -> int:
    return mask_of(parse_cards(cards))


def _choice(label: str, options: list[str], key: str, start: str | None) -> str:
    index = options.index(start) if start in options else 0
    return st.selectbox(label, options, index, key=f"{key}-{label.lower()}")
