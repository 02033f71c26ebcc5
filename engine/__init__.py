"""The mathematics of poker: cards, ranges, evaluators, samplers and exact solvers."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pokerlab.engine.calculator import Equity, Player, equity
    from pokerlab.engine.categories import Category
    from pokerlab.engine.combinations import Combination, combination_equities
    from pokerlab.engine.errors import InputError
    from pokerlab.engine.made_hands import MadeHand, Showdown, showdown
    from pokerlab.engine.next_card import NextCard, next_cards

__all__ = [
    "Category",
    "Combination",
    "Equity",
    "InputError",
    "MadeHand",
    "NextCard",
    "Player",
    "Showdown",
    "combination_equities",
    "equity",
    "next_cards",
    "showdown",
]

# Loaded on first use, so that the command line starts without NumPy.
_MODULES = {
    "calculator": ("Equity", "Player", "equity"),
    "categories": ("Category",),
    "combinations": ("Combination", "combination_equities"),
    "next_card": ("NextCard", "next_cards"),
    "errors": ("InputError",),
    "made_hands": ("MadeHand", "Showdown", "showdown"),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
