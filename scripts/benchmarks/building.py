"""How long the site takes to build."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter


def build(out: Path) -> float:
    start = perf_counter()
    command = [sys.executable, "-m", "edition", "build", "--out", str(out)]
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - start


def build_times(site: Path) -> Iterator[str]:
    yield f"Build, with its packages, templates and book cached: {build(site):.1f} s"
