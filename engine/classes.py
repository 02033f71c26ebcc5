"""Starting-hand classes: `AKs` for two cards, `AAKKds` for more."""

import numpy as np

from pokerlab.engine.cards import RANKS, Masks, unpack
from pokerlab.engine.ranges import Range
from pokerlab.engine.suits import CLUBS
from pokerlab.engine.variants import Variant


def class_grid(variant: Variant) -> list[list[str]]:
    """The two-card classes as players chart them: pairs on the diagonal, suited above it."""
    ranks = RANKS[variant.lowest_rank :][::-1]
    return [
        [
            one * 2 if row == column else f"{one}{other}s" if row < column else f"{other}{one}o"
            for column, other in enumerate(ranks)
        ]
        for row, one in enumerate(ranks)
    ]


def class_names(masks: Masks, size: int) -> list[str]:
    """The class of each hand. `ds` has two suits of two cards or more, `ss` one, and `r` none."""
    ranks = unpack(masks, size) // 4
    suited = sum((np.bitwise_count(masks >> suit & CLUBS) > 1).astype(int) for suit in range(4))
    if size == 2:
        suffix = np.where(ranks[:, 0] == ranks[:, 1], "", np.where(suited, "s", "o"))
    else:
        suffix = np.array(["r", "ss", "ds", "ds"])[suited]
    letters = np.array(list(RANKS))[ranks].view(f"U{size}").ravel()
    names: list[str] = np.strings.add(letters, suffix).tolist()
    return names


def class_of_range(hands: Range) -> str | None:
    """The class of all its hands, if they have one."""
    if hands.free or len(hands.masks) > 4**6:
        return None
    names = set(class_names(hands.masks, int(hands.masks[0]).bit_count()))
    return names.pop() if len(names) == 1 else None
