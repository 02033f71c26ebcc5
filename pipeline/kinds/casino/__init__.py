"""The kinds that play casino games: `strategies`, `sessions` and `ruin`."""
