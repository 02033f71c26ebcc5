"""Running a plan: its shards go to workers, and their tallies come back to the store."""
