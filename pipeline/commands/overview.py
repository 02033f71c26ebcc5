"""The list of commands in `pokerlab --help`."""

from itertools import groupby
from typing import Any

from typer.core import TyperGroup


class Overview(TyperGroup):
    """Lists commands under their headings, which Typer does only in Rich's slower, boxed help."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        commands: list[Any] = list(self.commands.values())
        width = max(map(len, self.commands))
        for heading, listed in groupby(commands, lambda command: command.rich_help_panel):
            with formatter.section(heading):
                formatter.write_dl(
                    [(each.name.ljust(width), each.help.partition("\n\n")[0]) for each in listed]
                )
