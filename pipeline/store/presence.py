"""Whether anyone may be reading a store, so that its replaced files must stay for a while."""

import fcntl
import os
import weakref
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pokerlab.pipeline.store.layout import CATALOG


class _Presence:
    """A shared lock on the folder, which works in a read-only store and ends with the process."""

    def __init__(self, folder: Path) -> None:
        descriptor = os.open(folder, os.O_RDONLY)
        weakref.finalize(self, os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_SH)


@lru_cache(maxsize=64)
def _presence(folder: Path, inode: int) -> _Presence:
    return _Presence(folder)


def announce_reader(folder: Path) -> None:
    """Count this process as a reader from now on. Call it before loading the manifest."""
    with suppress(OSError):  # where folders have no locks, `has_readers` always says yes
        _presence(folder, folder.stat().st_ino)


def has_readers(folder: Path) -> bool:
    """Whether a process that has read the store through pokerlab is still alive."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return True
    finally:
        os.close(descriptor)
    return False


def has_clients(folder: Path) -> bool:
    """Whether another program has `results.duckdb` open, which DuckDB shows with a lock."""
    try:
        with (folder / CATALOG).open("r+b") as catalog:
            fcntl.lockf(catalog, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)
    return False
