"""`pokerlab list`."""

from pokerlab.pipeline.commands.output import note, print_table, stdout


def listing() -> None:
    """List the bundled studies and the poker variants.

    Examples:
      pokerlab list
      pokerlab list | grep omaha
    """
    import pyarrow as pa

    from pokerlab.engine.variants import VARIANTS
    from pokerlab.pipeline.bundled import STUDIES
    from pokerlab.pipeline.reading.document import load
    from pokerlab.pipeline.study import Study

    studies = [
        {"study": name, "description": load(path, Study).description}
        for name, path in STUDIES.files().items()
    ]
    variants = [
        {"variant": variant.name, "game": variant.title, "aliases": ", ".join(variant.aliases)}
        for variant in VARIANTS.values()
    ]
    print_table(pa.Table.from_pylist(studies))
    stdout.print()
    print_table(pa.Table.from_pylist(variants))
    note(f"\nRun a study with `pokerlab run NAME`, or copy its file from {STUDIES.folder}")
