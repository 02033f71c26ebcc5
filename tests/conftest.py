import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share fixtures stay in one process: a file's, and all of the dashboard's."""
    for item in items:
        group = "dashboards" if item.path.parent.name == "dashboards" else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture
def pokerlab(tmp_path):
    """Runs the installed command in `tmp_path`, and returns the finished process.

    `env` adds to the environment. Other keywords go to `subprocess.run`.
    """
    command = Path(sys.executable).with_name("pokerlab")
    inherited = {name: value for name, value in os.environ.items() if name != "POKERLAB_STORE"}

    def run(*arguments, env=None, **options):
        defaults = {"cwd": tmp_path, "capture_output": True, "encoding": "utf-8", "timeout": 300}
        return subprocess.run(
            [command, *map(str, arguments)], env=inherited | (env or {}), **defaults | options
        )

    return run
