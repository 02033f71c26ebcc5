"""The files that ship with pokerlab, which a command takes by name in place of a path."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from pokerlab import configs
from pokerlab.engine.errors import InputError, suggest


@dataclass(frozen=True)
class Shelf:
    """The bundled files of one sort."""

    noun: str
    folder: Path

    usual: str = ""
    """What goes without saying: to a player, `9/6` is Jacks or Better."""

    def files(self) -> dict[str, Path]:
        """Each file by its name, in alphabetical order."""
        return {path.stem: path for path in sorted(self.folder.glob("*.yaml"))}

    def holds(self, path: Path) -> bool:
        return path.resolve().parent == self.folder

    def find(self, name: str | Path, folder: Path = Path()) -> Path:
        """The user's own file, looked for from `folder`, or else the bundled one of that name."""
        # Unlike Path's methods, these two never raise, whatever the name.
        path = folder / os.path.expanduser(name)  # noqa: PTH111
        if os.path.exists(path) and not path.is_dir():  # noqa: PTH110
            return path
        files = self.files()
        letters, pays = _words(str(name))
        for stem, bundled in files.items():
            if _words(stem) == (letters or _words(self.usual)[0], pays):
                return bundled
        nearby = [str(file.relative_to(folder)) for file in sorted(folder.glob("*.y*ml"))]
        paying = [stem for stem in files if pays and not letters and _words(stem)[1] == pays]
        advice = suggest(paying[0] if len(paying) == 1 else str(name), [*files, *nearby])
        raise InputError(f"{str(name)!r} is neither a file nor a bundled {self.noun}. {advice}")


def _words(name: str) -> tuple[str, list[str]]:
    """What `jacks-or-better-9-6` and `9/6 Jacks or Better` have in common."""
    return re.sub(r"[\d\s_–-]|(?<=\d)[/:](?=\d)", "", name.lower()), re.findall(r"\d+", name)


STUDIES = Shelf("study", Path(configs.__file__).resolve().parent / "studies")
GAMES = Shelf("game", STUDIES.folder.parent / "games", usual="jacks-or-better")
STRATEGIES = Shelf("strategy", STUDIES.folder.parent / "strategies" / "video-poker")
