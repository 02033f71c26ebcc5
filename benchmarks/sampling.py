"""One sampled question: known cards against random hands."""

from functools import partial

from benchmarks.harness import Measurement, Row, trials_per_second
from benchmarks.peers import eval7_rate, poker_equity_rate
from pokerlab.engine import equity


def against_eval7() -> Measurement:
    return _compared(_rate("holdem", "AsKs", 1), eval7_rate())


def against_poker_equity(variant: str, hand: str, opponents: int) -> Measurement:
    return _compared(_rate(variant, hand, opponents), poker_equity_rate(variant, hand, opponents))


def _rate(variant: str, hand: str, opponents: int) -> float:
    hands = [hand, *["random"] * opponents]
    return trials_per_second(
        lambda trials: equity(hands, variant=variant, trials=trials, seed=1, threads=1)
    )


def _compared(ours: float, theirs: float) -> Measurement:
    return Measurement(ours / theirs, f"{ours / 1e6:.1f} v {theirs / 1e6:.2f} M trials/s")


def _row(number: int, variant: str, hand: str, opponents: int, first: int, tuned: int) -> Row:
    work = f"Sample {variant}, {hand} v {opponents} random"
    measure = partial(against_poker_equity, variant, hand, opponents)
    return Row(number, work, "× poker-equity", first, tuned, measure)


ROWS = [
    Row(1, "Sample holdem, AsKs v 1 random", "× eval7", first=4, tuned=6.5, measure=against_eval7),
    _row(2, "holdem", "AsKs", opponents=5, first=17, tuned=30),
    _row(3, "shortdeck", "AsKs", opponents=1, first=15, tuned=25),
    _row(4, "omaha", "AsAhKsKh", opponents=1, first=10, tuned=20),
    _row(4, "omaha", "AsAhKsKh", opponents=5, first=10, tuned=20),
]
