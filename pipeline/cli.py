"""The `pokerlab` command.

Every command's module is imported even for `--help`, so each imports what is slow to load inside
its function.
"""

import atexit
import gc
import inspect
import logging
import os
import sys
from collections.abc import Callable
from typing import Annotated, NoReturn

import typer

from pokerlab.engine.errors import InputError
from pokerlab.pipeline.commands.bankroll import bankroll
from pokerlab.pipeline.commands.chart import chart
from pokerlab.pipeline.commands.dashboard import dashboard
from pokerlab.pipeline.commands.deals import deals
from pokerlab.pipeline.commands.equity import equity
from pokerlab.pipeline.commands.export import export
from pokerlab.pipeline.commands.game import game
from pokerlab.pipeline.commands.hand_odds import hand_odds
from pokerlab.pipeline.commands.hand_range import hand_range
from pokerlab.pipeline.commands.held import held
from pokerlab.pipeline.commands.hold import hold
from pokerlab.pipeline.commands.listing import listing
from pokerlab.pipeline.commands.new import new
from pokerlab.pipeline.commands.node import node
from pokerlab.pipeline.commands.output import note, stdout
from pokerlab.pipeline.commands.overview import Overview
from pokerlab.pipeline.commands.pot_odds import pot_odds
from pokerlab.pipeline.commands.query import query
from pokerlab.pipeline.commands.remove import remove
from pokerlab.pipeline.commands.ruin import ruin
from pokerlab.pipeline.commands.run import run
from pokerlab.pipeline.commands.schema import schema
from pokerlab.pipeline.commands.status import status
from pokerlab.pipeline.commands.strategy import strategy
from pokerlab.pipeline.commands.verify import verify
from pokerlab.pipeline.errors import PokerlabError

app = typer.Typer(
    cls=Overview,
    help="Answer poker probability questions, one at a time or in bulk.",
    epilog="Start with `pokerlab run quickstart`. `pokerlab COMMAND --help` has examples.",
    no_args_is_help=True,
    rich_markup_mode=None,  # brackets in examples are ranges and lists, not markup
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        stdout.print(f"pokerlab {version('pokerlab')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The options that stand before any command."""


def register(command: Callable[..., None], heading: str = "Other", name: str | None = None) -> None:
    """Add a command. Paragraphs of its docstring with indented lines are shown as written."""
    paragraphs = (inspect.getdoc(command) or "").split("\n\n")
    verbatim = "\b\n"
    text = "\n\n".join(verbatim + p if "\n " in f"\n{p}" else p for p in paragraphs)
    app.command(name, help=text, rich_help_panel=heading)(command)


START = "Start here"
register(run, START)
register(dashboard, START)
register(listing, START, "list")
register(new, START)

POKER = "One poker question"
register(equity, POKER)
register(hand_range, POKER, "range")
register(hand_odds, POKER)
register(held, POKER)
register(deals, POKER)
register(pot_odds, POKER)
register(ruin, POKER)

CASINO = "Video poker and Let It Ride"
register(hold, CASINO)
register(game, CASINO)
register(strategy, CASINO)
register(chart, CASINO)
register(bankroll, CASINO)

RESULTS = "Stored results"
register(query, RESULTS)
register(export, RESULTS)
register(status, RESULTS)
register(verify, RESULTS)
register(remove, RESULTS)

SETUP = "Editors and clusters"
register(schema, SETUP)
register(node, SETUP)


class NoteHandler(logging.Handler):
    """Shows log records as notes, which keeps them clear of a progress bar."""

    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


def fail(error: Exception, status: int) -> NoReturn:
    note(f"Error: {error}")
    sys.exit(status)


def main() -> None:
    """Run a command. Bad input exits with 2, any other failure with 1, an interruption with 130."""
    # Most of a short command is libraries loading and unloading, and little of theirs is garbage.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    logger = logging.getLogger("pokerlab")
    logger.setLevel(logging.INFO)
    logger.addHandler(NoteHandler())
    logger.propagate = False
    try:
        try:
            app(prog_name="pokerlab")
        finally:
            sys.stdout.flush()
    except InputError as error:
        fail(error, 2)
    except PokerlabError as error:
        fail(error, 1)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
