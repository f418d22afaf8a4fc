"""A game's page, used as a reader uses it."""


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()
    return page


def choose(page, anchor):
    """A rule or a passage, by a press in its margin, where no term is."""
    part = page.locator(f'[data-choosable]:is([id="{anchor}"], :has([id="{anchor}"]))')
    if "chosen" not in part.get_attribute("class"):
        page.keyboard.press("Escape")
        part.click(position={"x": 6, "y": 3})
    return part


def show_me(page, rule):
    choose(page, rule).get_by_text("Show me").click()


def open_crux(page, name):
    crux = page.locator(f"#crux-{name}")
    if crux.get_attribute("open") is None:
        crux.locator("> summary").click()
    return crux


def switch(page, crux, reading):
    open_crux(page, crux).locator(f"[value={reading}]").check()


def ask_for_the_rule_card(page):
    """The page's next printing is of the card alone."""
    page.evaluate("window.print = () => {}")
    open_tab(page, "How to play").click("[data-print]")
    return page
