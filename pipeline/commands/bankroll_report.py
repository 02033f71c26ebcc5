"""How `pokerlab bankroll` shows its answer."""

from math import isfinite
from typing import Any

from pokerlab.pipeline.commands.output import print_rows, stdout
from pokerlab.pipeline.wording import percent


def show_bankroll(answer: dict[str, Any]) -> None:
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
            {"sessions": f"{row['share']:.0%}", "end at or below": _bets(row["result"])}
            for row in answer["quantiles"]
        ]
    )
    stdout.print()
    has_edge = isfinite(answer["needed"][0]["lifetime"])
    print_rows(
        [
            {"bankroll": _bets(row["bankroll"]), "broke in the session": percent(row["p_broke"])}
            | ({f"ever{back}": percent(row["p_ruin"])} if has_edge else {})
            for row in answer["bankrolls"]
        ]
    )
    stdout.print()
    print_rows(
        [
            {"risk": f"{100 * row['risk']:g}%", "needed for the session": _bets(row["session"])}
            | ({f"for ever{back}": _bets(row["lifetime"])} if has_edge else {})
            for row in answer["needed"]
        ]
    )
    if not has_edge:
        stdout.print(f"\nThe house keeps the edge{back}, so endless play loses any bankroll.")


def _bets(amount: float) -> float:
    return int(amount) if amount % 1 == 0 else round(amount, 2)
