"""Bundled studies, in the format that users write."""
