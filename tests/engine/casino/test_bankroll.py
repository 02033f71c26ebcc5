from collections import Counter
from fractions import Fraction
from math import inf

import pytest

from pokerlab.engine import InputError
from pokerlab.engine.casino.bankroll import (
    bankroll_for_ruin,
    bankroll_for_session,
    chance_of_going_broke,
    lifetime_ruin,
    results_after,
)
from pokerlab.engine.casino.outcomes import Outcomes
from pokerlab.engine.casino.video_poker.play import optimal_play
from tests.engine.casino.games import game_of

UNEVEN = Outcomes(
    ("big", "small", "nothing", "nothing"),
    (Fraction(21, 2), Fraction(1), Fraction(-1), Fraction(-5, 2)),
    (1, 6, 10, 3),
)


@pytest.fixture(scope="module")
def full_pay():
    return optimal_play(game_of("jacks-or-better-9-6")).outcomes


def test_known_values(full_pay):
    [[broke]] = chance_of_going_broke(full_pay, Fraction(1), [160], [1600])
    assert round(100 * broke, 3) == 8.153
    needed = [round(bankroll_for_ruin(full_pay, risk, 0.01), 2) for risk in (0.5, 0.01)]
    assert needed == [1092.06, 7255.52]
    assert lifetime_ruin(full_pay, 1092.06, 0.01) == pytest.approx(0.5, abs=1e-5)


@pytest.mark.parametrize("risk", [0.5, 0.05, 1e-6])
def test_the_bankroll_for_a_session_is_the_least_that_is_safe_enough(risk):
    needed = bankroll_for_session(UNEVEN, Fraction(3), 40, risk)
    [[enough], [short]] = chance_of_going_broke(UNEVEN, Fraction(3), [needed, needed - 0.5], [40])
    assert enough <= risk < short


def test_a_losing_game_ruins_any_bankroll(full_pay):
    assert (lifetime_ruin(full_pay, 1e9), bankroll_for_ruin(full_pay, 0.5)) == (1, inf)


def test_lifetime_ruin_is_the_gamblers_for_an_even_money_bet():
    coin = Outcomes(("win", "nothing"), (Fraction(1), Fraction(-1)), (3, 2))
    assert lifetime_ruin(coin, 7) == pytest.approx((2 / 3) ** 7)
    assert chance_of_going_broke(coin, Fraction(1), [7], [3000])[0, 0] == pytest.approx(
        (2 / 3) ** 7
    )


def walk(bankroll, hands, stake=-inf):
    """The chance of each amount, for a player who stops with less than the stake."""
    amounts = {Fraction(bankroll): 1.0}
    for _ in range(hands):
        following = Counter()
        for amount, chance in amounts.items():
            for profit, odds in zip(UNEVEN.profits, UNEVEN.probabilities, strict=True):
                following[amount + profit * (amount >= stake)] += chance * odds
        amounts = following
    return amounts


def test_results_agree_with_a_plain_walk():
    results, walked = results_after(UNEVEN, 9), walk(0, 9)
    found = dict(zip(results.profits, results.probabilities, strict=True))
    assert found == pytest.approx({float(k): v for k, v in walked.items()}, abs=1e-14)


def test_going_broke_agrees_with_a_plain_walk():
    bankrolls, hands = [2, 3, 7.25, 20, 500], [1, 12]
    found = chance_of_going_broke(UNEVEN, Fraction(3), bankrolls, hands)
    for row, bankroll in zip(found, bankrolls, strict=True):
        walks = [walk(bankroll, count, stake=3) for count in hands]
        assert row == pytest.approx(
            [sum(v for k, v in w.items() if k < 3) for w in walks], abs=1e-14
        )


def test_long_sessions_keep_their_mean_and_variance(full_pay):
    results = results_after(full_pay, 100_000)
    mean = results.profits @ results.probabilities
    assert results.probabilities.sum() == pytest.approx(1, abs=1e-9)
    assert mean == pytest.approx(100_000 * (full_pay.expected_return - 1), abs=1e-4)
    assert (results.profits - mean) ** 2 @ results.probabilities == pytest.approx(
        100_000 * full_pay.variance
    )


def test_endless_work_is_refused(full_pay):
    with pytest.raises(InputError, match="would take about"):
        chance_of_going_broke(full_pay, Fraction(1), [100], [10**9])
    with pytest.raises(InputError, match="different results"):
        results_after(full_pay, 10**12)
