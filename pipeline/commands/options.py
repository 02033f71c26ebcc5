"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

StoreOption = Annotated[
    Path | None,
    typer.Option(
        "--store", metavar="DIR", help="The store's folder. Default: $POKERLAB_STORE, or ./results."
    ),
]
VariantOption = Annotated[str, typer.Option("--variant", metavar="V", help="See `pokerlab list`.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, with fractions.")]
