"""A view's rows, out of a store or an exported file."""

from collections.abc import Sequence
from pathlib import Path

import duckdb
import pyarrow as pa

from pokerlab.engine.errors import InputError, suggest
from pokerlab.pipeline.export.formats import FORMATS, format_of
from pokerlab.pipeline.export.studies import find_study, warn_if_unfinished
from pokerlab.pipeline.kinds.grid import View
from pokerlab.pipeline.store.layout import store_folder
from pokerlab.pipeline.store.reader import open_store
from pokerlab.pipeline.store.views import connect, identifier, literal


def read_view(
    source: str | Path | None, study: str | None, view: View, columns: Sequence[str]
) -> pa.Table:
    """These columns of one study's rows, or of every study's. There is at least one row."""
    path = store_folder(source)
    if path.is_dir() or not (path.is_file() or path.suffix.lower() in FORMATS):
        store = open_store(path)
        studies = store.studies() if study is None else [find_study(store, study)]
        for status in studies:
            warn_if_unfinished(status)
        with store.connect() as connection:
            name = None if study is None else studies[0].name
            return _select(connection, identifier(view.name), path, name, view, columns)
    if not path.exists():
        raise InputError(f"There is no file {path}. `pokerlab export` writes one.")
    # A link's own name may be the one with the extension.
    kind = format_of(Path(source or path))
    try:
        with connect() as connection:
            rows = kind.scan(connection, path, view)
            return _select(connection, rows, path, study, view, columns)
    except duckdb.Error as error:
        reason = str(error).splitlines()[0]
        raise InputError(f"{path} is not an export of the {view.name} view. {reason}") from error


def _select(
    connection: duckdb.DuckDBPyConnection,
    rows: str,
    path: Path,
    study: str | None,
    view: View,
    columns: Sequence[str],
) -> pa.Table:
    query = f"SELECT {', '.join(map(identifier, columns))} FROM {rows}"
    if study is not None:
        query += f" WHERE study = {literal(study)}"
    table = connection.sql(query).to_arrow_table()
    if not table.num_rows:
        others = connection.execute(f"SELECT DISTINCT study FROM {rows} ORDER BY 1").fetchall()
        remedy = f" {suggest(study, (name for (name,) in others))}" if study and others else ""
        which = "" if study is None else f" of a study {study!r}"
        raise InputError(f"{path} has no {view.name} rows{which}.{remedy}")
    for name in columns:
        if table[name].null_count:
            raise InputError(f"{path} has rows with no {name!r}. Export the study again.")
    return table
