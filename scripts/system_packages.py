"""What pip cannot give the tests: the browsers that they drive, and a quick Python."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

# Each program, with the Debian packages that give it.
DEBIAN = {
    "chromium-headless-shell": ("chromium-headless-shell", "fonts-dejavu-core"),
    "firefox-esr": ("firefox-esr",),
    "WebKitWebDriver": ("webkit2gtk-driver",),
    "Xvfb": ("xvfb",),
    "git": ("git",),
}
# Away from Debian, Playwright fetches these for itself.
PLAYWRIGHT = {"chromium-headless-shell": "chromium", "firefox-esr": "firefox"}


def provide(programs: Iterable[str], python: Path) -> None:
    """Install those that are missing, or stop and say how to."""
    missing = [program for program in programs if not shutil.which(program)]
    if missing and shutil.which("apt-get"):
        from_debian([package for program in missing for package in DEBIAN[program]])
    elif lacking := [program for program in missing if not _from_playwright(program, python)]:
        sys.exit(f"The tests need these on the PATH: {', '.join(lacking)}.")


def hand_over_to_debians_python(programs: Path = Path("/usr/bin")) -> None:
    """If it is of this version. It is optimised, and one that pyenv has built is not."""
    python = programs / f"python{sys.version_info.major}.{sys.version_info.minor}"
    if shutil.which("apt-get") and python.exists() and not python.samefile(sys.executable):
        os.execv(python, [str(python), *sys.argv])


def from_debian(packages: list[str]) -> None:
    commands = (
        ["apt-get", "update"],
        ["apt-get", "install", "--yes", "--no-install-recommends", *packages],
    )
    if os.geteuid() != 0:
        by_hand = " && ".join(shlex.join(["sudo", *command]) for command in commands)
        sys.exit(f"Only root can install the missing packages. Run:\n\n    {by_hand}")
    print(f"Installing {', '.join(packages)} …", flush=True)
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for command in commands:
        if subprocess.call(command, env=unattended, stdout=subprocess.DEVNULL):
            sys.exit(f"This failed: {shlex.join(command)}")


def _from_playwright(program: str, python: Path) -> bool:
    if program not in PLAYWRIGHT:
        return False
    return subprocess.call([python, "-m", "playwright", "install", PLAYWRIGHT[program]]) == 0
