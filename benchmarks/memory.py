"""The peak memory of processes, from Linux's /proc. `getrusage` would count a parent's too."""

import re
from contextlib import suppress
from pathlib import Path


def ray_workers(parent: int) -> list[int]:
    found = []
    for thread in Path(f"/proc/{parent}").glob("task/*/children"):
        for child in map(int, _read(thread).split()):
            is_worker = _read(Path(f"/proc/{child}/cmdline")).startswith("ray::")
            found += [child] if is_worker else ray_workers(child)
    return found


def peak_mb(process: int) -> float:
    peak = re.search(r"VmHWM:\s*(\d+) kB", _read(Path(f"/proc/{process}/status")))
    return int(peak[1]) * 1024 / 1e6 if peak else 0.0


def _read(path: Path) -> str:
    """Empty if the process has ended meanwhile."""
    with suppress(OSError):
        return path.read_text()
    return ""
