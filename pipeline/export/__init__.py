"""A study's rows as one file that needs no store."""
