import json

import pytest

from pokerlab.pipeline import run_study

EXACT = {"kind": "equity", "method": "exact"}
SAMPLED = {"kind": "equity", "trials": 1000}

STUDIES = {
    "rivers": [EXACT | {"hands": "all", "boards": ["Qs7s2d3s9h", "5c5d8c8dKh"]}],
    "suited": [
        EXACT | {"hands": "all", "boards": "Qs7s2s3s9s", "against": ["AhKh", "AhKd,AdKh", "AKs"]}
    ],
    "dead": [EXACT | {"hands": "all", "boards": "Qs7s2s3s9s", "dead": "Ah"}],
    "classes": [SAMPLED | {"hands": "all", "variants": ["holdem", "6+"], "opponents": "1-2"}],
    "averages": [
        SAMPLED | {"hands": ["AKs", "22"], "dead": "Qh"},
        SAMPLED | {"hands": ["AKs", "QQ+,AK"], "against": "QQ"},
        EXACT | {"hands": ["AKs", "AsKs,AhKh"], "boards": "Qs7s2d"},
        EXACT | {"hands": "AsKs", "boards": "Qs7s2d", "seats": [["JhJd", "TT"]]},
    ],
    "omaha": [EXACT | {"variants": "omaha", "hands": "AsAhKsQd", "boards": "9h7s2d3c4c"}],
}


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    """A store of small studies, in a folder whose name DuckDB could take for a pattern."""
    folder = tmp_path_factory.mktemp("tables")
    for name, grids in STUDIES.items():
        path = folder / f"{name}.yaml"
        path.write_text(json.dumps({"grids": grids}))
        run_study(path, store=folder / "store[1]", workers=0)
    return folder / "store[1]"
