"""What each paying hand pays."""

from dataclasses import replace
from fractions import Fraction
from math import isfinite

from pokerlab.engine.casino.paying_hands import PayingHand
from pokerlab.engine.errors import InputError, suggest

PAY_STEPS = 10_000
"""A pay is a whole number of these parts of a coin, so that values compare exactly."""

MAX_PAY = 10_000_000
MAX_LINES = 40

Paytable = tuple[tuple[PayingHand, Fraction], ...]


def repriced(pays: Paytable, game: str, line: str, pay: Fraction | float) -> Paytable:
    if not isfinite(pay):
        raise InputError(f"The pay for {line} must be a number, not {pay}.")
    names = [hand.name for hand, _ in pays]
    if line not in names:
        raise InputError(f"{game} does not pay for {line!r}. {suggest(line, names)}")
    exact = Fraction(str(pay))  # 0.1 as it is written, not as a float holds it
    return tuple((hand, exact if hand.name == line else old) for hand, old in pays)


def require_paytable(pays: Paytable, game: str, *, wild: bool) -> None:
    if not 1 <= len(pays) <= MAX_LINES:
        raise InputError(f"A paytable has 1 to {MAX_LINES} lines, not {len(pays)}.")
    seen: dict[PayingHand, str] = {}
    for hand, pay in pays:
        require_pay(hand, pay)
        if hand.kind in ("wild_royal", "five_of_a_kind") and not wild:
            raise InputError(f"{hand.name} needs a wild card, and {game} has none.")
        if (meaning := replace(hand, name="")) in seen:
            raise InputError(f"{seen[meaning]} and {hand.name} are the same hand. Keep one.")
        seen[meaning] = hand.name


def require_pay(hand: PayingHand, pay: Fraction) -> None:
    if not 0 <= pay <= MAX_PAY or (pay * PAY_STEPS).denominator != 1:
        raise InputError(
            f"The pay for {hand.name} must be from 0 to {MAX_PAY:,}, with at most four "
            f"decimals, not {float(pay):,.10g}."
        )
