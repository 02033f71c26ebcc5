"""`results.duckdb`: the store's views for any DuckDB client. Derived, and never read by us."""

import hashlib
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from pokerlab.pipeline.store.atomic import replace_text, replacing
from pokerlab.pipeline.store.layout import CATALOG, CATALOG_STAMP
from pokerlab.pipeline.store.manifest import Manifest
from pokerlab.pipeline.store.views import connect, create_views, known_views, literal


def is_current(folder: Path, manifest: Manifest) -> bool:
    # The stamp lies beside the database, which a client may have locked.
    stamp = folder / CATALOG_STAMP
    return (
        (folder / CATALOG).exists()
        and stamp.exists()
        and stamp.read_bytes() == _stamp(folder, manifest).encode()
    )


def refresh_catalog(folder: Path, manifest: Manifest) -> None:
    """Rebuild the file unless it is current. The caller holds the writer's lock."""
    if is_current(folder, manifest):
        return
    (folder / CATALOG_STAMP).unlink(missing_ok=True)
    # Built elsewhere, since DuckDB cannot write a database whose path has a `?` in it.
    with TemporaryDirectory() as scratch, replacing(folder / CATALOG) as temporary:
        built = Path(scratch, CATALOG)
        _build(built, folder, manifest)
        shutil.copyfile(built, temporary)
        # A log that a client left belongs to the old file.
        (folder / f"{CATALOG}.wal").unlink(missing_ok=True)
    replace_text(folder / CATALOG_STAMP, _stamp(folder, manifest))


def _build(path: Path, folder: Path, manifest: Manifest) -> None:
    with connect() as connection:
        # An old file format, so that old clients can open it too.
        connection.execute(f"ATTACH {literal(str(path))} AS built (STORAGE_VERSION 'v1.0.0')")
        connection.execute("USE built")
        connection.begin()
        create_views(connection, folder, manifest)
        connection.commit()
        connection.execute("CHECKPOINT built")


def _stamp(folder: Path, manifest: Manifest) -> str:
    """A hash of all that the views depend on."""
    inputs = [
        str(folder),
        [file.name for file in manifest.row_files()],
        {name: study.results for name, study in manifest.studies.items()},
        [(view.name, str(view.schema), view.macros) for view in known_views().values()],
    ]
    return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()
