"""A game and a way to play it, whichever the game."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from pokerlab.engine.casino.let_it_ride import play as let_it_ride
from pokerlab.engine.casino.let_it_ride.game import LetItRide
from pokerlab.engine.casino.outcomes import Outcomes
from pokerlab.engine.casino.video_poker.game import VideoPoker
from pokerlab.engine.casino.video_poker.play import Play, optimal_play
from pokerlab.engine.casino.video_poker.strategy import Strategy, deals_with


@dataclass(frozen=True)
class VideoPokerPlayer:
    game: VideoPoker
    strategy: Strategy

    dealt: tuple[str, ...] = ()
    """Lines that every deal fits, if not all deals are played."""

    stake = Fraction(1)
    """The base bets that a player must have to play a hand."""

    @property
    def strategy_name(self) -> str:
        return self.strategy.name

    @property
    def identity(self) -> list[object]:
        return [
            self.game.name,
            self.game.rules,
            self.strategy.name,
            self.strategy.rules,
            self.dealt,
        ]

    @property
    def play(self) -> Play:
        return _video_poker_play(self)

    @property
    def outcomes(self) -> Outcomes:
        return self.play.outcomes

    @property
    def outcome_names(self) -> tuple[str, ...]:
        return self.game.outcome_names

    @property
    def optimal(self) -> Outcomes:
        """On the same deals."""
        return replace(optimal_play(self.game), dealt=self.play.dealt).outcomes


@dataclass(frozen=True)
class LetItRidePlayer:
    game: LetItRide
    strategy_name: str

    @property
    def stake(self) -> Fraction:
        """All three bets go down at first, and the bonus bet beside them."""
        return 3 + Fraction(self.game.bonus is not None) / self.game.base_bet

    @property
    def identity(self) -> list[object]:
        return [self.game.name, self.game.rules, str(self.game.base_bet), self.strategy_name]

    @property
    def play(self) -> let_it_ride.Play:
        return let_it_ride.play(self.game, self.strategy_name)

    @property
    def outcomes(self) -> Outcomes:
        return self.play.outcomes

    @property
    def outcome_names(self) -> tuple[str, ...]:
        return self.outcomes.names

    @property
    def optimal(self) -> Outcomes:
        return let_it_ride.play(self.game, "optimal").outcomes


Player = VideoPokerPlayer | LetItRidePlayer


@lru_cache(maxsize=2)
def _video_poker_play(player: VideoPokerPlayer) -> Play:
    dealt = deals_with(player.game, player.dealt) if player.dealt else None
    return replace(player.strategy.play(player.game), dealt=dealt)
