"""A seeded random walk over the controls, by an impatient company who share a phone.

tests/browser/game/walk.test.js takes thousands of such steps without the page.
"""

import os
from collections import Counter
from random import Random
from urllib.parse import parse_qsl, urlsplit

import playable
from support import relay
from support.hands import UNCOVERED
from support.hosting import BLANK, MADE_UP
from support.table import OFFERED

STEPS = 60
SETTLED = "[data-table]:not([data-state=busy], [data-state=loading])"
SEEN = """(settled) => {
  if (!document.querySelector(settled)) return null;
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return {
    address: location.href,
    hands: all('[data-pile^="hand/"]:has([data-card])', (pile) => pile.dataset.pile),
    log: all("[data-event] > span", (line) => line.textContent).reverse(),
    reading: document.querySelector("dialog [data-crux=who-puts] :checked").value,
    setting: document.querySelector("[data-setting]").textContent,
    away: !!document.querySelector("[data-way-back], [data-replay]:not([hidden])"),
    ...document.querySelector("[data-table]").dataset,
  };
}"""
DETOURS = ("[data-undo]", "[data-hint]", "[data-begin-replay]", "[data-learn]", "[data-again]")
WAYS_BACK = "[data-way-back], [data-replay]:not([hidden]) [data-leave]"
READINGS = ("either", "eldest")


def two_frames(query):
    source = f"games/put/table/?{query}#play"
    frame = f'<iframe src="{source}" style="width: 100%; height: 640px; border: 0"></iframe>'
    return f'<meta name="viewport" content="width=device-width">{BLANK}{2 * frame}'


class Walk:
    def __init__(self, phone, seed):
        self.page, self.address, self.luck = phone.page, phone.address, Random(seed)
        # Who has lifted the cover of each table in the window, and each address in the history.
        self.lifted, self.history, self.at = {}, [], -1
        self.met, self.trail = Counter(), []
        # The page's time passes only when the walk says so, however slow the machine.
        self.page.clock.install(time=0)
        self.page.clock.pause_at(1)
        self.page.add_init_script("localStorage.setItem('tib-and-tom/pace', 'instant')")

    @property
    def frames(self):
        return self.page.frames[1:] or self.page.frames

    def seen(self):
        while not all(seen := [frame.evaluate(SEEN, SETTLED) for frame in self.frames]):
            for frame in self.frames:
                frame.locator(SETTLED).wait_for(state="attached")
        return seen

    def check(self):
        for place, seen in enumerate(self.seen()):
            assert seen["state"] != "error"
            if seen["seats"] == "person person":
                assert set(seen["hands"]) <= {self.lifted.get(place)}, "A hand is given away."
            self.met["hands"] += len(seen["hands"])
            if not seen["away"]:
                self._check_address(seen)

    def _check_address(self, seen):
        query = dict(parse_qsl(urlsplit(seen["address"]).query))
        reading = query.get("readings", READINGS[0]).removeprefix("who-puts:")
        assert (seen["seats"], seen["reading"]) == (query["players"].replace(",", " "), reading)
        if "seed" in query and seen["state"] == "idle":
            assert f"game number {query['seed']}," in seen["setting"]
        elif "seed" in query:
            cut = playable.new_game("put", seed=int(query["seed"])).events[0].text
            assert seen["log"][0] == cut, "Another game stands under the address."

    def aim(self, frame, selector):
        """Where on the screen one of these controls is, if there is one."""
        controls = frame.locator(f":is({selector}):visible")
        if not (count := controls.count()):
            return None
        if frame.parent_frame:
            frame.frame_element().evaluate("frame => frame.scrollIntoView()")
        x, y = controls.nth(self.luck.randrange(count)).evaluate(UNCOVERED)
        box = frame.frame_element().bounding_box() if frame.parent_frame else {"x": 0, "y": 0}
        return x + box["x"], y + box["y"]

    def go(self, where="games/put/"):
        seed, reading = self.luck.randrange(4), self.luck.choice(READINGS)
        query = f"seed={seed}&players=person,person&readings=who-puts:{reading}"
        address = f"{self.address}{where}?{query}#play"
        # To go to the address that one is at makes no new entry.
        if self.page.url != address:
            self._leave()
            self.at += 1
            self.history[self.at :] = [address]
            self.page.goto(address)

    def _leave(self):
        if self.history:
            self.history[self.at] = self.page.url
        self.lifted.clear()

    def go_to_the_table_alone(self):
        self.go("games/put/table/")

    def go_to_two_frames(self):
        self.go("framed")

    def back_or_forward(self):
        by = 1 if self.at + 1 < len(self.history) and self.luck.random() < 0.6 else -1
        if self.at + by < 0:
            return
        self._leave()
        self.at += by
        self.page.go_back() if by < 0 else self.page.go_forward()
        self.seen()
        assert self.page.url == self.history[self.at]
        self.met[by] += 1

    def reload(self):
        before = self.seen()
        self.lifted.clear()
        self.page.reload()
        for was, now in zip(before, self.seen(), strict=True):
            # A pause holds back some lines, and a player's own lines go with their cards.
            told = [line for line in was["log"] if line in now["log"]]
            assert was["away"] or was["hands"] or told == was["log"], "A game is lost."

    def reload_early(self):
        """While the engine has yet to answer a new address, or a press."""
        with relay.held():
            if self.luck.random() < 0.5:
                self.go()
            else:
                self.luck.choice(self.frames).locator("[data-auto]").dispatch_event("click")
            self.lifted.clear()
            self.page.reload()

    def detour(self):
        place, frame = self.luck.choice(list(enumerate(self.frames)))
        ways = frame.locator(WAYS_BACK)
        controls = frame.locator(f":is({', '.join(DETOURS)}):not([aria-disabled=true])")
        chosen = ways.first if ways.count() else controls.nth(self.luck.randrange(controls.count()))
        if chosen.get_attribute("data-hint") is None:
            self.lifted.pop(place, None)
        chosen.dispatch_event("click")

    def burst(self):
        """The next player lifts the cover with one tap, and then taps or types on and on."""
        place, frame = self.luck.choice(list(enumerate(self.frames)))
        if frame.locator(WAYS_BACK).count():
            return self.detour()
        others = self.seen()
        if spot := self.aim(frame, "[data-uncover]"):
            name = frame.text_content("[data-uncover]")
            self.page.touchscreen.tap(*spot)
            self.lifted[place] = f"hand/{int('Ben' in name)}"
            assert self.seen()[place]["hands"] == [self.lifted[place]], "The cover stays down."
        self.page.clock.run_for(2000)
        if not (spot := self.aim(frame, OFFERED)):
            return None
        if by_key := self.luck.random() < 0.4:
            frame.locator(f"{OFFERED}:visible").first.focus()
        for _ in range(self.luck.randrange(1, 5)):
            self.page.keyboard.press("Enter") if by_key else self.page.touchscreen.tap(*spot)
            self.check()
            self.met["covered"] += frame.locator("[data-uncover]").count()
            self.page.clock.run_for(self.luck.choice([40, 350, 700, 1000]))
        if by_key:
            self.page.clock.run_for(1300)
        others[place] = self.seen()[place]
        assert self.seen() == others, "One frame has changed another."
        return None

    def run(self):
        self.go()
        others = (self.go, self.go_to_the_table_alone, self.go_to_two_frames, self.reload_early)
        choices = (
            *others,
            *2 * (self.reload, self.detour, self.back_or_forward),
            *10 * [self.burst],
        )
        for _ in range(STEPS):
            self.check()
            step = self.luck.choice(choices)
            self.trail.append(step.__name__)
            print(len(self.trail), step.__name__)
            step()
        self.check()
        return {step.__name__ for step in choices}


def test_no_hand_is_given_away_and_the_address_always_names_the_table(phone, monkeypatch):
    monkeypatch.setitem(MADE_UP, "framed", two_frames)
    walk = Walk(phone, int(os.environ.get("WALK_SEED", "1")))
    assert walk.run() == set(walk.trail)
    assert min(walk.met[each] for each in ("hands", "covered", 1, -1)) > 0
