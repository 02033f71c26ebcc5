"""The keys of a `holds` grid."""

from pathlib import Path

from pokerlab.pipeline.kinds.grid import Grid, GridPlan
from pokerlab.pipeline.kinds.holds.view import HOLDS
from pokerlab.pipeline.reading.fields import Many, Text


class HoldsGrid(Grid):
    kind = "holds"
    views = (HOLDS,)

    games: Many[Text] = ("jacks-or-better-9-6",)
    deals: Many[Text]

    holds: Many[Text] = ()
    """Left out: all of them for listed deals, and the best for `deals: all`."""

    def plan(self, seed: int, folder: Path) -> GridPlan:
        # Not at the top: every query loads this module for its view.
        from pokerlab.pipeline.kinds.holds.planner import Planner

        return Planner(self, folder).plan()
