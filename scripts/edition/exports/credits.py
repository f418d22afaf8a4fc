"""The list of the works that the site ships, and where the notice of each is to be had."""

import csv
import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path

import yaml
from pydantic import Field

from edition.common.problems import Problem
from edition.runtime.packages import installed
from edition.sources.schema import Data, Words

COPIED = Path(__file__).parent / "licence-texts"
LIST = "scripts/edition/exports/licence-texts/works.yml"


class ShippedWork(Data):
    name: Words
    does: Words
    # An address on the site, or elsewhere.
    source: Words
    notices: list[str] = Field(min_length=1)
    version: str = ""
    npm: str = ""
    pip: str = ""
    found_by: str = ""

    @property
    def shipped_version(self) -> str:
        """An install without our constraints may have another than the one that was looked into."""
        if self.pip:
            return version(self.pip)
        if self.npm and self.version:
            about = installed() / "node_modules" / self.npm / "package.json"
            return str(json.loads(about.read_bytes())["version"])
        return self.version


class WorkGroup(Data):
    heading: Words
    works: list[ShippedWork]
    about: str = ""
    files: list[str] = Field(default_factory=list)


class LicenceText(Data):
    licence: Words
    npm: str = ""
    pip: str = ""
    file: str = ""
    copied: str = ""


class Credits(Data):
    groups: list[WorkGroup]
    notices: dict[str, LicenceText]

    @property
    def works(self) -> list[ShippedWork]:
        return [work for group in self.groups for work in group.works]

    def text(self, name: str) -> bytes:
        notice = self.notices[name]
        if notice.npm:
            return (installed() / "node_modules" / notice.npm / notice.file).read_bytes()
        if notice.pip:
            return _installed_file(notice.pip, notice.file).read_bytes()
        return (COPIED / f"{name}.txt").read_bytes()

    def uncredited(self, packages: Iterable[str]) -> Iterator[Problem]:
        for package in set(packages) - {work.npm for work in self.works}:
            message = (
                f"The npm package {package} is in the site's scripts. Add it, with its notice."
            )
            yield Problem(LIST, 0, message)


@cache
def read_credits() -> Credits:
    return Credits.model_validate(yaml.safe_load((COPIED / Path(LIST).name).read_bytes()))


@cache
def _installed_file(package: str, ending: str) -> Path:
    found = distribution(package)
    # Asked for its files, it would make a path of each of the theme's thousands of icons.
    for file, *_ in csv.reader((found.read_text("RECORD") or "").splitlines()):
        if file.endswith(ending):
            return Path(str(found.locate_file(file)))
    raise FileNotFoundError(f"{LIST}: The package {package} has no file {ending}.")
