"""`pokerlab verify`."""

from pokerlab.pipeline.commands.options import StoreOption
from pokerlab.pipeline.commands.output import stdout
from pokerlab.pipeline.errors import PokerlabError


def verify(store: StoreOption = None) -> None:
    """Check every file of a store against its checksum.

    A damaged or missing file is named, and the exit status is 1. The next run of its study
    computes only what it held.

    Examples:
      pokerlab verify
      pokerlab verify --store ~/poker
    """
    from rich.filesize import decimal

    from pokerlab.pipeline.store.layout import DATA
    from pokerlab.pipeline.store.reader import open_written_store
    from pokerlab.pipeline.store.verification import verify_store

    folder = open_written_store(store).folder
    report = verify_store(folder)
    if report.faults or report.harmed:
        for name, fault in report.faults.items():
            stdout.print(f"{folder / DATA / name} {fault}.")
        studies = f"these studies again: {', '.join(report.harmed)}"
        raise PokerlabError(
            f"The store has lost data. Run {studies if report.harmed else 'any study again'}. "
            "Only what was lost is computed."
        )
    files = f"{report.files:,} file{'s' * (report.files != 1)}"
    stdout.print(f"The store {folder} is sound: {files}, {decimal(report.size)}.")
