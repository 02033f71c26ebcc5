import os
from pathlib import Path

import pytest

from pokerlab.pipeline import open_store
from pokerlab.pipeline.kinds import KINDS
from pokerlab.pipeline.runner import run
from tests.pipeline.running.dice import DiceGrid
from tests.pipeline.running.processes import Running


@pytest.fixture(autouse=True)
def dice_kind(monkeypatch):
    monkeypatch.setitem(KINDS, "dice", DiceGrid)
    # Ray's workers import the dice too.
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]), prepend=os.pathsep)


@pytest.fixture
def store(tmp_path):
    return tmp_path / "store"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "shards.log"


@pytest.fixture
def commit_always(monkeypatch):
    monkeypatch.setattr(run, "COMMIT_SECONDS", 0)


@pytest.fixture
def contents():
    """Gives all that a store shows of a study."""

    def read(folder, study="rolls"):
        with open_store(folder).connect() as database:
            query = "select * exclude study from {} where study = ? order by all"
            return [
                database.execute(query.format(v), [study]).fetchall() for v in ("faces", "means")
            ]

    return read


@pytest.fixture
def fresh(tmp_path_factory, contents):
    """Gives the contents of an undisturbed run of a plan, in process, into an empty store."""

    def compute(plan):
        folder = tmp_path_factory.mktemp("fresh")
        run.run_plan(plan, folder, workers=0)
        return contents(folder, plan.name)

    return compute


@pytest.fixture
def start(tmp_path):
    """Starts the command in `tmp_path`, on `store`."""
    started = []

    def launch(*arguments, **options):
        started.append(Running(tmp_path, *arguments, **options))
        return started[-1]

    yield launch
    for running in started:
        running.process.kill()
        running.process.wait()
