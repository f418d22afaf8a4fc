from urllib.parse import quote

from playwright.sync_api import expect

from support.lending import Loan
from support.live import reading
from support.paper import code_in
from support.table import DESKTOP, Table


def test_the_code_is_the_link_and_sets_the_table_chosen(drawing_browser, address):
    loan = Loan(drawing_browser, address, DESKTOP)
    table = Table(page := loan.page, address)
    page.goto(f"{table.address}teach/link/")
    page.get_by_label("Game", exact=False).first.select_option("bone-ace")
    page.get_by_label("How many").select_option("3")
    page.get_by_label("Cicely").select_option("gamester")
    page.get_by_label("Seed").fill(" 439 ")
    page.get_by_label(reading("bone-ace", "bone-card", "hearts").label).focus()
    page.keyboard.press("ArrowRight")
    query = "seed=439&players=person,novice,gamester&readings=bone-card:diamonds"
    link = f"{table.address}games/bone-ace/?{query}#play"
    expect(page.locator("[data-link]")).to_have_text(link)
    assert code_in(page.locator("[data-code] img")) == link
    page.get_by_label("The table alone").check()
    page.reload()
    expect(page.locator("[data-link]")).to_have_text(link.replace("/?", "/table/?"))
    page.get_by_label("The table beside the text").check()
    page.get_by_text("Show the room").press("Enter")
    # Setting the table needs no Python, as beginning the game would.
    page.goto(code_in(page.locator("dialog[open] img")).removesuffix("#play"))
    expect(page.locator("#crux-bone-card [value=diamonds]")).to_be_checked()
    assert (table.seats, loan.faults) == ("person novice gamester", [])


def test_what_the_game_does_not_allow_gets_no_link(open_page, address):
    page = open_page()
    page.goto(f"{address}teach/link/?game=lanterloo&readings=pack:short")
    made, refusal = page.locator("[data-made]"), page.locator("[data-refusal]")
    expect(page.locator("[name=count] option").first).to_have_text("3")
    page.get_by_label("How many").select_option("7")
    expect(refusal).to_contain_text("is for 3, 4, 5 or 6 players, not 7")
    expect(made).to_be_hidden()
    page.get_by_label("How many").select_option("6")
    expect(made).to_be_visible()
    for seed in "1.5", "seven", "9" * 16:
        page.get_by_label("Seed").fill(seed)
        expect(refusal).to_contain_text(f"whole number of up to 15 digits, not “{seed}”")
        expect(made).to_be_hidden()


def test_an_address_stays_text_and_keeps_what_can_be_read(open_page, address):
    page, markup = open_page(), "<img src=x>"
    query = f"game=gleek&players=person&readings=constructor:name,{quote(markup)},card-rate:twelve"
    page.goto(f"{address}teach/link/?{query}")
    expect(page.locator("[data-unread]")).to_contain_text("is for 3 players")
    expect(page.locator("[data-unread]")).to_contain_text(markup)
    expect(page.locator("[data-link]")).to_contain_text("novice&readings=card-rate:twelve#")
    page.goto(f"{address}teach/link/?game=__proto__")
    expect(page.locator("[data-unread]")).to_have_text("There is no game “__proto__”.")


def test_a_misspelt_part_of_an_address_is_named(open_page, address):
    page = open_page()
    for query, named in {"link/?gmae=gleek": "“gmae”", "link/?opens=tabel": "“tabel”"}.items():
        page.goto(f"{address}teach/{query}")
        expect(page.locator("[data-unread]")).to_contain_text(named)
    page.goto(f"{address}teach/booklet/?Game=put&titel=Muster&utm_source=mail")
    expect(page.locator("[data-unread]")).to_have_text(
        "The address has a part “titel”, which was left out. "
        "This page takes games, readings, players and title."
    )
    expect(page.locator("[name=games][value=put]")).to_be_checked()


def test_agreed_numbers_go_into_the_link(open_page, address):
    page = open_page()
    page.goto(f"{address}teach/link/?game=hazard&options=purse:30")
    purse = page.get_by_label("Counters in each purse")
    expect(purse).to_have_value("30")
    purse.fill("5")
    expect(page.locator("[data-refusal]")).to_contain_text("from 10 to 10000, not “5”")
    purse.fill("50")
    expect(page.locator("[data-link]")).to_contain_text("&options=purse:50#play")
