"""Slots for cards, above a deck to fill them from.

The browser moves the cards, so that a click shows at once and none is lost while the page reruns.
It takes the server's cards only when their revision changes.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from importlib.resources import files

import streamlit as st

from pokerlab.dashboards.cards.faces import CARD_STYLE, JOKER, Cards, deck_rows, face, split_cards

_FILES = files(__package__)
_COMPONENT = st.components.v2.component(
    "card_picker",
    html='<div class="picker"></div>',
    css=CARD_STYLE + _FILES.joinpath("picker.css").read_text(encoding="utf-8"),
    js=_FILES.joinpath("picker.js").read_text(encoding="utf-8"),
)


@dataclass(frozen=True)
class Slots:
    """A named row of places for cards."""

    name: str
    size: int

    takes_range: bool = False
    """Whether a range may be typed in place of the cards."""

    grows: bool = False
    """Whether to show only one empty place, which the cursor does not move to by itself."""


@dataclass(frozen=True)
class Holding:
    """What a row holds: some cards, or else a typed range."""

    places: tuple[str, ...] = ()
    """A card in each, or the empty string."""

    typed: str = ""

    @classmethod
    def of(cls, cards: Cards) -> "Holding":
        return cls(tuple(split_cards(cards)))

    @property
    def cards(self) -> list[str]:
        return [card for card in self.places if card]


class CardPicker:
    """One picker's cards, which last as long as the browser session."""

    def __init__(self, key: str, start: Mapping[str, Holding] | None = None) -> None:
        self._key = key
        self._state = st.session_state.setdefault(
            f"{key}-cards", {"holdings": dict(start or {}), "revision": 0}
        )

    @property
    def holdings(self) -> dict[str, Holding]:
        return dict(self._state["holdings"])

    def set(self, holdings: Mapping[str, Holding]) -> None:
        """Replace all its cards. Call this before `show`, or in a button's callback."""
        self._state.update(holdings=dict(holdings), revision=self._state["revision"] + 1)

    def show(
        self, rows: Sequence[Slots], *, lowest_rank: int = 0, joker: bool = False
    ) -> dict[str, Holding]:
        """Draw it, and return each row's holding. Cards that no longer fit are dropped."""
        deck = deck_rows(lowest_rank) + [[JOKER]] * joker
        faces = {card: face(card) for suit in deck for card in suit}
        holdings = _fitted(self._state["holdings"], rows, set(faces))
        if holdings != self._state["holdings"]:
            self.set(holdings)
        _COMPONENT(
            key=self._key,
            data={
                "rows": [asdict(row) | asdict(holdings[row.name]) for row in rows],
                "deck": deck,
                "faces": faces,
                "revision": self._state["revision"],
            },
            on_table_change=self._receive,
        )
        return holdings

    def _receive(self) -> None:
        if table := st.session_state[self._key].get("table"):
            self._state["holdings"] = {
                row["name"]: Holding(tuple(row["places"]), row["typed"]) for row in table["rows"]
            }


def _fitted(
    holdings: Mapping[str, Holding], rows: Sequence[Slots], deck: set[str]
) -> dict[str, Holding]:
    left, fitted = set(deck), {}
    for row in rows:
        holding = holdings.get(row.name, Holding())
        typed = holding.typed if row.takes_range else ""
        offered = list(holding.places)
        if len(offered) > row.size:
            offered = [card for card in offered if card in left]
        places = [""] * row.size
        for at, card in enumerate(() if typed else offered[: row.size]):
            if card in left:
                places[at] = card
                left.remove(card)
        fitted[row.name] = Holding(tuple(places), typed)
    return fitted


def pick_cards(
    name: str, size: int, *, key: str, start: Cards = (), joker: bool = False
) -> list[str]:
    """A picker of one row, and the cards that it holds so far."""
    picker = CardPicker(key, {name: Holding.of(start)})
    return picker.show([Slots(name, size)], joker=joker)[name].cards
