"""Exact answers: single questions, then whole tables."""

from functools import partial

import poker_equity

from benchmarks.harness import Measurement, Row, cpu_seconds
from benchmarks.peers import in_units
from benchmarks.studies import units
from pokerlab.engine import equity

EVERY_HAND = {"kind": "equity", "hands": "all", "method": "exact"}


def _seconds(hands: list[str], repeats: int = 1) -> float:
    def work() -> None:
        for _ in range(repeats):
            equity(hands, exact=True, threads=1)

    work()  # compiles kernels and fills tables
    return cpu_seconds(work) / repeats


def against_poker_equity() -> Measurement:
    hands = ["AsKs", "QhQd"]
    ours = _seconds(hands, repeats=200)
    theirs = cpu_seconds(lambda: poker_equity.exact_from_text("holdem", hands))
    return Measurement(theirs / ours, f"{1e3 * ours:.2f} v {1e3 * theirs:.0f} ms")


def _spot(number: int, hands: list[str], first: float, tuned: float) -> Row:
    work = f"Exact {' v '.join(hands)}"
    return Row(number, work, " units", first, tuned, lambda: in_units(_seconds(hands)))


def _table(number: int, work: str, first: int, tuned: int, every: int = 1, **keys: str) -> Row:
    measure = partial(units, EVERY_HAND | keys, every)
    return Row(number, f"Exact {work}", " units", first, tuned, measure)


ROWS = [
    Row(7, "Exact AsKs v QhQd", "× poker-equity", 100, 300, against_poker_equity),
    _spot(8, ["AsKs", "random"], first=1, tuned=0.3),
    _spot(9, ["QQ+,AK", "22+,A2s+,KTs+,ATo+"], first=1, tuned=0.5),
    _table(10, "169 hands × 1, 2 and 3 opponents", first=60, tuned=25, opponents="1-3"),
    _table(11, "169 × 169 matchups", first=20, tuned=8, against="all"),
    _table(12, "1,286,792 hands and flops v random", 150, 60, every=7, boards="all-flops"),
    _table(13, "16,432 Omaha hands v random", 900, 300, every=5, variants="omaha"),
]
