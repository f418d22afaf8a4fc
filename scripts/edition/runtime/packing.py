"""Packs the runtime's files for the journey. table/worker/unpack.js undoes each of these."""

import gzip
import json
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import brotli

from edition.common.cache import cached_file, fingerprint

# The best takes half a minute, once. The quick takes a second, for a fifth more bytes.
BEST, QUICK = 11, 5


def brotli_file(contents: bytes, quality: int) -> Path:
    key = fingerprint(contents, str(quality))
    return cached_file("brotli", key, lambda: brotli.compress(contents, quality=quality, lgwin=24))


def gzip_file(contents: bytes) -> Path:
    """For the brotli decoder itself, since gzip is all that every browser can undo."""
    return cached_file("gzip", fingerprint(contents), lambda: gzip.compress(contents, mtime=0))


def stored_zip(files: Mapping[str, bytes]) -> bytes:
    """With nothing deflated, so that brotli can find what the files have in common."""
    whole = BytesIO()
    with ZipFile(whole, "w") as archive:
        for name, contents in sorted(files.items()):
            archive.writestr(ZipInfo(name), contents)
    return whole.getvalue()


def bundle(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON that gives each file's length, and then the files.

    Python cannot import one package from two zips, but two bundles can fill one folder.
    """
    names = sorted(files)
    lengths = json.dumps({name: len(files[name]) for name in names})
    return b"".join([f"{lengths}\n".encode(), *(files[name] for name in names)])
