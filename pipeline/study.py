"""From a study file to its plan."""

from pathlib import Path

from pydantic import BaseModel

from pokerlab.engine.errors import InputError
from pokerlab.pipeline.bundled import STUDIES
from pokerlab.pipeline.job import Job
from pokerlab.pipeline.kinds import KINDS
from pokerlab.pipeline.kinds.grid import Grid, GridError, GridPlan
from pokerlab.pipeline.plan import Plan
from pokerlab.pipeline.reading.document import Block
from pokerlab.pipeline.reading.fields import Count, Many, Name, Text
from pokerlab.pipeline.reading.text import read_text


class Study(BaseModel):
    """The top level of a study file. Each grid is read by the class of its kind."""

    name: Name = ""
    description: Text = ""
    seed: Count = 0
    grids: Many[object]


def plan_study(study: str | Path) -> Plan:
    """Read a study file, or the bundled study of that name, and split it into jobs."""
    path = STUDIES.find(study)
    text = read_text(path)
    file = Block.parse(text, path)
    top = file.validate(Study)
    # Planning can take a while, so a slip of the pen in any grid is reported before it starts.
    grids = [(block, _read_grid(block)) for block in file.at("grids").items()]
    plans = [_plan_grid(grid, block, top.seed) for block, grid in grids]

    jobs: dict[tuple[str, float], Job] = {}
    for plan in plans:
        for job in plan.jobs:
            jobs.setdefault((job.id, job.effort), job)
    return Plan(
        name=top.name or path.stem,
        path=path.resolve(),
        bundled=STUDIES.holds(path),
        text=text,
        jobs=list(jobs.values()),
        views=list({view.name: view for _, grid in grids for view in grid.views}.values()),
        notes=list(dict.fromkeys(note for plan in plans for note in plan.notes)),
    )


def _read_grid(block: Block) -> Grid:
    return block.validate(KINDS[block.choice("kind", KINDS)], also=["kind"])


def _plan_grid(grid: Grid, block: Block, seed: int) -> GridPlan:
    try:
        return grid.plan(seed, block.path.resolve().parent)
    except InputError as error:
        where = error.where if isinstance(error, GridError) else ()
        raise block.error(str(error), *where) from None
