"""The `hand-odds` kind: the exact chance of making each category."""
