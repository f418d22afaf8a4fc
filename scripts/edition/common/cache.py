"""Work that is slow and always comes out the same is kept in the user's cache."""

import json
import re
import shutil
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

from edition.common.digests import digest, digests, read_digests, write_digests

# In seconds. So long after its last use, an entry cannot belong to a build that is still running.
UNUSED_FOR = 7 * 24 * 60 * 60
# An entry is a folder, its list and its lock. A draft is what a killed build leaves.
_ENTRY = re.compile(r"([a-z-]+-[0-9a-f]{12})(\.sha256(\.new)?|\.lock)?|(draft-\w+)")
_asked_for: set[str] = set()


def fingerprint(*parts: bytes | str) -> str:
    hashes = (sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return sha256(b"".join(hashes)).hexdigest()[:12]


def _cache() -> Path:
    return user_cache_path("tib-and-tom", ensure_exists=True)


def lock(name: str) -> FileLock:
    """Held by one process at a time, and let go if that process dies."""
    return FileLock(_cache() / f"{name}.lock")


def cached(name: str, key: str, make: Callable[[Path], None]) -> Path:
    """A folder filled by `make`: once for each key, and again if any file of it is spoilt."""
    folder = _cache() / f"{name}-{key}"
    listing = folder.with_name(f"{folder.name}.sha256")
    with lock(folder.name):
        if not _is_whole(folder, listing):
            with TemporaryDirectory(prefix="draft-", dir=folder.parent) as scratch:
                draft = Path(scratch, "new")
                draft.mkdir()
                make(draft)
                made = digests(draft)
                if folder.exists():
                    folder.rename(Path(scratch, "spoilt"))
                draft.rename(folder)
                write_digests(listing, made)
        listing.touch()
    _asked_for.add(folder.name)
    return folder


def cached_file(name: str, key: str, contents: Callable[[], bytes]) -> Path:
    """The same, for one file."""

    def make(folder: Path) -> None:
        (folder / "packed").write_bytes(contents())

    return cached(name, key, make) / "packed"


def _is_whole(folder: Path, listing: Path) -> bool:
    listed = read_digests(listing) if listing.is_file() else set()
    return bool(listed) and all(digest(folder / address) == was for address, was in listed)


def prune(checkout: Path, purpose: str) -> None:
    """Record what this process has used, and remove what no checkout's latest build has."""
    records = _cache() / "in-use"
    # Each Python makes its own runtime, and a preview its own scripts.
    ours = records / f"{fingerprint(str(checkout), purpose, str(sys.version_info[:2]))}.json"
    with lock("prune"):
        records.mkdir(exist_ok=True)
        ours.write_text(json.dumps([str(checkout), sorted(_asked_for)]), encoding="utf-8")
        wanted = {name for record in records.iterdir() for name in _wanted_by(record)}
        for name, paths in _entries().items():
            # What is locked, or cannot be removed, is left for the next build.
            with suppress(OSError):
                if name not in wanted and all(map(_is_old, paths)):
                    _remove_if_unused(name)


def _entries() -> dict[str, list[Path]]:
    entries = defaultdict(list)
    for path in _cache().iterdir():
        if entry := _ENTRY.fullmatch(path.name):
            entries[entry[1] or entry[0]].append(path)
    return entries


def _wanted_by(record: Path) -> list[str]:
    with suppress(OSError, ValueError, TypeError):
        checkout, names = json.loads(record.read_bytes())
        if Path(checkout).exists():
            return list(names)
    record.unlink()
    return []


def _is_old(path: Path) -> bool:
    return path.stat().st_mtime < time.time() - UNUSED_FOR


def _remove_if_unused(name: str) -> None:
    folder, listing = _cache() / name, _cache() / f"{name}.sha256"
    with lock(name).acquire(blocking=False):
        # Another build may have used it since we looked.
        if not listing.exists() or _is_old(listing):
            # The list goes first, so that half a folder is never taken for whole.
            listing.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            for path in _cache().glob(f"{name}.*"):
                path.unlink()
