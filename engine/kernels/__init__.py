"""The compiled inner loops. Importing any of them imports Numba, so do it where they are called."""
