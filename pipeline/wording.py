"""Figures as commands and pages write them."""

from typing import TYPE_CHECKING

from pokerlab.engine.wording import counted

if TYPE_CHECKING:
    from pokerlab.engine.spot import Spot


def percent(fraction: float) -> str:
    """A probability for the screen. A rare event is never rounded to nothing.

    >>> percent(0.852037), percent(1 / 649_740)
    ('85.204%', '0.00015%')
    """
    value = 100 * fraction
    return f"{value:.2g}%" if 0 < abs(value) < 0.001 else f"{value:.3f}%"


def exact_over(spot: "Spot", deals: int) -> str:
    """What an exact equity was counted over."""
    if any((seat.weights != 1).any() for seat in spot.seats):
        return "Exact, over every deal by its weight."
    return f"Exact, over {counted(deals, 'deal')}."
