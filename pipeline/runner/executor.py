"""Where tasks are performed."""

from collections import deque
from typing import Protocol

from pokerlab.pipeline.runner.task import Answer, Failure, Task, perform


class Executor(Protocol):
    @property
    def capacity(self) -> int:
        """How many tasks to keep in flight so that no worker waits."""

    def submit(self, task: Task) -> None: ...

    def collect(self) -> list[tuple[Task, Answer | Failure]]:
        """The tasks that have ended, after a short wait. A failure means a lost worker."""


class InProcess:
    """Performs one task at a time, in the calling thread."""

    capacity = 1

    def __init__(self) -> None:
        self._queue: deque[Task] = deque()

    def submit(self, task: Task) -> None:
        self._queue.append(task)

    def collect(self) -> list[tuple[Task, Answer | Failure]]:
        task = self._queue.popleft()
        return [(task, perform(task))]
