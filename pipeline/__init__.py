"""Study files, planning, Ray, the store and the command line."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pokerlab.pipeline.casino.game_file import load_game
    from pokerlab.pipeline.lookup.lookup import Lookup
    from pokerlab.pipeline.runner.run import run_study
    from pokerlab.pipeline.store.reader import open_store

__all__ = ["Lookup", "load_game", "open_store", "run_study"]

# Imported on first use, so that `--help` and Ray's workers do not wait for DuckDB.
_HOMES = {
    "Lookup": "lookup.lookup",
    "load_game": "casino.game_file",
    "open_store": "store.reader",
    "run_study": "runner.run",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
