"""What a row of the table is, and how work is timed."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

COMMAND = Path(sys.executable).with_name("pokerlab")


@dataclass(frozen=True)
class Measurement:
    figure: float

    detail: str
    """The rates or times behind the figure."""


@dataclass(frozen=True)
class Row:
    """One piece of work and its two targets. Rows may share a number."""

    number: int
    work: str

    unit: str
    """What follows a figure, such as `× eval7`."""

    first: float
    tuned: float
    measure: Callable[[], Measurement]

    def reached(self, figure: float) -> str:
        """The best target that `figure` meets. Tuned is the harder, whether higher or lower.

        Two equal targets are one upper limit.
        """
        if self.first == self.tuned:
            return "within" if figure <= self.first else "over"
        better = 1 if self.tuned > self.first else -1
        if better * figure >= better * self.tuned:
            return "Tuned"
        return "First" if better * figure >= better * self.first else "neither"


def scratch_folder() -> Path:
    """Kept until exit, since rows share large stores."""
    return Path(_scratch().name)


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


def cpu_seconds(work: Callable[[], object]) -> float:
    """The CPU time of `work`, best of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def trials_per_second(sample: Callable[[int], object]) -> float:
    """The rate of `sample(trials)`, over enough trials to take about a second."""
    trials = 100_000
    sample(trials)  # compiles kernels and fills tables
    while (seconds := cpu_seconds(partial(sample, trials))) < 0.5:
        trials = int(trials * min(30, 1 / max(seconds, 0.001)))
    return trials / seconds
