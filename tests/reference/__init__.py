"""Right answers, worked out by separate brute-force programs."""

import csv
import json
from pathlib import Path

FOLDER = Path(__file__).parent


def load(name):
    text = (FOLDER / name).read_text()
    return json.loads(text) if name.endswith(".json") else list(csv.DictReader(text.splitlines()))
