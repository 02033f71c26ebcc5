"""The kinds of grid. A new kind is one module here and one entry in `KINDS`."""

from pokerlab.pipeline.kinds.equity.grid import EquityGrid
from pokerlab.pipeline.kinds.grid import Grid

KINDS: dict[str, type[Grid]] = {grid.kind: grid for grid in (EquityGrid,)}
