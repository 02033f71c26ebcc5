"""`pokerlab bankroll`: how a casino session ends, and how long money lasts."""

from math import isfinite
from typing import Annotated, Any

import typer

from pokerlab.engine.errors import InputError
from pokerlab.pipeline.bundled import bonus_names
from pokerlab.pipeline.commands import completion
from pokerlab.pipeline.commands.options import GameArgument, JsonOption
from pokerlab.pipeline.commands.output import print_json, print_rows, stdout
from pokerlab.pipeline.reading.values import parse_amounts, parse_count, parse_percent
from pokerlab.pipeline.wording import percent

SHARES = (0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99)
RISKS = (0.5, 0.1, 0.05, 0.01)
USUAL_BANKROLLS = "20, 50, 100, 200, 500, 1000"


def bankroll(
    game: GameArgument,
    strategy: Annotated[
        str,
        typer.Option(
            metavar="S", help="A bundled strategy or a file.", autocompletion=completion.strategies
        ),
    ] = "optimal",
    hands: Annotated[str, typer.Option(metavar="N", help="The length of a session.")] = "1000",
    bankroll: Annotated[
        str, typer.Option(metavar="BETS", help="One or more, in base bets.")
    ] = USUAL_BANKROLLS,
    cashback: Annotated[
        str | None,
        typer.Option(metavar="P", help="Of each base bet, such as 1%. It counts over a lifetime."),
    ] = None,
    bonus: Annotated[
        str,
        typer.Option(
            metavar="B",
            help="Let It Ride: none, stake-kept or stake-returned.",
            autocompletion=bonus_names,
        ),
    ] = "none",
    json: JsonOption = False,
) -> None:
    """A session's results, the chance of going broke in it, and lifetime risk of ruin, exactly.

    Examples:
      pokerlab bankroll jacks-or-better-9-6 --bankroll 160 --hands 1600
      pokerlab bankroll jacks-or-better-9-6 --cashback 1%
      pokerlab bankroll let-it-ride --strategy never-ride --hands 200
    """
    from dataclasses import replace

    from pokerlab.engine.casino import bankroll as money
    from pokerlab.engine.casino.let_it_ride.game import LetItRide
    from pokerlab.pipeline.casino.game_file import load_game
    from pokerlab.pipeline.casino.players import choose_player, read_bonus

    count, funds = parse_count(hands), [float(amount) for amount in parse_amounts(bankroll)]
    back = 0.0 if cashback is None else parse_percent(cashback)
    if count < 1:
        raise InputError("A session has at least 1 hand, not 0.")
    rules = load_game(game)
    if isinstance(rules, LetItRide):
        rules = replace(rules, bonus=read_bonus(bonus))
    elif read_bonus(bonus):
        raise InputError(f"Only Let It Ride has a bonus bet, not {rules.name}.")
    player = choose_player(rules, strategy)
    outcomes = player.outcomes
    results = money.results_after(outcomes, count)
    broke = money.chance_of_going_broke(outcomes, player.stake, funds, [count])[:, 0].tolist()
    needed = [money.bankroll_for_ruin(outcomes, risk, back) for risk in RISKS]
    answer = {
        "game": rules.name,
        "strategy": player.strategy_name,
        "method": "exact",
        "expected_return": outcomes.expected_return,
        "hands": count,
        "cashback": back,
        "mean": count * (outcomes.expected_return - 1),
        "std_dev": (count * outcomes.variance) ** 0.5,
        "p_ahead": results.p_ahead,
        "quantiles": [{"share": share, "result": results.quantile(share)} for share in SHARES],
        "bankrolls": [
            {
                "bankroll": bets,
                "p_broke": chance,
                "p_ruin": money.lifetime_ruin(outcomes, bets, back),
            }
            for bets, chance in zip(funds, broke, strict=True)
        ],
        "needed": [
            {"p_ruin": risk, "bankroll": bets}
            for risk, bets in zip(RISKS, needed, strict=True)
            if isfinite(bets)
        ],
    }
    if json:
        print_json(answer)
    else:
        _show(answer)


def _show(answer: dict[str, Any]) -> None:
    back = f", with {100 * answer['cashback']:g}% cashback" if answer["cashback"] else ""
    stdout.print(
        f"{answer['game']}, {answer['strategy']}, returns {answer['expected_return']:.4%}. "
        "Amounts are in base bets, and all figures are exact.\n"
    )
    stdout.print(
        f"After {answer['hands']:,} hands the mean result is {answer['mean']:+,.1f}, with a "
        f"standard deviation of {answer['std_dev']:,.1f}. "
        f"You are ahead {percent(answer['p_ahead'])} of the time.\n"
    )
    print_rows(
        [
            {"sessions": f"{row['share']:.0%}", "end at or below": row["result"]}
            for row in answer["quantiles"]
        ]
    )
    stdout.print()
    print_rows(
        [
            {"bankroll": row["bankroll"], "broke in the session": percent(row["p_broke"])}
            | ({f"ever{back}": percent(row["p_ruin"])} if answer["needed"] else {})
            for row in answer["bankrolls"]
        ]
    )
    stdout.print()
    if answer["needed"]:
        print_rows(
            [
                {
                    "lifetime ruin": f"{row['p_ruin']:.0%}",
                    "needs a bankroll of": round(row["bankroll"], 2),
                }
                for row in answer["needed"]
            ]
        )
    else:
        stdout.print(f"The house keeps the edge{back}, so endless play loses any bankroll.")
