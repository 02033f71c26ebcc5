"""What Tab offers for a value. Typer keeps those that start with what has been typed."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import typer

from pokerlab.engine.errors import InputError
from pokerlab.pipeline.bundled import GAMES, SHELVES, STRATEGIES, STUDIES, SUFFIXES, strategy_names
from pokerlab.pipeline.errors import PokerlabError


def studies(incomplete: str) -> list[str]:
    return _or_files(STUDIES.files(), incomplete)


def games(incomplete: str) -> list[str]:
    return _or_files(GAMES.files(), incomplete)


def strategies(incomplete: str) -> list[str]:
    return _or_files(strategy_names(), incomplete)


def video_poker_strategies(incomplete: str) -> list[str]:
    return _or_files(STRATEGIES.files(), incomplete)


def variants() -> list[str]:
    from pokerlab.engine.variants import VARIANTS

    return list(VARIANTS)


def stored_studies(ctx: typer.Context, incomplete: str) -> list[str]:
    from pokerlab.pipeline.store.layout import store_folder
    from pokerlab.pipeline.store.manifest import load_manifest

    try:
        return _or_files(load_manifest(store_folder(ctx.params.get("store"))).studies, incomplete)
    except (InputError, PokerlabError):
        return []


def new_files(incomplete: str) -> list[str]:
    names = dict.fromkeys(name for shelf in SHELVES for name in shelf.files())
    return _or_files(names, incomplete)


def originals(incomplete: str) -> list[str]:
    """A name that is on several shelves is offered with each of them."""
    files = [(shelf.plural, name) for shelf in SHELVES for name in shelf.files()]
    count = Counter(name for _, name in files)
    return [
        f"{shelf}/{name}" if "/" in incomplete or count[name] > 1 else name for shelf, name in files
    ]


def _or_files(names: Iterable[str], incomplete: str) -> list[str]:
    """A shell completes paths only when it is offered nothing, so ours go with the names."""
    offers = [name for name in names if name.startswith(incomplete)]
    if offers:
        with suppress(OSError):
            for path in sorted(Path().glob("[!.]*")):
                if path.is_dir() or path.suffix in SUFFIXES:
                    offers.append(path.name + "/" * path.is_dir())
    return offers
