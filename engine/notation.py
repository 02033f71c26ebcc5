"""Reading hands as people write them."""

import re
from functools import lru_cache

import numpy as np

from pokerlab.engine.cards import RANKS, format_cards, mask_of, parse_cards, plain
from pokerlab.engine.errors import InputError
from pokerlab.engine.ranges import Range
from pokerlab.engine.variants import Variant

_CLASS = re.compile(r"([2-9tjqka])([2-9tjqka])([so]?)")


@lru_cache(maxsize=1024)
def parse_range(text: str, variant: Variant) -> Range:
    """Known cards (`AsKs`), partly known cards (`Ah*`), a class (`AKs`) or `random`."""
    letters = plain(text).strip()
    if letters == "random":
        return Range.of("random", 0, variant.hole_cards)
    if not variant.omaha and (match := _CLASS.fullmatch(letters.replace("10", "t"))):
        high, low = sorted((RANKS.index(rank.upper()) for rank in match.group(1, 2)), reverse=True)
        hands = {
            mask_of((4 * high + one, 4 * low + other))
            for one in range(4)
            for other in range(4)
            if (high, one) != (low, other) and match[3] != ("o" if one == other else "s")
        }
        if not hands:
            raise InputError(f"{text!r} is not a hand: a pair cannot be suited.")
        variant.require_in_deck(int(np.bitwise_or.reduce(list(hands))), repr(text))
        name = RANKS[high] + RANKS[low] + match[3]
        return Range(name, np.array(sorted(hands), np.int64), np.ones(len(hands)))
    cards, free = parse_cards(text.replace("*", "")), text.count("*")
    variant.require_hand_size(len(cards) + free, text)
    variant.require_in_deck(mask_of(cards), repr(text))
    return Range.of(format_cards(cards) + "*" * free, mask_of(cards), free)
