"""Rewrites the orderings: `python -m pokerlab.engine.orderings [VARIANT ...]`."""

from argparse import ArgumentParser

from pokerlab.engine.errors import suggest
from pokerlab.engine.orderings import FOLDER, OPPONENTS
from pokerlab.engine.orderings.ranking import ordering_text
from pokerlab.engine.variants import VARIANTS


def main() -> None:
    parser = ArgumentParser(
        prog="python -m pokerlab.engine.orderings",
        description="Work out the orderings of percent ranges again, and rewrite their files.",
    )
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help="Default: all of them.")
    names = parser.parse_args().variants or list(OPPONENTS)
    for name in names:
        if name not in OPPONENTS:
            parser.error(f"{name!r} has no ordering. {suggest(name, OPPONENTS)}")
    for name in names:
        path, text = FOLDER / f"{name}.txt", ordering_text(VARIANTS[name])
        if path.exists() and path.read_text(encoding="ascii") == text:
            print(f"{path} is unchanged.")
        else:
            path.write_text(text, encoding="ascii")
            print(f"Wrote {path}.")


if __name__ == "__main__":
    main()
