"""The mathematics of poker: cards, ranges, evaluators, samplers and exact solvers."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pokerlab.engine.calculator import Equity, Player, equity
    from pokerlab.engine.categories import Category
    from pokerlab.engine.errors import InputError
    from pokerlab.engine.made_hands import MadeHand, Showdown, showdown

__all__ = [
    "Category",
    "Equity",
    "InputError",
    "MadeHand",
    "Player",
    "Showdown",
    "equity",
    "showdown",
]

# Loaded on first use, so that the command line starts without NumPy.
_MODULES = {
    "calculator": ("Equity", "Player", "equity"),
    "categories": ("Category",),
    "errors": ("InputError",),
    "made_hands": ("MadeHand", "Showdown", "showdown"),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
