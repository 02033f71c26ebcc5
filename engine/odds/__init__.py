"""Odds other than equity: making hands, ranges held, deals, calls and ruin."""
