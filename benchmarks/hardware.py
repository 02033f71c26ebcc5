"""The machine and the versions that a measurement belongs to."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

from llvmlite import binding


def describe_machine() -> str:
    cpu_info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", cpu_info.read_text()) if cpu_info.exists() else None
    processor = model[1] if model else binding.get_host_cpu_name()
    features = binding.get_host_cpu_features()
    vectors = [name.upper() for name in ("avx2", "avx512bw", "neon") if features.get(name)]
    hardware = [processor, *vectors, f"{os.cpu_count()} cores", platform.system()]
    packages = [f"{name} {version(name)}" for name in ("numba", "ray", "eval7", "poker-equity")]
    return f"{', '.join(hardware)}\nPython {platform.python_version()}, {', '.join(packages)}"
