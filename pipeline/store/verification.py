"""Checking a whole store by checksum. It takes no lock, so a run may go on beside it."""

from dataclasses import dataclass
from pathlib import Path

from pokerlab.pipeline.store.integrity import find_faults
from pokerlab.pipeline.store.manifest import load_manifest


@dataclass(frozen=True)
class Report:
    files: int
    size: int

    faults: dict[str, str]
    """What is wrong, by file name."""

    harmed: list[str]
    """The studies that have lost rows, in these files or in others that are already dropped."""


def verify_store(folder: Path) -> Report:
    files = load_manifest(folder).files
    found = find_faults(folder, files, thorough=True)
    # A run may have replaced and deleted some of them in the meantime.
    manifest = load_manifest(folder)
    faults = {file.name: found[file.name] for file in manifest.files if file.name in found}
    lost = manifest.results_in(faults)
    harmed = {name for name, study in manifest.studies.items() if lost.intersection(study.results)}
    harmed.update(manifest.studies_with_gaps())
    return Report(len(files), sum(file.size for file in files), faults, sorted(harmed))
