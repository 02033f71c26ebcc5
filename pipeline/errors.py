"""The error for failures that are neither bad input nor a bug."""


class PokerlabError(Exception):
    """Something went wrong outside the input, such as a full disk. The message says what to do."""
