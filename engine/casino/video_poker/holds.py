"""The 32 holds of one deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from pokerlab.engine.casino.outcomes import Outcomes
from pokerlab.engine.casino.video_poker.deals import FIRST_ROW, HELD, HOLDS, rows_of
from pokerlab.engine.casino.video_poker.final_hands import final_hands
from pokerlab.engine.casino.video_poker.game import VideoPoker, format_casino_cards


@dataclass(frozen=True)
class Hold:
    hold: str
    """The cards kept, in the order of the deal."""

    ev: float
    """The expected pay for each coin."""

    p_win: float
    variance: float

    draws: dict[str, int]
    """How many draws end in each line of the paytable, and in `nothing`."""


def rank_holds(game: VideoPoker, deal: Sequence[int]) -> list[Hold]:
    """Best first: by value, then by the lowest variance."""
    final, cards = final_hands(game), sorted(deal)
    [rows] = rows_of(np.array([cards], np.uint16))
    counts = np.zeros((HOLDS, len(game.outcome_names)), np.int64)
    counts[:-1] = final.counts[rows[:-1]]
    counts[-1, final.outcome[rows[-1] - FIRST_ROW[5]]] = 1
    for card in range(5):
        counts[~HELD[:, card]] -= counts[HELD[:, card]]

    profits = tuple(pay - 1 for pay in game.outcome_pays)
    ranked: list[tuple[Fraction, Fraction, int, Hold]] = []
    for held, draws in zip(HELD.tolist(), counts.tolist(), strict=True):
        outcomes = Outcomes(game.outcome_names, profits, tuple(draws))
        kept = format_casino_cards(card for card in deal if held[cards.index(card)])
        by_name = dict(zip(game.outcome_names, draws, strict=True))
        hold = Hold(kept, outcomes.expected_return, outcomes.p_win, outcomes.variance, by_name)
        ranked.append((-outcomes.moment(1), outcomes.moment(2), len(ranked), hold))
    return [hold for *_, hold in sorted(ranked)]
