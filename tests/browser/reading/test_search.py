import re

import pytest
from playwright.sync_api import expect

from support.live import CORPUS
from support.table import DESKTOP, PHONE

SEARCHES = {
    "retourne": "glossary/retourne/",
    "retourné": "glossary/retourne/",
    "brelan": "glossary/brelan/",
    "cribbage": "games/cribbidge/",
    "piquet": "games/picket/",
    "backgammon": "games/back-gammon/",
    "doublets": "games/dubblets/",
    "loo": "games/lanterloo/",
    "Gama'giwe'binigowin": "games/snake-game/",
    "Gama’giwe’binigowin": "games/snake-game/",
    "gamagiwebinigowin": "games/snake-game/",
    "Tibb": "glossary/tib/",
    "purtaunte": "glossary/pair-taunt/",
    "ombre": "games/only-named/",
    "teaching": "teach/",
    "classroom": "teach/",
    "lesson plan": "teach/",
    "re-enactment": "teach/",
    "divertisement": "games/bowling/",
}

# Asks the site's own search worker, as typing would, but for hundreds of queries.
FOUND = """async ([queries, pages]) => {
  const { search, base } = JSON.parse(document.getElementById("__config").textContent);
  const worker = new Worker(search);
  const ask = (message) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data.data);
    worker.postMessage(message);
  });
  const index = await (await fetch(`${base}/search/search_index.json`)).json();
  await ask({ type: 0, data: { ...index, options: {} } });
  const found = [];
  for (const data of queries) {
    const { items } = await ask({ type: 2, data });
    found.push(items.slice(0, pages).flat().map((item) => item.location));
  }
  return found;
}"""


def test_old_and_modern_forms_find_their_page(open_page, address):
    page = open_page()
    page.goto(address)
    results = page.evaluate(FOUND, [list(SEARCHES), 5])
    for (query, path), found in zip(SEARCHES.items(), results, strict=True):
        assert path in found, query


def test_every_game_name_alias_and_headword_finds_its_own_page(open_page, address):
    wanted = [(term.term, f"glossary/{name}/") for name, term in CORPUS.terms.items()]
    wanted += [
        (game.title, f"games/only-named/#{name}") for name, game in CORPUS.named_games.items()
    ]
    for game in CORPUS.games.values():
        wanted += [
            (name, game.address) for name in [game.data.title, *CORPUS.aliases.get(game.id, [])]
        ]
    page = open_page()
    page.goto(address)
    results = page.evaluate(FOUND, [[query for query, _ in wanted], 10])
    assert [pair for pair, found in zip(wanted, results, strict=True) if pair[1] not in found] == []


def search(page, query):
    page.locator("[data-search]:visible, [name=query]:visible").first.click()
    page.keyboard.insert_text(query)
    page.keyboard.press("End")
    return page.locator(".md-search-result__item")


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_hit_opens_at_its_passage_or_rule_with_the_words_marked(open_page, address, screen):
    page = open_page(**screen)
    page.goto(address)
    search(page, "mournival").locator(f'a[href="{address}games/gleek/"]').click()
    expect(page).to_have_url(re.compile(r"games/gleek/\?h=mournival#(holme-gleek-|gleek\.)"))
    expect(page.locator(":target mark").first).to_be_in_viewport(ratio=1)


def test_an_old_spelling_is_marked_and_a_word_far_below_its_heading_is_shown(open_page, address):
    page = open_page(**PHONE)
    page.goto(f"{address}games/gleek/?h=played#holme-gleek-1")
    expect(page.locator(":target mark")).to_have_text(["playd", "played"])
    page.goto(f"{address}games/gleek/?h=mournival#how-to-play")
    expect(page.locator("[data-how-to-play] mark:visible").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("width", [960, 1280])
def test_a_game_comes_before_the_manual_in_a_panel_that_fits(open_page, address, width):
    page = open_page(viewport={"width": width, "height": 800}, reduced_motion="reduce")
    page.goto(address)
    first = search(page, "chess").first.locator("a").first
    expect(first).to_have_attribute("href", f"{address}games/chess/", timeout=20_000)
    expect(first).to_be_in_viewport(ratio=1)
    expect(page.locator(".md-search__form")).to_be_in_viewport(ratio=1)
