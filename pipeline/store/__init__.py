"""The folder that keeps results: immutable Parquet files, listed by a manifest."""
