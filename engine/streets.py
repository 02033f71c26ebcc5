"""The streets on which board cards are dealt."""

from pokerlab.engine.errors import InputError, suggest

STREETS = {"flop": 3, "turn": 4, "river": 5}
"""The size of the board on each."""


def find_street(name: str) -> str:
    street = name.strip().lower()
    if street not in STREETS:
        raise InputError(f"Unknown street {name!r}. {suggest(name, STREETS)}")
    return street
