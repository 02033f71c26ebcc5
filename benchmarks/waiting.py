"""How long commands keep a person waiting, by the clock."""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import COMMAND, Measurement, Row

EQUITY = ("equity", "AsKs", "QhQd")


def _seconds(*arguments: str, **environment: str) -> float:
    start = time.perf_counter()
    subprocess.run(
        [COMMAND, *arguments], env=os.environ | environment, check=True, capture_output=True
    )
    return time.perf_counter() - start


def warm(*arguments: str) -> Measurement:
    _seconds(*arguments)
    return Measurement(min(_seconds(*arguments) for _ in range(3)), "best of three")


def query() -> Measurement:
    with TemporaryDirectory() as folder:
        study, store = Path(folder, "small.yaml"), str(Path(folder, "store"))
        study.write_text("grids: [{kind: equity, hands: all, trials: 1000}]", encoding="utf-8")
        _seconds("run", str(study), "--store", store)
        return warm("query", "select max(equity) from equity", "--store", store)


def first_ever() -> Measurement:
    with TemporaryDirectory() as cache:
        return Measurement(_seconds(*EQUITY, XDG_CACHE_HOME=cache), "compiling")


def _row(work: str, limit: float, measure: Callable[[], Measurement]) -> Row:
    return Row(24, f"Wait for {work}", " s", limit, limit, measure)


ROWS = [
    _row("--help", 0.4, lambda: warm("--help")),
    _row("a query on a small store", 1, query),
    _row("an equity command", 1.5, lambda: warm(*EQUITY)),
    _row("the first ever", 15, first_ever),
]
