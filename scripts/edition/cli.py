"""The `edition` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from edition.checks import checked_corpus
from edition.corpus import Corpus
from edition.problems import EditionError, stop_on
from edition.published import LIST, broken_promises, publish
from edition.root import find_root

# Left in every build, so that a later one knows that it may clear the folder.
MARK = "assets/table/worker.js"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="edition", description="Builds the Tib & Tom site.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    serve = commands.add_parser("serve", help="serve the site, and rebuild it at every change")
    serve.add_argument("--port", type=int, default=8000)
    serve.set_defaults(run=_serve)
    build = commands.add_parser("build", help="write the site to a folder")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR")
    build.add_argument("--site-url", metavar="URL", help="the address that it will be served at")
    build.set_defaults(run=_build)
    commands.add_parser("check", help="report every mistake in sources/").set_defaults(run=_check)
    listing = commands.add_parser("publish", help=f"add new ids and addresses to {LIST}")
    listing.set_defaults(run=_publish)
    asked = parser.parse_args(arguments)
    try:
        asked.run(asked)
    except EditionError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _sound_corpus() -> Corpus:
    corpus = checked_corpus(find_root())
    stop_on(broken_promises(corpus))
    return corpus


def _check(_: argparse.Namespace) -> None:
    corpus = _sound_corpus()
    rules = sum(len(game.data.rules) for game in corpus.games.values())
    print(
        f"No mistakes in {len(corpus.passages)} passages, {rules} rules, {len(corpus.terms)} terms."
    )


def _publish(_: argparse.Namespace) -> None:
    print(f"Added {publish(_sound_corpus())} to {LIST}.")


def _serve(asked: argparse.Namespace) -> None:
    _mkdocs(["serve", "--dev-addr", f"127.0.0.1:{asked.port}"])


def _build(asked: argparse.Namespace) -> None:
    out: Path = asked.out.resolve()
    # MkDocs empties the folder first.
    if out.is_file() or (out.is_dir() and any(out.iterdir()) and not (out / MARK).exists()):
        raise EditionError(f"{out} holds something other than an earlier build. Name a new folder.")
    _sound_corpus()
    _mkdocs(["build", "--strict", "--site-dir", str(out)], asked.site_url)


def _mkdocs(arguments: list[str], site_url: str | None = None) -> None:
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    if site_url:
        os.environ["EDITION_SITE_URL"] = site_url
    # Imported late: it is slow, and Material reads the setting above as it loads.
    from click import ClickException
    from mkdocs.__main__ import cli

    try:
        cli([*arguments, "--config-file", str(find_root() / "mkdocs.yml")], standalone_mode=False)
    except ClickException:
        raise EditionError("The site was not built.") from None
    except OSError as error:
        raise EditionError(f"edition: {error}") from None
