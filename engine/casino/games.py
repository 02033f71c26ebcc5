"""The casino games, for callers that may be handed either."""

from typing import TypeVar

from pokerlab.engine.casino.let_it_ride.game import LetItRide
from pokerlab.engine.casino.video_poker.game import VideoPoker
from pokerlab.engine.errors import InputError

Game = VideoPoker | LetItRide
Kind = TypeVar("Kind", VideoPoker, LetItRide)

_TITLES = {VideoPoker: "video poker", LetItRide: "Let It Ride"}


def require_kind(game: Game, kind: type[Kind]) -> Kind:
    if isinstance(game, kind):
        return game
    if type(game) not in _TITLES:
        raise InputError(f"Expected a game, as load_game gives it, not {game!r}.")
    raise InputError(f"{game.name} is {_TITLES[type(game)]}, not {_TITLES[kind]}.")
