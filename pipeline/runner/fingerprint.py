"""Telling whether two machines would compute the same tallies."""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path

_PACKAGES = ("pokerlab.engine", "pokerlab.pipeline")
_SUFFIXES = (".py", ".txt")


@cache
def fingerprint() -> str:
    """A hash of the installed code and its tables, wherever they lie. Taken once in a process."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        root = Path(str(files(package)))
        for path in sorted(root.rglob("[!.]*")):
            if path.suffix in _SUFFIXES:
                digest.update(f"{path.relative_to(root).as_posix()}\0".encode())
                digest.update(path.read_bytes() + b"\0")
    return digest.hexdigest()[:12]
