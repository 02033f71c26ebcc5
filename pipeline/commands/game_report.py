"""The figures of a casino game, for the screen."""

from decimal import Decimal
from math import sqrt

from pokerlab.engine.casino.let_it_ride.figures import HandCount, LetItRideFigures
from pokerlab.engine.casino.let_it_ride.game import LetItRide
from pokerlab.engine.casino.let_it_ride.rules import RideRules
from pokerlab.engine.casino.paying_hands import hand_words
from pokerlab.engine.casino.video_poker.figures import VideoPokerFigures
from pokerlab.engine.casino.video_poker.game import MAX_COINS, VideoPoker
from pokerlab.pipeline.commands.output import print_rows, stdout
from pokerlab.pipeline.wording import percent


def show_video_poker(game: VideoPoker, figures: VideoPokerFigures) -> None:
    stdout.print(
        f"{game.name} returns {figures.expected_return:.4%} at optimal play, exactly. "
        f"The variance is {figures.variance:,.4f}, and {percent(figures.p_win)} of hands pay.\n"
    )
    print_rows(
        [
            {
                "hand": hand_words(line.hand),
                "pays": _amount(line.pay),
                **_frequency(line.probability),
                "return": percent(line.contribution),
            }
            for line in figures.hands
        ]
    )
    stdout.print("\nWith several hands drawn to one deal, in bets of one hand:\n")
    print_rows(
        [
            {
                "hands": hands,
                "variance a hand": f"{variance:,.4f}",
                "standard deviation a deal": f"{sqrt(hands * variance):,.4f}",
            }
            for hands, variance in figures.multi_hand_variance.items()
        ]
    )
    if jackpot := figures.break_even:
        stdout.print(
            f"\nIt breaks even when the pay for {hand_words(jackpot.hand)} is "
            f"{jackpot.coins:,} coins for {MAX_COINS} ({_amount(jackpot.pay):,} a coin)."
        )
    elif figures.expected_return >= 1:
        stdout.print("\nIt returns 100% or more whatever its top hand pays.")
    else:
        stdout.print("\nNo jackpot on its top hand makes it break even.")


def show_let_it_ride(game: LetItRide, figures: LetItRideFigures) -> None:
    stdout.print(
        f"{game.name} has a house edge of {figures.house_edge:.4%} of one bet at optimal play, "
        f"exactly. The standard deviation is {figures.std_dev:,.4f} bets.\n"
        f"On average {figures.average_bets:.4f} bets stay out, so the edge is "
        f"{figures.element_of_risk:.4%} of the money at risk.\n"
    )
    _show_hands(figures.hands, "pays to 1")
    stdout.print()
    print_rows(
        [
            {"bet": bet.bet, "stays out": percent(bet.p_ride), "value in bets": f"{bet.ev:+.6f}"}
            for bet in figures.bets
        ]
    )
    _show_rules(figures.rules)
    if figures.bonus:
        stdout.print("\nThe bonus bet of $1:\n")
        _show_hands(figures.bonus_hands, "pays $")
        stdout.print()
        print_rows(
            [
                {
                    "on a win": bet.reading,
                    "value in $": f"{bet.ev:+.6f}",
                    "standard deviation": f"{bet.std_dev:,.4f}",
                }
                for bet in figures.bonus
            ]
        )
    stdout.print(f"\nStrategies, in base bets of ${_amount(float(game.base_bet)):,}:\n")
    print_rows(
        [
            {
                "strategy": row.strategy,
                "bonus": row.bonus or "not made",
                "house edge": f"{row.house_edge:.4%}",
                "standard deviation": f"{row.std_dev:,.4f}",
                "bets out": f"{row.average_bets:.4f}",
            }
            for row in figures.strategies
        ]
    )


def _amount(value: float) -> Decimal:
    return Decimal(f"{value:.12g}")


def _show_hands(hands: tuple[HandCount, ...], pays: str) -> None:
    print_rows(
        [
            {
                "hand": hand_words(line.hand),
                pays: _amount(line.pay),
                "ways": line.combinations,
                **_frequency(line.probability),
            }
            for line in hands
        ]
    )


def _show_rules(rules: RideRules) -> None:
    for cards, lines in (("three", rules.three_cards), ("four", rules.four_cards)):
        advice = "let it ride with any of these, and otherwise pull:" if lines else "always pull."
        stdout.print(f"\nOn {cards} cards, {advice}")
        for line in lines:
            stdout.print(f"  - {line}")
    if any("high" in line for line in (*rules.three_cards, *rules.four_cards)):
        stdout.print(f"\nThe high cards are {' '.join(rules.high_cards)}.")


def _frequency(probability: float) -> dict[str, object]:
    one_in = f"{1 / probability:,.1f}" if probability else None
    return {"chance": f"{probability:.5%}", "1 in": one_in}
