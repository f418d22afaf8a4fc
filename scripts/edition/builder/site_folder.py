"""Puts a finished build into the site's folder, touching only what earlier builds wrote there."""

import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from edition.common.cache import lock
from edition.common.digests import FileDigest, digest, digests, read_digests, write_digests
from edition.common.problems import EditionError
from edition.common.root import files_in

# What builds have written in the folder; and where new files wait until all have been copied.
LIST = ".edition-files"
INCOMING = ".edition-incoming"


def refuse_unless_ours(site: Path) -> None:
    """A build goes only into an empty folder, or over an earlier build."""
    with lock("site"):
        if site.is_file() or (any(site.glob("[!.]*")) and not _written(site)):
            message = f"{site} holds something other than an earlier build."
            raise EditionError(f"{message} Name a new folder, or empty this one.")


def others_files(site: Path) -> list[str]:
    """What someone else has put in the folder, hidden files apart."""
    ours = {address for address, _ in _written(site)}
    return [name for name in files_in(site) if name not in ours and "/." not in f"/{name}"]


def install(draft: Path, site: Path) -> None:
    """All that can fail is done first. What is left is renaming, which nothing interrupts."""
    site, new = site.resolve(), digests(draft)
    incoming = site / INCOMING
    with lock("site"):
        old = _written(site)
        changed = sorted(address for address, now in new if digest(site / address) != now)
        _refuse_to_overwrite(site, changed, {address for address, _ in old})
        try:
            shutil.rmtree(incoming, ignore_errors=True)
            incoming.mkdir(parents=True)
            for number, address in enumerate(changed):
                shutil.copyfile(draft / address, incoming / str(number))
            with _uninterrupted():
                # Should the power fail now, the next build will know both sets of files.
                write_digests(site / LIST, old | new)
                for address in changed:
                    (site / address).parent.mkdir(parents=True, exist_ok=True)
                for number, address in enumerate(changed):
                    (incoming / str(number)).replace(site / address)
                _remove(site, {entry for entry in old if not (draft / entry[0]).exists()})
                write_digests(site / LIST, new)
        finally:
            shutil.rmtree(incoming, ignore_errors=True)


def _written(site: Path) -> set[FileDigest]:
    return read_digests(site / LIST) if (site / LIST).is_file() else set()


def _is_within(site: Path, path: Path) -> bool:
    """Not so if a link or a `..` leads elsewhere."""
    return path.resolve() == path and path.is_relative_to(site)


def _refuse_to_overwrite(site: Path, changed: list[str], ours: set[str]) -> None:
    in_the_way = set()
    for address in changed:
        path = site / address
        above = [folder for folder in path.parents if site in folder.parents]
        in_the_way |= {folder for folder in above if folder.is_symlink() or folder.is_file()}
        if path.is_symlink() or path.is_dir() or (path.exists() and address not in ours):
            in_the_way.add(path)
    if in_the_way:
        names = "\n".join(sorted(map(str, in_the_way))[:10])
        advice = "No build wrote what is here, and the site needs its place. Move it away:"
        raise EditionError(f"{advice}\n{names}")


def _remove(site: Path, stale: set[FileDigest]) -> None:
    """A file that has been changed since it was written is someone's work, and stays."""
    for address, was in stale:
        path = site / address
        if _is_within(site, path) and digest(path) == was:
            path.unlink()
            with suppress(OSError):
                while (path := path.parent) != site:
                    path.rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C, or a closed terminal, takes effect afterwards."""
    # Only the main thread is ever interrupted.
    main = threading.current_thread() is threading.main_thread()
    stops = [s for s in signal.Signals if main and s.name in ("SIGINT", "SIGTERM", "SIGHUP")]
    held: list[int] = []
    before = {stop: signal.signal(stop, lambda number, _: held.append(number)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)
        for number in held:
            signal.raise_signal(number)
