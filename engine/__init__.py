"""The mathematics of poker: cards, ranges, evaluators, samplers and exact solvers."""
