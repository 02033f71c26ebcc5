"""`pokerlab remove`."""

from typing import Annotated

import typer

from pokerlab.engine.errors import InputError
from pokerlab.engine.wording import counted
from pokerlab.pipeline.commands import completion
from pokerlab.pipeline.commands.options import StoreOption
from pokerlab.pipeline.commands.output import note


def remove(
    study: Annotated[
        str | None,
        typer.Argument(
            metavar="STUDY",
            help="A name from `pokerlab status`, or its file.",
            autocompletion=completion.stored_studies,
        ),
    ] = None,
    unused: Annotated[
        bool, typer.Option("--unused", help="Keep every study, and only reclaim space.")
    ] = False,
    store: StoreOption = None,
) -> None:
    """Remove a study from a store, and reclaim its space.

    All results that no remaining study uses are deleted, also those that edits left behind.

    Examples:
      pokerlab remove my-study
      pokerlab remove --unused --store ~/poker
    """
    from rich.filesize import decimal

    from pokerlab.pipeline.store.reader import open_written_store
    from pokerlab.pipeline.store.removal import remove_study
    from pokerlab.pipeline.store.studies import find_study

    if unused == (study is not None):
        raise InputError("Give either a study from `pokerlab status`, or --unused.")
    results = open_written_store(store)
    name = None if study is None else find_study(results, study).name
    removal = remove_study(results.folder, name)
    if name is not None:
        note(f"Removed {name} from {results.folder}")
    rows = counted(removal.rows, "row")
    note(f"Deleted {rows} that no study uses, and freed {decimal(removal.freed_bytes)}.")
    if removal.held_bytes:
        note(
            f"{decimal(removal.held_bytes)} stay for another program that has the store open. "
            "Once it has ended, or in ten minutes, `pokerlab remove --unused` frees them."
        )
