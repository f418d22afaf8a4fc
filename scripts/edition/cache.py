"""Work that is slow and always comes out the same is kept in the user's cache."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from edition.problems import EditionError

# 1980, the earliest date that a zip file can hold.
ZIP_EPOCH = "315532800"


def fingerprint(*parts: bytes | str) -> str:
    digests = (sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return sha256(b"".join(digests)).hexdigest()[:12]


def cached(name: str, key: str, make: Callable[[Path], None]) -> Path:
    """A folder filled by `make`, once for each key. It is never left half made."""
    folder = user_cache_path("tib-and-tom", ensure_exists=True) / f"{name}-{key}"
    if not folder.exists():
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
        try:
            make(draft)
            draft.rename(folder)
        except OSError:
            # Another build may have got there first.
            if not folder.exists():
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def run(purpose: str, *command: str | Path, folder: Path) -> str:
    # With a date fixed, Python stamps bytecode with its source's hash instead of the time.
    settings = {
        **os.environ,
        "SOURCE_DATE_EPOCH": ZIP_EPOCH,
        "NO_COLOR": "1",
        "DENO_NO_UPDATE_CHECK": "1",
    }
    done = subprocess.run(command, cwd=folder, env=settings, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise EditionError(f"Could not {purpose}:\n{done.stdout}{done.stderr}")
    return done.stdout
