"""Playing casino hands with real cards. Every strategy plays the same ones."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokerlab.engine.kernels.chance import fraction, random_bits
from pokerlab.engine.kernels.compiler import inline_step, kernel
from pokerlab.engine.kernels.lanes import bit_count, lowest_bit
from pokerlab.engine.kernels.video_poker import set_index

Integers = NDArray[np.int64]
Bytes = NDArray[np.uint8]
State = NDArray[np.uint64]

_CLUBS = 0x1111111111111
_JOKER = 1 << 52
_FRACTION_BITS = 57


class Ledger(NamedTuple):
    hands_per_session: int

    profits: Integers
    wins: Integers
    """By outcome: the profit in whole steps, and 1 if it pays."""

    sessions: Integers
    """By session and strategy: the sums of those two."""

    joint: Integers
    """By strategy, its outcome and the first strategy's: the hands."""


@inline_step
def _record(ledger: Ledger, session: int, strategy: int, outcome: int, first: int) -> None:
    ledger.sessions[session, strategy, 0] += ledger.profits[outcome]
    ledger.sessions[session, strategy, 1] += ledger.wins[outcome]
    ledger.joint[strategy, outcome, first] += 1


@inline_step
def _draw(state: State, deck_size: int, gone: int, count: int, dealt: Integers) -> None:
    """Deal at least `count` more cards. `dealt[n]` becomes the mask of all gone after n of them."""
    drawn = 0
    dealt[0] = gone
    while drawn < count:
        # Six digits of a fraction in base 53 are even to within 2e-7. Repeats are passed over.
        rest = random_bits(state, _FRACTION_BITS)
        for _ in range(6):
            rest *= deck_size
            card = 1 << (rest >> _FRACTION_BITS)
            rest &= (1 << _FRACTION_BITS) - 1
            drawn += gone & card == 0
            gone |= card
            dealt[np.uint32(drawn)] = gone


@inline_step
def _kept(deal: int, hold: int) -> int:
    kept = 0
    for at in range(5):
        kept |= deal & -deal & -(hold >> at & 1)
        deal &= deal - 1
    return kept


@kernel
def play_video_poker(
    state: State,
    deck_size: int,
    only: Integers,
    holds: Bytes,
    outcomes: Bytes,
    start: int,
    end: int,
    dealt: Integers,
    ledger: Ledger,
) -> None:
    """Play hands `start` to `end`, on deals from the list `only` unless it is empty."""
    session, played = divmod(start, ledger.hands_per_session)
    for _ in range(start, end):
        if len(only):
            deal = only[int(fraction(state) * len(only))]
            _draw(state, deck_size, deal, 5, dealt[5:])
        else:
            _draw(state, deck_size, 0, 10, dealt)
            deal = dealt[5]
        index, first = set_index(deal), 0
        for strategy in range(len(holds)):
            kept = _kept(deal, holds[strategy, index])
            outcome = outcomes[set_index(kept | dealt[10 - bit_count(kept)] ^ deal)]
            first = first if strategy else outcome
            _record(ledger, session, strategy, outcome, first)
        played += 1
        if played == ledger.hands_per_session:
            session, played = session + 1, 0


@kernel
def play_let_it_ride(
    state: State,
    ride_three: Bytes,
    ride_four: Bytes,
    hands: Bytes,
    start: int,
    end: int,
    dealt: Integers,
    ledger: Ledger,
) -> None:
    for number in range(start, end):
        _draw(state, 52, 0, 5, dealt)
        three, four, hand = set_index(dealt[3]), set_index(dealt[4]), hands[set_index(dealt[5])]
        first = 0
        for strategy in range(len(ride_three)):
            outcome = 3 * hand + ride_three[strategy, three] + ride_four[strategy, four]
            first = first if strategy else outcome
            _record(ledger, number // ledger.hands_per_session, strategy, outcome, first)


@kernel
def spread_holds(deals: Integers, holds: Bytes, renamings: Integers, everywhere: Bytes) -> None:
    """From a hold for each suit-distinct deal, fill in one for every deal, by its index."""
    for at in range(len(deals)):
        held = _kept(deals[at], holds[at])
        for renaming in renamings:
            deal, kept = deals[at] & _JOKER, held & _JOKER
            for suit in range(4):
                deal |= (deals[at] >> suit & _CLUBS) << renaming[suit]
                kept |= (held >> suit & _CLUBS) << renaming[suit]
            hold, rest = 0, deal
            for card in range(5):
                hold |= (kept >> lowest_bit(rest) & 1) << card
                rest &= rest - 1
            everywhere[set_index(deal)] = hold
