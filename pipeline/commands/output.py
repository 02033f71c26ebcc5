"""What commands print: results to standard output, notes to standard error."""

import json
import math
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from pokerlab.pipeline.wording import percent

if TYPE_CHECKING:
    import pyarrow as pa

CONTROL_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
FIGURE = re.compile(r"[±+-]?(?:[\d.e-]+%|\d[\d,]*\.\d+)|")
PROBABILITY_COLUMN = re.compile(r"win|tie|loss|equity|high|low|std_error|probability|p_\w+")


def printable(text: str) -> str:
    """`text` with control codes spelled out, so that a name cannot drive the terminal."""
    return CONTROL_CODE.sub(lambda code: f"\\x{ord(code[0]):02x}", text)


class PlainConsole(Console):
    """Prints text as it is: `[50]AKs[/50]` is a range, not markup, and a command stays one line."""

    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)

    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(printable(text), **options)


stdout = PlainConsole()
stderr = PlainConsole(stderr=True)


def note(text: str) -> None:
    """Tell the user something that is not a result."""
    stderr.print(text)


def print_json(value: object) -> None:
    """Print JSON. A decimal becomes a number, NaN or infinity null, and a date or the like text."""
    sys.stdout.write(json.dumps(_finite(value), indent=2, default=_json_value) + "\n")


def print_table(table: "pa.Table") -> None:
    """Print an Arrow table, with probabilities as percentages."""
    _print_columns(
        zip(table.column_names, (part.to_pylist() for part in table.columns), strict=True)
    )


def print_rows(rows: Sequence[Mapping[str, object]]) -> None:
    """Print a table whose headings are the rows' keys. A row may lack some."""
    names = dict.fromkeys(name for row in rows for name in row)
    _print_columns((name, [row.get(name) for row in rows]) for name in names)


def _print_columns(named: Iterable[tuple[str, list[object]]]) -> None:
    # Rich's own tables shrink to fit the terminal by cutting cells short. Here long lines run over.
    columns = [_aligned(name, values) for name, values in named]
    header, *lines = ("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
    stdout.print(header, style="bold")
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _finite(value: object) -> object:
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _json_value(value: object) -> object:
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    return str(value)


def _aligned(name: str, values: list[object]) -> list[str]:
    """A column's heading, rule and cells, all of one width, with numbers to the right."""
    cells = [_one_line(name), *(_cell(name, value) for value in values)]
    width = max(map(cell_len, cells))
    cells.insert(1, "-" * width)
    if any(type(value) in (int, float, Decimal) for value in values) or all(
        FIGURE.fullmatch(cell) for cell in cells[2:]
    ):
        return [" " * (width - cell_len(cell)) + cell for cell in cells]
    return [cell + " " * (width - cell_len(cell)) for cell in cells]


def _cell(column: str, value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        # A query may have scaled the column already, as in `100 * equity as equity`.
        if PROBABILITY_COLUMN.fullmatch(column) and abs(value) <= 1:
            return percent(value)
        return f"{value:.6g}" if abs(value) < 1 else f"{round(value, 6):,}"
    if type(value) in (int, Decimal) and column != "seed":
        return f"{value:,}"
    return _one_line(str(value))


def _one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")
