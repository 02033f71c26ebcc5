"""A machine: its deck, its wild cards and its paytable."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from pokerlab.engine.cards import format_cards, parse_cards
from pokerlab.engine.casino.outcomes import NOTHING
from pokerlab.engine.casino.video_poker.paying_hands import PayingHand
from pokerlab.engine.errors import ImpossibleDealError, InputError, suggest

JOKER = 52
"""The card after the ace of spades. Its rank, 13, is always wild."""

PAY_STEPS = 10_000
"""A pay is a whole number of these parts of a coin, so that values compare exactly."""

MAX_PAY = 10_000_000
MAX_LINES = 40

Paytable = tuple[tuple[PayingHand, Fraction], ...]


@dataclass(frozen=True)
class VideoPoker:
    name: str

    pays: Paytable
    """Gross, per coin at the maximum bet."""

    wild_rank: int | None = None
    joker: bool = False

    wraparound: bool = False
    """Whether a straight may go round the corner, as QKA23 does."""

    def __post_init__(self) -> None:
        require_paytable(self.pays, self.name, wild=bool(self.wild_ranks))

    @property
    def deck_size(self) -> int:
        return 52 + self.joker

    @property
    def wild_ranks(self) -> frozenset[int]:
        ranks = [self.wild_rank, JOKER // 4 if self.joker else None]
        return frozenset(rank for rank in ranks if rank is not None)

    @property
    def outcome_names(self) -> tuple[str, ...]:
        """The paytable's lines and then `nothing`: the order of all counts by outcome."""
        return (*(hand.name for hand, _ in self.pays), NOTHING)

    @property
    def outcome_pays(self) -> tuple[Fraction, ...]:
        return (*(pay for _, pay in self.pays), Fraction(0))

    @property
    def rules(self) -> list[object]:
        """All that the game's figures depend on, as JSON values."""
        pays = [[hand.name, str(pay)] for hand, pay in self.pays]
        return [pays, self.wild_rank, self.joker, self.wraparound]

    def paying(self, line: str, pay: Fraction) -> "VideoPoker":
        """The same game with another pay for the line of that name."""
        return replace(self, pays=repriced(self.pays, self.name, line, pay))


def repriced(pays: Paytable, game: str, line: str, pay: Fraction) -> Paytable:
    names = [hand.name for hand, _ in pays]
    if line not in names:
        raise InputError(f"{game} does not pay for {line!r}. {suggest(line, names)}")
    return tuple((hand, pay if hand.name == line else old) for hand, old in pays)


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


def parse_casino_cards(text: str) -> tuple[int, ...]:
    """Cards in their order, among which `Jk` is the joker."""
    before, *after = re.split(r"(?i)joker|jk|🃏", text)
    if len(after) > 1:
        raise InputError(f"Jk appears twice in {text!r}.")
    cards = parse_cards(" ".join([before, *after]).strip(" ,"))
    at = len(parse_cards(before.strip(" ,")))
    return (*cards[:at], *[JOKER] * len(after), *cards[at:])


def parse_deal(text: str, game: VideoPoker) -> tuple[int, ...]:
    cards = parse_casino_cards(text)
    if len(cards) != 5:
        raise InputError(f"The deal {text!r} has {len(cards)} cards, but video poker deals 5.")
    if JOKER in cards and not game.joker:
        raise ImpossibleDealError(f"{game.name} has no joker, so it cannot deal {text!r}.")
    return cards


def parse_hold(text: str, deal: Sequence[int]) -> tuple[int, ...]:
    """Some of a deal's cards, in the deal's order. `none` holds no card."""
    cards = () if text.strip().lower() in ("none", "nothing") else parse_casino_cards(text)
    if strays := [card for card in cards if card not in deal]:
        raise ImpossibleDealError(
            f"The hold {text!r} has {format_casino_cards(strays)}, "
            f"which is not in the deal {format_casino_cards(deal)}."
        )
    return tuple(card for card in deal if card in cards)


def format_casino_cards(cards: Iterable[int]) -> str:
    return "".join("Jk" if card == JOKER else format_cards([card]) for card in cards)
