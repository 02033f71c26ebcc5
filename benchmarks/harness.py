"""What a row of the table is, and how work is timed."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial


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
        """The best target that `figure` meets. Tuned is the harder, whether higher or lower."""
        better = 1 if self.tuned > self.first else -1
        if better * figure >= better * self.tuned:
            return "Tuned"
        return "First" if better * figure >= better * self.first else "neither"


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
