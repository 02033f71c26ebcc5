"""The keys of an `equity` grid."""

from math import prod
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from pokerlab.engine.cards import parse_cards
from pokerlab.engine.errors import InputError
from pokerlab.engine.goal import Goal
from pokerlab.engine.variants import MAX_PLAYERS, VARIANTS, find_variant
from pokerlab.pipeline.kinds.equity.view import EQUITY
from pokerlab.pipeline.kinds.gaps import Gaps
from pokerlab.pipeline.kinds.grid import Grid, GridError, GridPlan
from pokerlab.pipeline.reading.fields import Count, Counts, Flag, Many, Margin, RangeText, Text


def _cards(text: str) -> str:
    parse_cards(text)
    return text


def _opponents(counts: tuple[int, ...]) -> tuple[int, ...]:
    for count in counts:
        if not 1 <= count < MAX_PLAYERS:
            raise InputError(f"A table has 1 to {MAX_PLAYERS - 1} opponents, not {count}.")
    return counts


def _whole_board(text: str) -> str:
    if len(text) in (2, 3) and text.lower() != "all":
        raise InputError(
            f"{text!r} is a single card. A comma in a list starts a new item, so write a board "
            'as Qs7s2d, or put it in quotes: ["Qs,7s,2d"].'
        )
    return text


def _lists(value: object) -> object:
    if isinstance(value, list) and len(value) > 1 and not all(isinstance(v, list) for v in value):
        raise InputError(
            "Put each table's seats in a list of their own, as in [[AA, random]] for one table of "
            "two opponents, or [[AA], [random]] for two tables of one."
        )
    return value


def _joined(value: object) -> object:
    """`dead: [As, Kd]` can only mean one set of cards."""
    if isinstance(value, list) and all(isinstance(v, str) and len(v) <= 3 for v in value):
        return " ".join(value)
    return value


VariantName = Annotated[Text, AfterValidator(lambda name: find_variant(name).name)]
BoardText = Annotated[Text, AfterValidator(_whole_board)]
DeadCards = Annotated[Text, BeforeValidator(_joined), AfterValidator(_cards)]


class EquityGrid(Grid):
    kind = "equity"
    views = (EQUITY,)

    variants: Many[VariantName] = ("holdem",)
    hands: Many[RangeText]
    expand: Flag = False
    opponents: Annotated[Counts, AfterValidator(_opponents)] = (1,)
    against: Many[RangeText] = ("random",)
    seats: Annotated[Many[Many[RangeText]], BeforeValidator(_lists)] = ()
    boards: Many[BoardText] = ("preflop",)
    dead: DeadCards = ""
    method: Literal["exact", "sampled"] | None = None
    trials: Count | None = None
    margin: Margin | None = None
    allow_slow: Flag = False

    @model_validator(mode="after")
    def _one_way_to_seat(self) -> Self:
        if self.seats and (others := {"opponents", "against"} & self.model_fields_set):
            raise InputError(f"'seats' names every opponent, so leave out {min(others)!r}.")
        return self

    def cells(self, but: str = "") -> int:
        """How many combinations of listed values one variant has, one axis aside."""
        axes = ("hands", "boards", *(["seats"] if self.seats else ["opponents", "against"]))
        return prod(len(getattr(self, axis)) for axis in axes if axis != but)

    def plan(self, seed: int, folder: Path) -> GridPlan:
        # Not at the top: every query loads this module for its view.
        from pokerlab.engine.routes import refuse_if_slow
        from pokerlab.pipeline.kinds.equity.job import EquityJob
        from pokerlab.pipeline.kinds.equity.planner import VariantPlanner

        goal, gaps = self._goal(seed), Gaps()
        jobs: list[EquityJob] = []
        notes: list[str] = []
        for at, name in enumerate(self.variants):
            place = ("variants", at)
            with gaps.reading(self.cells(), ("dead",), place):
                jobs += VariantPlanner(self, VARIANTS[name], place, goal, gaps, notes).jobs()
                gaps.use([("dead",)])
        notes += gaps.report()
        if self.method == "exact" and not self.allow_slow:
            try:
                refuse_if_slow(sum(job.seconds for job in jobs))
            except InputError as error:
                raise GridError(str(error), "method") from None
        return GridPlan(list(jobs), notes)

    def _goal(self, seed: int) -> Goal:
        exact = None if self.method is None else self.method == "exact"
        try:
            return Goal.of(exact, self.trials, self.margin, seed)
        except InputError as error:
            raise GridError(str(error), "margin" if self.trials is None else "trials") from None
