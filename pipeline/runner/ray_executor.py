"""Tasks on Ray. Import this only in a context of `ray_setup`, which configures Ray first."""

import time
from typing import Any

import ray
from ray.exceptions import RayError

from pokerlab.pipeline.runner.task import Answer, Failure, Task, perform

_TASKS_PER_WORKER = 3  # one running, and enough behind it to last while the driver commits
_POLL_SECONDS = 0.2
_RECOUNT_SECONDS = 5.0


class RayExecutor:
    def __init__(self) -> None:
        self._perform = ray.remote(perform)
        self._in_flight: dict[Any, Task] = {}
        self._recount()

    @property
    def capacity(self) -> int:
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:  # nodes come and go
            self._recount()
        return _TASKS_PER_WORKER * max(1, self.workers)

    def submit(self, task: Task) -> None:
        self._in_flight[self._perform.remote(task)] = task

    def collect(self) -> list[tuple[Task, Answer | Failure]]:
        references = list(self._in_flight)
        ray.wait(references, timeout=_POLL_SECONDS)
        ready, _ = ray.wait(references, num_returns=len(references), timeout=0)
        return [(self._in_flight.pop(reference), _fetch(reference)) for reference in ready]

    def _recount(self) -> None:
        self.workers = int(ray.cluster_resources().get("CPU", 0))
        self._counted = time.monotonic()


def _fetch(reference: Any) -> Answer | Failure:
    try:
        answer: Answer = ray.get(reference)
    except RayError as error:  # Ray has already tried a lost task again
        return Failure.of(error)
    return answer
