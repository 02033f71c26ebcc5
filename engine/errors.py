"""The error that a user's mistake raises."""

import difflib
from collections.abc import Iterable


class InputError(ValueError):
    """Bad input. The message names the value at fault and, where there is one, the remedy."""


class ImpossibleDealError(InputError):
    """Cards that read well but cannot be dealt: a deuce in short deck, or a card in two places.

    A grid leaves such a cell out, where a single question fails.
    """


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the choice nearest to `word`, or all of them if none is near.

    >>> suggest("omaah", ["holdem", "omaha"])
    "Did you mean 'omaha'?"
    """
    names = list(choices)
    nearest = difflib.get_close_matches(word.lower(), names, n=1)
    return f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(names)}."
