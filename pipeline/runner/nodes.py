"""Which of a cluster's nodes may work. Import this only in a context of `ray_setup`."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import ray
from ray.exceptions import RayError

from pokerlab.pipeline.runner.fingerprint import fingerprint

log = logging.getLogger(__name__)

_RECOUNT_SECONDS = 2.0
_PATIENCE_SECONDS = 60.0


@dataclass(frozen=True)
class Node:
    name: str
    workers: int


def only_on(node_ids: frozenset[str]) -> dict[str, str]:
    """Ray's label selector for these nodes."""
    return {"ray.io/node-id": f"in({','.join(sorted(node_ids))})"}


def mismatch(theirs: str, ours: str) -> str:
    return f"its pokerlab differs from this one (code {theirs}, not {ours})"


class Nodes:
    """Examines each node as it joins. A node is sent no work until it has passed."""

    def __init__(self) -> None:
        self.usable: dict[str, Node] = {}
        self._seen: dict[str, Node] = {}
        self._exams: dict[str, Any] = {}
        self._overdue: dict[str, float] = {}
        self._examine = ray.remote(num_cpus=0)(_examiner())
        self._recount_due = 0.0
        self._said_idle = False

    def refresh(self) -> None:
        """Note who has joined, passed or gone. Never waits for a node."""
        if time.monotonic() >= self._recount_due:
            self._recount()
            self._recount_due = time.monotonic() + _RECOUNT_SECONDS
        for node_id, exam in list(self._exams.items()):
            if ray.wait([exam], timeout=0)[0]:
                self._judge(node_id, self._exams.pop(node_id))
            elif time.monotonic() > self._overdue.get(node_id, float("inf")):
                del self._overdue[node_id]
                self._report(node_id, "it has yet to start a worker")
        idle = not self.usable and not self._exams
        if idle and not self._said_idle:
            log.warning("No node can work. Waiting for one to join; Ctrl-C stops the run.")
        self._said_idle = idle

    def dismiss(self, node_id: str, reason: str) -> None:
        """Stop using a node that had passed."""
        if self.usable.pop(node_id, None):
            self._report(node_id, reason)

    def _recount(self) -> None:
        alive = {
            node["NodeID"]: Node(f"{node['NodeName']} ({node['NodeID'][:8]})", workers)
            for node in ray.nodes()  # type: ignore[no-untyped-call]
            if node["Alive"] and (workers := int(node["Resources"].get("CPU", 0)))
        }
        for node_id in self.usable.keys() - alive.keys():
            name = self.usable.pop(node_id).name
            log.warning("Node %s is lost. Its shards will be computed again.", name)
        self._exams = {node_id: exam for node_id, exam in self._exams.items() if node_id in alive}
        for node_id in alive.keys() - self._seen.keys():
            self._seen[node_id] = alive[node_id]
            there = self._examine.options(label_selector=only_on(frozenset([node_id])))
            self._exams[node_id] = there.remote()
            self._overdue[node_id] = time.monotonic() + _PATIENCE_SECONDS

    def _judge(self, node_id: str, exam: Any) -> None:
        try:
            theirs = ray.get(exam)
        except RayError as error:
            cause = getattr(error, "cause", error)
            self._report(node_id, f"it cannot load pokerlab ({type(cause).__name__}: {cause})")
            return
        if theirs != fingerprint():
            self._report(node_id, mismatch(theirs, fingerprint()))
            return
        node = self.usable[node_id] = self._seen[node_id]
        workers = sum(other.workers for other in self.usable.values())
        log.info("Node %s is in use. Workers in all: %d.", node.name, workers)

    def _report(self, node_id: str, reason: str) -> None:
        log.warning("Node %s is left out: %s.", self._seen[node_id].name, reason)


def _examiner() -> Callable[[], str]:
    # A local function is sent whole, so it runs even where there is no pokerlab.
    def examine() -> str:
        import pokerlab.engine.kernels.compiler
        import pokerlab.pipeline.runner.task  # noqa: F401  (with the libraries that shards need)
        from pokerlab.pipeline.runner.fingerprint import fingerprint

        return fingerprint()

    return examine
