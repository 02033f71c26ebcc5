"""Cards, as people type them and as the engine holds them.

A card is `4 * rank + suit`, from 0 for the deuce of clubs to 51 for the ace of spades. A set of
cards is a mask with that bit set for each.
"""

import re
import unicodedata
from collections.abc import Iterable
from itertools import combinations
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokerlab.engine.errors import ImpossibleDealError, InputError

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK_SIZE = 52

Masks: TypeAlias = NDArray[np.int64]

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤❤", "cdhscdhsh", "\ufe0e\ufe0f")
_CARD = re.compile(r"[\s,]*([2-9tjqka])([cdhs])[\s,]*")


def plain(text: str) -> str:
    """The text in lower case, with letters for suit symbols and `t` for `10` before a suit."""
    letters = unicodedata.normalize("NFKC", text).translate(_SYMBOLS).lower()
    return re.sub("10(?=[cdhs])", "t", letters)


def parse_cards(text: str) -> tuple[int, ...]:
    """The cards that `text` names, in its order.

    >>> format_cards(parse_cards("a♠, 10H kd"))
    'AsThKd'
    """
    letters = plain(text).strip()
    cards: list[int] = []
    start = 0
    while start < len(letters):
        match = _CARD.match(letters, start)
        if match is None:
            raise InputError(
                f"Cannot read {letters[start:][:2].strip()!r} in {text!r} as a card. A card is a "
                "rank (2-9, T, J, Q, K, A) and a suit (s, h, d, c), such as As or Td."
            )
        card = 4 * RANKS.index(match[1].upper()) + SUITS.index(match[2])
        if card in cards:
            raise InputError(f"{format_cards([card])} appears twice in {text!r}.")
        cards.append(card)
        start = match.end()
    return tuple(cards)


def format_cards(cards: Iterable[int]) -> str:
    """The normal spelling, in the order given."""
    return "".join(RANKS[card // 4] + SUITS[card % 4] for card in cards)


def format_mask(mask: int) -> str:
    """The normal spelling, highest card first."""
    return format_cards(cards_in(mask))


def mask_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def cards_in(mask: int) -> list[int]:
    """The cards of a mask, highest first."""
    cards = []
    mask = int(mask)
    while mask:
        cards.append(mask.bit_length() - 1)
        mask ^= 1 << cards[-1]
    return cards


def join_apart(named: Iterable[tuple[str, int]]) -> int:
    """The union of named masks, none of which may share a card with another."""
    seen: list[tuple[str, int]] = []
    for name, mask in named:
        for other_name, other in seen:
            if shared := mask & other:
                card = format_cards(cards_in(shared)[:1])
                raise ImpossibleDealError(f"{card} appears twice: in {other_name} and in {name}.")
        seen.append((name, mask))
    return sum(mask for _, mask in seen)


def subsets(mask: int, size: int) -> Masks:
    """Every set of `size` cards out of `mask`, in ascending order."""
    cards = cards_in(mask)[::-1]
    if comb(len(cards), size) < 200:
        return np.sort(np.array([mask_of(few) for few in combinations(cards, size)], np.int64))
    found = np.zeros(1, np.int64)
    for held in range(size):
        # The sets that end below a card are a prefix of the list.
        found = np.concatenate(
            [found[: comb(below, held)] | (1 << card) for below, card in enumerate(cards)]
        )
    return found


def unpack(masks: Masks, size: int) -> NDArray[np.uint16]:
    """The cards of each mask, highest first, as one row per mask."""
    cards = np.empty((len(masks), size), np.uint16)
    for column in reversed(range(size)):
        cards[:, column] = np.bitwise_count((masks & -masks) - 1)
        masks = masks & (masks - 1)
    return cards


def format_masks(masks: Masks, size: int) -> list[str]:
    """The normal spelling of many sets of `size` cards."""
    names = np.array([format_cards([card]) for card in range(DECK_SIZE)], "U2")
    spelled: list[str] = names[unpack(masks, size)].view(f"U{2 * size}").ravel().tolist()
    return spelled
