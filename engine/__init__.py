"""The mathematics of poker: cards, ranges, evaluators, samplers and exact solvers."""

from typing import TYPE_CHECKING

from pokerlab.engine.lazy import lazy_names

if TYPE_CHECKING:
    from pokerlab.engine.calculator.combinations import combination_equities
    from pokerlab.engine.calculator.hand_range import read_range
    from pokerlab.engine.calculator.made_hands import showdown
    from pokerlab.engine.calculator.next_card import next_cards
    from pokerlab.engine.calculator.spot_equity import Equity, Player, equity
    from pokerlab.engine.casino.let_it_ride.advice import ride_or_pull
    from pokerlab.engine.casino.let_it_ride.figures import price_let_it_ride
    from pokerlab.engine.casino.video_poker.figures import price_video_poker
    from pokerlab.engine.casino.video_poker.holds import rank_holds
    from pokerlab.engine.categories import Category
    from pokerlab.engine.errors import InputError
    from pokerlab.engine.odds.calling import outs_odds, pot_odds
    from pokerlab.engine.odds.deals import count_deals
    from pokerlab.engine.odds.holders import range_held
    from pokerlab.engine.odds.making import deck_odds, hand_odds
    from pokerlab.engine.odds.ruin import bankroll_for_risk, risk_of_ruin

__all__ = [
    "Category",
    "Equity",
    "InputError",
    "Player",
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

__getattr__, __dir__ = lazy_names(
    __name__,
    {
        "calculator.combinations": ("combination_equities",),
        "calculator.hand_range": ("read_range",),
        "calculator.made_hands": ("showdown",),
        "calculator.next_card": ("next_cards",),
        "calculator.spot_equity": ("Equity", "Player", "equity"),
        "casino.let_it_ride.advice": ("ride_or_pull",),
        "casino.let_it_ride.figures": ("price_let_it_ride",),
        "casino.video_poker.figures": ("price_video_poker",),
        "casino.video_poker.holds": ("rank_holds",),
        "categories": ("Category",),
        "errors": ("InputError",),
        "odds.calling": ("outs_odds", "pot_odds"),
        "odds.deals": ("count_deals",),
        "odds.holders": ("range_held",),
        "odds.making": ("deck_odds", "hand_odds"),
        "odds.ruin": ("bankroll_for_risk", "risk_of_ruin"),
    },
)
