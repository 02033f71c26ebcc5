"""`pokerlab equity`: one spot, answered at once."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from pokerlab.engine.errors import InputError
from pokerlab.pipeline.commands.output import note, percent, print_json, print_rows, stdout
from pokerlab.pipeline.reading.values import parse_count, parse_margin

if TYPE_CHECKING:
    from pokerlab.engine.calculator import Equity
    from pokerlab.engine.spot import Spot


def equity(
    hands: Annotated[
        list[str], typer.Argument(metavar="HAND...", help="One hand or range for each player.")
    ],
    variant: Annotated[str, typer.Option(metavar="V", help="See `pokerlab list`.")] = "holdem",
    board: Annotated[str, typer.Option(metavar="CARDS", help="Such as Qs7s2d.")] = "",
    dead: Annotated[str, typer.Option(metavar="CARDS", help="Cards out of play.")] = "",
    opponents: Annotated[str, typer.Option(metavar="N", help="Add N random hands.")] = "0",
    exact: Annotated[bool, typer.Option("--exact", help="Count every deal.")] = False,
    trials: Annotated[
        str | None, typer.Option(metavar="N", help="Sample N deals, such as 1e6.")
    ] = None,
    margin: Annotated[
        str | None, typer.Option(metavar="M", help="The 95% margin, such as 0.05%.")
    ] = None,
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed, the same deals.")] = "0",
    json: Annotated[bool, typer.Option("--json", help="Print JSON, with fractions.")] = False,
) -> None:
    """Each player's chance to win, tie and lose, and share of the pot.

    The answer is exact where that is quick, and otherwise sampled to ±0.1%.

    Examples:
      pokerlab equity AsKs QhQd
      pokerlab equity AKs --opponents 5 --margin 0.05%
      pokerlab equity 9h8h "As*" --board Th7h2c
      pokerlab equity AsAhKsKh JdTd9c8c --variant omaha --json
    """
    from pokerlab.engine.calculator import spot_equity
    from pokerlab.engine.goal import Goal
    from pokerlab.engine.spot import read_spot
    from pokerlab.engine.variants import MAX_PLAYERS

    unknown = parse_count(opponents)
    if unknown >= MAX_PLAYERS:
        raise InputError(f"{unknown} opponents are too many: a table seats {MAX_PLAYERS}.")
    goal = Goal.of(
        exact or None,
        None if trials is None else parse_count(trials),
        None if margin is None else parse_margin(margin),
        parse_count(seed),
    )
    spot = read_spot([*hands, *["random"] * unknown], variant, board, dead)
    result = spot_equity(spot, goal)
    for text in result.notes:
        note(text)
    if json:
        print_json(_as_json(spot, result))
    else:
        _show(spot, result)


def _as_json(spot: "Spot", result: "Equity") -> dict[str, object]:
    from pokerlab.engine.made_hands import made_hands

    players = [
        asdict(player)
        | {"high": player.high}
        | {"made": made and {"category": made.category, "cards": made.cards, "low": made.low}}
        for player, made in zip(result.players, made_hands(spot), strict=True)
    ]
    about = {"variant": spot.variant.name, "method": result.method, "trials": result.trials}
    return about | {"players": players}


def _show(spot: "Spot", result: "Equity") -> None:
    from pokerlab.engine.made_hands import made_hands

    exact, rows = result.method == "exact", []
    for player, made in zip(result.players, made_hands(spot), strict=True):
        row = {"hand": player.hand, "equity": percent(player.equity)}
        if not exact:
            row["margin"] = f"±{percent(player.margin)}"
        row["scoop" if spot.variant.hilo else "win"] = percent(player.win)
        row |= {"tie": percent(player.tie), "loss": percent(player.loss)}
        if spot.variant.hilo:
            row |= {"high": percent(player.high), "low": percent(player.low)}
        if made:
            low = f", low {made.low}" if made.low else ""
            row["has"] = f"{made.category.words} {made.cards}{low}"
        rows.append(row)
    print_rows(rows)
    deals = f"{result.trials:,} deal{'s' * (result.trials != 1)}"
    stdout.print(
        f"\nExact, over {deals}." if exact else f"\nSampled from {deals}. Margins are 95%."
    )
