"""The mathematics of poker: cards, ranges, evaluators, samplers and exact solvers."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pokerlab.engine.calculator import Equity, Player, equity
    from pokerlab.engine.calling import OutsOdds, PotOdds, outs_odds, pot_odds
    from pokerlab.engine.casino.let_it_ride.advice import ride_or_pull
    from pokerlab.engine.casino.let_it_ride.figures import price_let_it_ride
    from pokerlab.engine.casino.video_poker.figures import price_video_poker
    from pokerlab.engine.casino.video_poker.holds import rank_holds
    from pokerlab.engine.categories import Category
    from pokerlab.engine.combinations import Combination, combination_equities
    from pokerlab.engine.deals import Deals, count_deals
    from pokerlab.engine.errors import InputError
    from pokerlab.engine.hand_range import HandRange, read_range
    from pokerlab.engine.holders import Held, range_held
    from pokerlab.engine.made_hands import MadeHand, Showdown, showdown
    from pokerlab.engine.making import CategoryOdds, deck_odds, hand_odds
    from pokerlab.engine.next_card import NextCard, next_cards
    from pokerlab.engine.player_ruin import bankroll_for_risk, risk_of_ruin

__all__ = [
    "Category",
    "CategoryOdds",
    "Combination",
    "Deals",
    "Equity",
    "HandRange",
    "Held",
    "InputError",
    "MadeHand",
    "NextCard",
    "OutsOdds",
    "Player",
    "PotOdds",
    "Showdown",
    "bankroll_for_risk",
    "combination_equities",
    "count_deals",
    "deck_odds",
    "equity",
    "hand_odds",
    "next_cards",
    "outs_odds",
    "pot_odds",
    "price_let_it_ride",
    "price_video_poker",
    "range_held",
    "rank_holds",
    "read_range",
    "ride_or_pull",
    "risk_of_ruin",
    "showdown",
]

# Loaded on first use, so that the command line starts without NumPy.
_MODULES = {
    "calculator": ("Equity", "Player", "equity"),
    "casino.let_it_ride.advice": ("ride_or_pull",),
    "casino.let_it_ride.figures": ("price_let_it_ride",),
    "casino.video_poker.figures": ("price_video_poker",),
    "casino.video_poker.holds": ("rank_holds",),
    "categories": ("Category",),
    "combinations": ("Combination", "combination_equities"),
    "next_card": ("NextCard", "next_cards"),
    "errors": ("InputError",),
    "hand_range": ("HandRange", "read_range"),
    "made_hands": ("MadeHand", "Showdown", "showdown"),
    "calling": ("OutsOdds", "PotOdds", "outs_odds", "pot_odds"),
    "deals": ("Deals", "count_deals"),
    "holders": ("Held", "range_held"),
    "making": ("CategoryOdds", "deck_odds", "hand_odds"),
    "player_ruin": ("bankroll_for_risk", "risk_of_ruin"),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
