"""The keys of the grids that play casino games."""

from abc import abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from pokerlab.engine.errors import InputError
from pokerlab.pipeline.job import Job
from pokerlab.pipeline.kinds.casino import views
from pokerlab.pipeline.kinds.grid import Grid, GridPlan
from pokerlab.pipeline.reading.fields import Amounts, Count, Counts, Many, Text
from pokerlab.pipeline.reading.values import parse_percent

if TYPE_CHECKING:
    from pokerlab.pipeline.kinds.casino.seating import Seat

MAX_SESSION_ROWS = 250_000
MAX_HANDS = 10**13
MAX_EXACT_HANDS = 500_000


def _at_least_one(count: int) -> int:
    if count < 1:
        raise InputError(f"Expected 1 or more, not {count}.")
    return count


def _cashback(text: object) -> float:
    return 0.0 if str(text).strip() == "0" else parse_percent(str(text))


def _followed(counts: tuple[int, ...]) -> tuple[int, ...]:
    if max(counts) > MAX_EXACT_HANDS:
        raise InputError(f"{max(counts):,} hands are more than the limit of {MAX_EXACT_HANDS:,}.")
    return counts


Hands = Annotated[Counts, AfterValidator(lambda counts: tuple(map(_at_least_one, counts)))]
Positive = Annotated[Count, AfterValidator(_at_least_one)]


class CasinoGrid(Grid):
    """Who plays what. Engine modules load only in planning, as every query imports this one."""

    games: Many[Text]
    strategies: Many[Text] = ()

    holds: Many[Text] = ()
    """Each a strategy of one line."""

    dealt: Many[Text] = ()
    sweep: dict[str, Amounts] = {}  # noqa: RUF012 (Pydantic copies it)
    bonus: Many[Text] = ("none",)
    base_bets: Amounts = ()

    def plan(self, seed: int, folder: Path) -> GridPlan:
        from pokerlab.pipeline.kinds.casino.seating import seat_players

        machines, notes = seat_players(self, folder)
        return GridPlan([job for seats in machines for job in self.jobs(seats, seed)], notes)

    @abstractmethod
    def jobs(self, seats: "tuple[Seat, ...]", seed: int) -> Iterator[Job]:
        """For the strategies of one game."""


class StrategiesGrid(CasinoGrid):
    kind = "strategies"
    views = (views.STRATEGIES, views.OUTCOMES)

    def jobs(self, seats: "tuple[Seat, ...]", seed: int) -> Iterator[Job]:
        from pokerlab.pipeline.kinds.casino.strategy_job import StrategyJob

        return map(StrategyJob, seats)


class SessionsGrid(CasinoGrid):
    kind = "sessions"
    views = (views.COMPARISONS, views.SESSIONS)

    sessions: Positive = 1000
    hands: Hands = (1000,)

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if (rows := self.sessions * max(1, len(self.strategies + self.holds))) > MAX_SESSION_ROWS:
            raise InputError(
                f"Sessions times strategies is {rows:,}, and the limit is {MAX_SESSION_ROWS:,}."
            )
        if self.sessions * max(self.hands) > MAX_HANDS:
            raise InputError(f"Sessions times hands is more than the limit of {MAX_HANDS:,}.")
        return self

    def jobs(self, seats: "tuple[Seat, ...]", seed: int) -> Iterator[Job]:
        from pokerlab.pipeline.kinds.casino.sessions_job import SessionsJob

        return (SessionsJob(seats, self.sessions, hands, seed) for hands in self.hands)


class RuinGrid(CasinoGrid):
    kind = "ruin"
    views = (views.RUIN, views.RESULT_ODDS)

    bankrolls: Amounts
    hands: Annotated[Hands, AfterValidator(_followed)] = ()
    cashback: Many[Annotated[float, BeforeValidator(_cashback)]] = (0.0,)

    def jobs(self, seats: "tuple[Seat, ...]", seed: int) -> Iterator[Job]:
        from pokerlab.pipeline.kinds.casino.ruin_job import RuinJob

        bankrolls = tuple(sorted({float(money) for money in self.bankrolls}))
        horizons, cashback = tuple(sorted(set(self.hands))), tuple(sorted(set(self.cashback)))
        return (RuinJob(seat, bankrolls, horizons, cashback) for seat in seats)
