"""Finding the files that cannot be trusted. DuckDB would read altered bytes without complaint."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pokerlab.pipeline.store.atomic import replace_text
from pokerlab.pipeline.store.layout import DATA, VERIFIED
from pokerlab.pipeline.store.manifest import DataFile

WRONG_ALGORITHMS: set[tuple[str, int]] = set()
"""Add a kind and an algorithm's version here to have every store recompute their results."""


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def find_faults(folder: Path, files: Iterable[DataFile]) -> dict[str, str]:
    """What is wrong, by file name. A file is hashed only when its modification time is new."""
    remembered = _load_verified(folder)
    verified = dict(remembered)
    faults = {file.name: fault for file in files if (fault := _fault(folder, file, verified))}
    if verified != remembered:
        with suppress(OSError):  # a read-only store is hashed each time
            replace_text(folder / VERIFIED, json.dumps(verified))
    return faults


def _fault(folder: Path, file: DataFile, verified: dict[str, int]) -> str | None:
    if (file.shelf.kind, file.shelf.algorithm) in WRONG_ALGORITHMS:
        return "comes from an algorithm that was found to be wrong"
    path = folder / DATA / file.name
    try:
        stat = path.stat()
    except FileNotFoundError:
        return "is missing"
    if stat.st_size != file.size:
        return "is damaged"
    if stat.st_mtime_ns not in (file.modified_ns, verified.get(file.name)):
        if checksum(path) != file.sha256:
            return "is damaged"
        verified[file.name] = stat.st_mtime_ns
    return None


def _load_verified(folder: Path) -> dict[str, int]:
    try:
        return dict(json.loads((folder / VERIFIED).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
