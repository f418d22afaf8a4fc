"""What must hold of all that a screen is sent, checked at every event."""

import json
import re
from collections import Counter
from random import Random

import playable
from playable.browser.frames import Audience
from playable.core.game import Game
from playable.core.view import may_know, view_of
from playable.display.commentary import Commentary
from playable.display.talk import NO_REASON
from support.audit import Auditor, cards_named, reshuffled

# What the page leaves room for, in characters.
LONGEST = {"speech": 26, "worth": 50, "name": 11, "stage": 12}
MOST_STAGES = 6


class Screen:
    """Watches a game for one seat, or for an onlooker.

    Two commentaries follow it. The second is told none of the others' secrets, and finds the
    unseen cards reshuffled at every event. The screen must be sent the same by both.
    """

    def __init__(self, players, seat, luck):
        self.seat, self.luck, self.auditor = seat, luck, Auditor()
        self.audience = Audience(
            ["person" if seat in (s, None) else "novice" for s in range(players)]
        )
        self.commentaries = Commentary(), Commentary()
        self.holdings = Counter()
        self.terms = set()

    def __call__(self, table, event):
        true, blind = self.commentaries
        before = dict(true._sayings)
        true(table, event)
        self.auditor.look(table)
        if not may_know(event, self.seat):
            return
        view, line = sent = self.sent(true, table, event)
        unknown = self.auditor.unknown(table, self.seat)
        with reshuffled(table, unknown, self.luck):
            blind(table, event)
            assert self.sent(blind, table, event) == sent, "an unseen card shows"
        shown = json.dumps([view["display"], line["run"]], ensure_ascii=False)
        named = cards_named(shown) | set(re.findall(r"\b\w\w\b", shown))
        assert not named & unknown, "an unseen card is named"
        self.check_payments(table, line)
        self.check_display(view)
        said = {s: now.words for s, now in true._sayings.items() if now is not before.get(s)}
        check_talk(table, event, said, line)

    def sent(self, commentary, table, event):
        table.watcher = commentary
        view = self.audience.screen_view(table, view_of(table, self.seat))
        line = self.audience.line(table, event)
        table.watcher = self
        return view, line

    def check_payments(self, table, line):
        for payment in line["payments"]:
            assert payment["count"] > 0
            self.holdings[payment["payer"]] -= payment["count"]
            self.holdings[payment["payee"]] += payment["count"]
        held = Counter({f"seat/{seat}": score for seat, score in enumerate(table.scores)})
        held.update({f"pot/{pot}": count for pot, count in table.pots.items()})
        held[""] = self.holdings[""]
        assert self.holdings == held
        if table.rules.for_counters and line["scored"]:
            assert all(payment["payer"] and payment["payee"] for payment in line["payments"])

    def check_display(self, view):
        display = view["display"]
        assert set(display["named"]) <= {card for pile in view["piles"] for card in pile["cards"]}
        self.terms |= {card["term"] for card in display["named"].values()} - {""}
        assert len(display["speech"]) == view["players"]
        assert len(display["stages"]) <= MOST_STAGES
        assert display["stage"] in (None, *range(len(display["stages"])))
        for kind, texts in {
            "speech": display["speech"],
            "worth": [" · ".join(display["worth"])],
            "name": [card["name"] for card in display["named"].values()],
            "stage": display["stages"],
        }.items():
            assert all(len(text) <= LONGEST[kind] and "None" not in text for text in texts), texts


def check_talk(table, event, said, line):
    """Whoever gains or pays says why, and a line that scores is never folded away."""
    if line["scored"]:
        assert not line["run"]
        assert any(said.get(seat) for seat in event.gains), event.text
        assert not any(words.startswith(NO_REASON) for words in said.values()), event.text
    if len(table.events) - 1 in table.announced and "pegs" not in table.parts:
        # What an engine announces is no card, and cannot be reshuffled. It must be in the log,
        # except where scores are pegged, and so are added up aloud.
        told = {*re.findall(r"\d+", event.text), *(str(abs(gain)) for gain in event.gains.values())}
        assert {*re.findall(r"\d+", " ".join(said.values()))} <= told, (event.text, said)
    if line["trick_to"] is not None:
        assert event.text.startswith(f"{table.names[line['trick_to']]} won the trick")
    else:
        assert not re.match(r"\w+ won the trick", event.text)


def audit_screen(name, asked, seat, most_moves=None):
    """Play at random before a screen, and return it. `asked` is as for `audit_random_game`."""
    luck = Random(asked["seed"])
    screen = Screen(asked["players"], seat, Random(0))
    game = Game(playable.new_game(name, **asked).setup, screen)
    while not game.over and len(game.turns) != most_moves:
        if game.to_act == seat:
            # Between events, as when a player is halfway through discarding.
            view = game.view(seat, log=False)
            screen.check_display(
                {**view, "display": screen.commentaries[0].display(game.table, view)}
            )
        game.play(luck.choice(game.legal_moves()))
    return screen
