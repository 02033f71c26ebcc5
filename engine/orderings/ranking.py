"""Working out an ordering from exact equities."""

import numpy as np

from pokerlab.engine.cards import format_masks, subsets
from pokerlab.engine.orderings import OPPONENTS
from pokerlab.engine.ranges import Range
from pokerlab.engine.solvers.goal import Goal
from pokerlab.engine.solvers.routes import solve_table
from pokerlab.engine.solvers.table import Table
from pokerlab.engine.suits import ALL_RENAMINGS, distinct
from pokerlab.engine.tally import odds_of
from pokerlab.engine.variants import Variant


def ordering_text(variant: Variant) -> str:
    """What the variant's file should hold. Of hands with equal equity, higher cards come first."""
    masks, _ = distinct(subsets(variant.deck, variant.hole_cards), ALL_RENAMINGS)
    lineup = (Range.of("random", 0, variant.hole_cards),) * OPPONENTS[variant.name]
    table = Table(variant, masks, (lineup,))
    tally, _ = solve_table(table, np.ones(table.shape, bool), Goal("exact"))
    # Rounded, so that the order of a sum cannot break a tie.
    equities = odds_of(tally[:, 0], exact=True).equity.round(12)
    best_first = masks[np.lexsort((masks, equities))[::-1]]
    return "".join(f"{hand}\n" for hand in format_masks(best_first, variant.hole_cards))
