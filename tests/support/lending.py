"""Lends a page to one test after another, since a first load costs twice as much as a later one.

What a reader could leave behind is cleared between tests. A page that a test has rigged, with a
route, a listener, a script or a clock, is never lent again.
"""

import re

from support.hosting import BLANK_PAGE, WATCHED

MOST_IDLE = 3
# Unless a test says otherwise, no page starts Python before it is asked to.
SAVING_DATA = """if (navigator.connection) {
  const value = () => !self.mayFetchEarly;
  Object.defineProperty(navigator.connection, "saveData", { get: value, configurable: true });
}"""
RIGGING = re.compile(
    r"(on|once|route.*|add_init_script|add_locator_handler|expose_.*|grant_permissions"
    r"|new_cdp_session|set_(default|extra|geolocation|offline).*)"
)
CLEAR = """async () => {
  localStorage.clear();
  sessionStorage.clear();
  window.name = "";
  const kept = [navigator.serviceWorker.getRegistrations(), caches.keys(), indexedDB.databases()];
  return (await Promise.all(kept)).flat().length === 0;
}"""


def told(message):
    return f"{message.text} {message.location['url']}".strip()


class Loan:
    """A page in a context of its own, which notes any console error, 404 or outside request."""

    def __init__(self, browser, address, settings):
        self.address, self.settings = address, settings
        self.faults, self.rigged = [], settings.get("java_script_enabled") is False
        self.context = browser.new_context(**settings)
        self.context.add_init_script(SAVING_DATA)
        self._note_faults()
        self.page = self.context.new_page()
        self._devtools = self.context.new_cdp_session(self.page)
        self._notice_rigging()

    def _note_faults(self):
        """To hear of every request is slow. The host notes each 404, and all that its policy
        forbids, which leaves only a link that leads elsewhere."""
        context, faults = self.context, self.faults
        ours = (self.address, "about:", "blob:", "data:")

        def stays(place):
            if not place.url.startswith(ours):
                faults.append(place.url)

        def watch(page):
            stays(page)
            page.on("framenavigated", stays)
            page.on("download", stays)

        context.on("console", lambda m: m.type != "error" or faults.append(told(m)))
        context.on("weberror", lambda e: faults.append(str(e.error)))
        context.on("page", watch)
        context.add_cookies([WATCHED])

    def _notice_rigging(self):
        def noticed(method):
            def rig(*given, **named):
                self.rigged = True
                return method(*given, **named)

            return rig

        page, context = self.page, self.context
        for thing, names in (
            (page, filter(RIGGING.fullmatch, dir(page))),
            (context, filter(RIGGING.fullmatch, dir(context))),
            (context.clock, (name for name in dir(context.clock) if name[0] != "_")),
            (page.keyboard, ["down"]),
        ):
            for name in names:
                setattr(thing, name, noticed(getattr(thing, name)))

    def clear(self):
        """Whether the page could be made as good as new."""
        page, settings = self.page, self.settings
        if self.rigged or page.is_closed():
            return False
        for other in self.context.pages:
            if other != page:
                other.close()
        page.goto(self.address + BLANK_PAGE)
        page.mouse.up()
        page.mouse.move(-1, -1)
        page.set_viewport_size(settings["viewport"])
        page.emulate_media(
            media="null",
            color_scheme=settings.get("color_scheme", "light"),
            reduced_motion=settings.get("reduced_motion", "no-preference"),
            forced_colors=settings.get("forced_colors", "none"),
            contrast=settings.get("contrast", "no-preference"),
        )
        self.context.clear_cookies()
        self.context.add_cookies([WATCHED])
        self._devtools.send("Page.resetNavigationHistory")
        self.faults.clear()
        return page.evaluate(CLEAR)


class Lender:
    def __init__(self, browser):
        self.browser, self.idle = browser, []

    def lend(self, address, settings, cold=False):
        """A cold page has nothing in its cache."""
        for loan in () if cold else self.idle:
            if (loan.address, loan.settings) == (address, settings):
                self.idle.remove(loan)
                return loan
        return Loan(self.browser, address, settings)

    def take_back(self, loan, passed=True):
        if passed and loan.clear():
            self.idle.append(loan)
        else:
            loan.context.close()
        if len(self.idle) > MOST_IDLE:
            self.idle.pop(0).context.close()
