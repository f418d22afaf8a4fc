"""Showing the Art of Memory. Nothing here may name a card, or remember for a player."""

from playable.display.showing import Showing

SAYINGS = {
    "call": "I called right",
    "forfeit": "Already down: I lose 1",
    "never-shown": "Not there: I lose 1",
}

SHOWING = Showing(
    stages={"Learn": "spread", "Call": "deal call", "Review": "deal-ends"},
    speak=lambda moment: SAYINGS.get(moment.rule),
    untold={"ready": "I have looked"},
    run=lambda moment: "The calls" if moment.rule in ("call", "skip") else "",
)
