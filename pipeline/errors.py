"""The error for failures that are neither bad input nor a bug."""


class PokerlabError(Exception):
    """Something went wrong outside the input, such as a full disk. The message says what to do."""


def reason_of(error: Exception) -> str:
    """Its message, without the number and the path that the system's errors carry."""
    return getattr(error, "strerror", None) or str(error)
