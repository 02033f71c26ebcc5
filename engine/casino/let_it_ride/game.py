"""A table: its paytables, and the bets that the player makes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from pokerlab.engine.casino.cards import JOKER, parse_casino_cards
from pokerlab.engine.casino.paytable import Paytable, repriced, require_paytable
from pokerlab.engine.errors import ImpossibleDealError, InputError, suggest

Bonus = Literal["stake-returned", "stake-kept"]
BONUSES: tuple[Bonus, ...] = ("stake-returned", "stake-kept")
"""Whether a winning bonus bet gets its $1 back on top of the pay."""


@dataclass(frozen=True)
class LetItRide:
    name: str

    pays: Paytable
    """To 1, on each bet that is still out, so 0 is a push. Any other hand loses them."""

    bonus_pays: Paytable = ()
    """In dollars, for the bonus bet of $1."""

    base_bet: Fraction = Fraction(5)
    """Each of the three bets, in dollars."""

    bonus: Bonus | None = None
    """None if the bonus bet is not made."""

    def __post_init__(self) -> None:
        require_paytable(self.pays, self.name, wild=False)
        if self.bonus_pays:
            require_paytable(self.bonus_pays, self.name, wild=False)
        if not self.base_bet > 0:
            raise InputError(f"The base bet must be more than 0, not {float(self.base_bet):g}.")
        if self.bonus is not None and self.bonus not in BONUSES:
            raise InputError(f"Unknown bonus {self.bonus!r}. {suggest(self.bonus, BONUSES)}")
        if self.bonus and not self.bonus_pays:
            raise ImpossibleDealError(f"{self.name} has no bonus bet.")

    @property
    def rules(self) -> list[object]:
        """All that the game's figures depend on, as JSON values."""
        main, bonus = (
            [[hand.name, str(pay)] for hand, pay in pays] for pays in (self.pays, self.bonus_pays)
        )
        side_bet = [self.bonus, bonus, str(Fraction(self.base_bet))] if self.bonus else None
        return ["let-it-ride", main, side_bet]

    def paying(self, line: str, pay: Fraction | float) -> "LetItRide":
        """The same game with another pay for the main paytable's line of that name."""
        return replace(self, pays=repriced(self.pays, self.name, line, pay))


def parse_seen_cards(text: str, game: LetItRide) -> Sequence[int]:
    """The cards that a decision is made on."""
    cards = parse_casino_cards(text)
    if JOKER in cards:
        raise ImpossibleDealError(f"{game.name} has no joker, so it cannot deal {text!r}.")
    if len(cards) not in (3, 4):
        raise InputError(
            f"Let It Ride is decided on 3 cards and on 4, but {text!r} has {len(cards)}."
        )
    return cards
