"""The SQL views over a manifest's files."""

import glob
from collections.abc import Iterable
from pathlib import Path

import duckdb
import pyarrow as pa

from pokerlab.pipeline.kinds import KINDS
from pokerlab.pipeline.kinds.grid import View
from pokerlab.pipeline.store.layout import DATA
from pokerlab.pipeline.store.manifest import Manifest

RESULT_COLUMN = "_result"


def known_views() -> dict[str, View]:
    return {view.name: view for kind in KINDS.values() for view in kind.views}


def connect() -> duckdb.DuckDBPyConnection:
    """An in-memory database that downloads nothing and takes no Python variable for a table."""
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    connection.execute("SET python_enable_replacements = false")
    return connection


def create_views(connection: duckdb.DuckDBPyConnection, folder: Path, manifest: Manifest) -> None:
    """Define every kind's views and macros in the connection's current database."""
    # Rows are stored once and joined to the studies that ask for them.
    connection.execute("CREATE SCHEMA store")
    connection.execute(f"CREATE TABLE store.members (study VARCHAR, {RESULT_COLUMN} VARCHAR)")
    for name, study in manifest.studies.items():
        # One string binds far faster than a list of thousands.
        connection.execute(
            "INSERT INTO store.members SELECT ?, unnest(string_split(?, ' '))",
            [name, " ".join(study.results)],
        )
    views = known_views().values()
    for view in views:
        files = [file for file in manifest.files if file.shelf.table == view.name]
        rows = _no_rows(connection, view.schema)
        if files:
            rows += " UNION ALL BY NAME " + _scan(folder / DATA / file.name for file in files)
        # Qualified, or a macro over the view could not have an argument named as a column is.
        columns = ", ".join(["study", *(f"r.{identifier(name)}" for name in view.schema.names)])
        connection.execute(
            f"CREATE VIEW {identifier(view.name)} AS "
            f"SELECT {columns} FROM ({rows}) r JOIN store.members USING ({RESULT_COLUMN})"
        )
    for macro in dict.fromkeys(macro for view in views for macro in view.macros):
        connection.execute(macro)


def literal(text: str) -> str:
    """Text as an SQL string, for the statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _no_rows(connection: duckdb.DuckDBPyConnection, schema: pa.Schema) -> str:
    """Gives a view all its columns, even if it has no files or only files that predate some."""
    types = connection.from_arrow(pa.Table.from_batches([], schema)).types
    columns = [*zip(schema.names, map(str, types), strict=True), (RESULT_COLUMN, "VARCHAR")]
    nulls = ", ".join(f"NULL::{kind} AS {identifier(name)}" for name, kind in columns)
    return f"SELECT {nulls} WHERE false"


def _scan(paths: Iterable[Path]) -> str:
    # DuckDB would read `a[1]` in a folder's name as a pattern, and `a=1` as a column.
    listed = ", ".join(literal(glob.escape(str(path))) for path in paths)
    return f"FROM read_parquet([{listed}], union_by_name = true, hive_partitioning = false)"
