"""Two real deploys to a local repository, and what a reader then finds under a sub-path."""

import os
import re
import shutil
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from playable.core.version import VERSION
from support.hosting import SUB_PATH, hosted
from support.native import natively
from support.pages import edit
from support.publishing import keep_offline, remove_offline, run
from support.table import Table

ROOT = Path(__file__).parents[3]
LATER = "99.0.0"
PLACE = "texts/holme/?a=1#holme-put-3"


class Owner:
    def __init__(self, checkout, folder):
        self.checkout, self.host, self.pages = checkout, folder / "host.git", folder / "pages"
        for name in ("playable", "scripts"):
            shutil.copytree(ROOT / name, checkout / name)
        run("git", "init", "--bare", self.host)
        run("git", "init")
        for repository in self.host, ".":
            run("git", "-C", repository, "config", "core.compression", "0")
        run("git", "remote", "add", "origin", self.host)
        run("git", "config", "user.name", "Test")
        run("git", "config", "user.email", "test@example.org")
        run("git", "commit", "--allow-empty", "-m", "Begin")

    def deploy(self):
        code = f"{self.checkout}{os.pathsep}{self.checkout}/scripts"
        return run("scripts/deploy", "--push", PYTHONPATH=code)

    def branches(self):
        return run("git", "for-each-ref", "refs/heads").stdout

    def published(self, path):
        return run("git", "--git-dir", self.host, "show", f"gh-pages:{path}").stdout

    def served(self):
        shutil.rmtree(self.pages, ignore_errors=True)
        assert not run("git", "clone", "--branch=gh-pages", self.host, self.pages).returncode
        return self.pages


@pytest.fixture
def owner(checkout, tmp_path_factory):
    return Owner(checkout, tmp_path_factory.mktemp("published"))


def test_a_blank_address_is_refused(owner):
    done = owner.deploy()
    assert done.returncode == 1
    assert done.stderr.startswith("Set the site's address in sources/edition.yml")
    assert run("git", "branch", "--list", "gh-pages").stdout == ""


def test_a_version_that_only_this_checkout_has_is_not_replaced(owner):
    # As after a deploy without --push, whose files may have gone to another host.
    (owner.checkout / VERSION).mkdir()
    (owner.checkout / VERSION / "index.html").touch()
    run("git", "add", VERSION)
    run("git", "commit", "-m", "Deploy")
    run("git", "branch", "gh-pages")
    before, done = owner.branches(), owner.deploy()
    assert (done.returncode, owner.branches()) == (1, before)
    assert "git push origin gh-pages" in done.stderr


@pytest.mark.parametrize(("tag", "code"), [(f"v{VERSION}", 0), (f"v{LATER}", 1)])
def test_the_workflow_stops_at_a_tag_that_is_not_the_version(tag, code):
    steps = workflow("publish")["jobs"]["publish"]["steps"]
    (check,) = (step["run"] for step in steps if "if" in step)
    assert run("sh", "-ec", check, GITHUB_REF_NAME=tag).returncode == code


def test_a_second_workflow_serves_the_branch_since_the_push_starts_no_build():
    serving = workflow("pages")
    assert serving["on"]["workflow_run"]["workflows"] == [workflow("publish")["name"]]
    assert serving["permissions"] == {"contents": "read", "pages": "write", "id-token": "write"}
    steps = {step["uses"].partition("@")[0]: step for step in serving["jobs"]["serve"]["steps"]}
    assert [*steps] == ["actions/checkout", "actions/upload-pages-artifact", "actions/deploy-pages"]
    assert steps["actions/checkout"]["with"]["ref"] == "gh-pages"


def workflow(name):
    text = (ROOT / f".github/workflows/{name}.yml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.BaseLoader)


def test_two_versions_are_published_and_read(owner, page):
    # One test, since the two deploys are what costs.
    publish_two_versions(owner)
    with hosted(owner.served()) as site:
        the_old_version_leads_to_the_new(page, site)
        stray_addresses_lead_to_the_latest(page, site)
        both_are_one_app(page, site)
        the_table_alone_leads_to_the_new_with_its_game(page, site, owner.pages)
        page.goto(f"{site}{VERSION}/")
        keep_offline(page)
        expect(page.locator("[data-bookmark]")).to_have_text(site)
    every_way_in_leads_to_the_kept_copy(page, site, VERSION)
    with hosted(owner.pages, again_at=site):
        page.goto(site)
        page.wait_for_url(f"{site}{LATER}/")
        keep_offline(page)
    every_way_in_leads_to_the_kept_copy(page, site, LATER)
    removing_clears_every_version_and_no_other_site(page, site)

    roll_back(owner)
    with hosted(owner.served(), again_at=site):
        page.goto(f"{site}{LATER}/")
        expect(page.locator("[data-superseded]")).to_contain_text(f"The latest is {VERSION}.")


def publish_two_versions(owner):
    address = f"https://example.org{SUB_PATH}"
    edit(owner.checkout / "sources/edition.yml", "address:", f"address: {address}")
    before, hook = owner.branches(), owner.host / "hooks/pre-receive"
    hook.write_text("#!/bin/sh\necho Not today >&2\nexit 1\n")
    hook.chmod(0o755)
    done = owner.deploy()
    assert (done.returncode, owner.branches()) == (1, before)
    assert "Not today" in done.stderr
    hook.unlink()
    assert (done := owner.deploy()).returncode == 0, done.stderr
    first = owner.published(f"{VERSION}/about/index.html")
    assert f"{address}{VERSION}/games/put/" in owner.published(f"{VERSION}/games/put/index.html")
    edit(owner.checkout / "docs/about.md", "# About the edition", "# About the later edition")
    # As in the workflow's fresh clone, where only the host has the branch.
    run("git", "branch", "-D", "gh-pages")
    run("git", "update-ref", "-d", "refs/remotes/origin/gh-pages")
    assert "already published" in owner.deploy().stderr

    edit(owner.checkout / "playable/core/version.py", VERSION, LATER)
    assert (done := owner.deploy()).returncode == 0, done.stderr
    assert owner.published(f"{VERSION}/about/index.html") == first
    assert "About the later edition" in owner.published(f"{LATER}/about/index.html")
    assert f"{LATER}/games/put/" in owner.published("latest/games/put/index.html")
    # GitHub Pages takes no symbolic links.
    assert "120000 blob" not in run("git", "ls-tree", "-r", "gh-pages").stdout


def both_are_one_app(page, site):
    browser = page.context.new_cdp_session(page)
    for version in VERSION, LATER:
        page.goto(f"{site}{version}/about/")
        app = browser.send("Page.getAppManifest")["manifest"]
        assert (app["id"], app["startUrl"], app["scope"]) == (site, site, site)


def the_table_alone_leads_to_the_new_with_its_game(page, site, folder):
    alone = f"{site}{VERSION}/games/put/table/?seed=7"
    (folder / "class.html").write_text(f'<iframe src="{alone}" width="390" height="640"></iframe>')
    natively(page).goto(alone)
    table = Table(page, site).sit_down().press("[data-start]").press("[data-auto]")
    log = table.log
    expect(page.locator("[data-superseded]")).to_be_in_viewport(ratio=0.99)
    page.click("[data-latest]")
    page.wait_for_url(f"{site}{LATER}/games/put/table/*")
    assert table.settle().log == log
    expect(page.locator("[data-latest]")).to_have_count(0)

    page.goto(f"{site}class.html")
    framed = Table(page.frames[1], site).sit_down().press("[data-start]").press("[data-auto]")
    with page.context.expect_page() as opened:
        framed.page.click('[data-latest][href*="#game="]')
    assert Table(opened.value, site).settle().log == framed.log
    assert opened.value.url.startswith(f"{site}{LATER}/games/put/table/")
    opened.value.close()


def the_old_version_leads_to_the_new(page, site):
    page.goto(f"{site}{VERSION}/{PLACE}")
    notice = page.locator("[data-superseded]")
    expect(notice).to_be_in_viewport()
    assert page.url == f"{site}{VERSION}/{PLACE}"
    with page.expect_response("**/versions.json") as listed:
        notice.locator("a").click()
    listed.value.finished()
    assert page.url == f"{site}{LATER}/{PLACE}"
    expect(page.locator("[data-latest]")).to_have_count(0)

    page.goto(f"{site}{VERSION}/about/")
    page.click("text=Stay here")
    page.reload()
    expect(page.locator(".colophon [data-latest]")).to_have_attribute(
        "href", f"{site}{LATER}/about/"
    )
    expect(notice).to_have_count(0)


def stray_addresses_lead_to_the_latest(page, site):
    for stray, place in (
        (PLACE, PLACE),
        ("games/put", "games/put/"),
        ("latest/downloads/edition.json", "downloads/edition.json"),
    ):
        page.goto(site + stray, wait_until="commit")
        page.wait_for_url(f"{site}{LATER}/{place}")

    page.goto(f"{site}0.0.1/about/")
    expect(page.locator("p")).to_contain_text("Version 0.0.1 is not here")
    expect(page.locator("a")).to_have_attribute("href", f"{SUB_PATH}{LATER}/about/")
    with page.expect_response(f"**/{LATER}/no/such/page/"):
        assert page.goto(f"{site}no/such/page/").status == 404
    expect(page.locator("h1")).to_have_text("Not found")
    expect(page.locator("a")).to_have_attribute("href", SUB_PATH)


def every_way_in_leads_to_the_kept_copy(page, site, version):
    for way, place in (
        ("", ""),
        ("latest", ""),
        (version, ""),
        (f"latest/{PLACE}", PLACE),
        ("games/put?seed=7", "games/put/?seed=7"),
    ):
        page.goto(site + way)
        expect(page.locator(".colophon")).to_contain_text(f"version {version},")
        assert page.url == f"{site}{version}/{place}"


def removing_clears_every_version_and_no_other_site(page, site):
    neighbours = [f"{site}another-project/ 1", "another site's"]
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    assert len(page.evaluate("caches.keys()")) == 4
    keep_offline(page)
    remove_offline(page)
    assert page.evaluate("caches.keys()") == neighbours
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def roll_back(owner):
    owners_page = (ROOT / "docs/manual/owner.md").read_text(encoding="utf-8")
    commands = re.search(r"```sh\n(git fetch.*?mike alias.*?)```", owners_page, re.DOTALL)[1]
    done = run("sh", "-ec", re.sub(r"\d+\.\d+\.\d+", VERSION, commands))
    assert done.returncode == 0, done.stderr
    assert f"{VERSION}/games/put/" in owner.published("latest/games/put/index.html")
    assert owner.published(f"{LATER}/games/put/index.html")
