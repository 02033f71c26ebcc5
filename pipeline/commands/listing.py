"""`pokerlab list`."""

from pokerlab.pipeline.commands.output import note, print_rows, stdout


def listing() -> None:
    """List the bundled studies, casino games and strategies, and the poker variants.

    Examples:
      pokerlab list
      pokerlab list | grep omaha
    """
    from pokerlab.engine.casino.let_it_ride.play import STRATEGIES as RIDE_STRATEGIES
    from pokerlab.engine.variants import VARIANTS
    from pokerlab.pipeline.bundled import GAMES, STRATEGIES, STUDIES
    from pokerlab.pipeline.casino.game_file import read_keys
    from pokerlab.pipeline.casino.strategy_file import StrategyFile
    from pokerlab.pipeline.reading.document import Block, load
    from pokerlab.pipeline.study import Study

    studies = [
        {"study": name, "description": load(path, Study).description}
        for name, path in STUDIES.files().items()
    ]
    games = [
        {"game": name, "description": read_keys(Block.read(path)).description}
        for name, path in GAMES.files().items()
    ]
    strategies = [
        {"video poker strategy": name, "description": load(path, StrategyFile).description}
        for name, path in STRATEGIES.files().items()
    ]
    rides = [{"Let It Ride strategy": name} for name in RIDE_STRATEGIES]
    variants = [
        {"variant": variant.name, "game": variant.title, "aliases": ", ".join(variant.aliases)}
        for variant in VARIANTS.values()
    ]
    for rows in (studies, games, strategies, rides, variants):
        print_rows(rows)
        stdout.print()
    note("Run a study with `pokerlab run NAME`. Copy a file to edit with `pokerlab new NAME`.")
