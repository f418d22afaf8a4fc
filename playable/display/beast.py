"""Showing Beast."""

from collections.abc import Mapping

from playable.cards.beast import KING, triolet_in
from playable.cards.common.trick_law import law_in
from playable.display.common.tricks import IN_TRICKS, trumps_held, with_tricks
from playable.display.french_ruff import no_robbing, speak_rob
from playable.display.showing import CardName, Outlook, Showing, card_name
from playable.display.talk import alike


def named(outlook: Outlook) -> Mapping[str, CardName]:
    trump, heap = law_in(outlook.view).trump, outlook.view["pots"].get(KING)
    return {"K" + trump: card_name(worth=heap)} if trump and heap else {}


def worth(outlook: Outlook) -> list[str]:
    rank = triolet_in(outlook.held)
    return [*trumps_held(outlook), alike(3, rank) if rank else "no triolet"]


SHOWING = with_tricks(
    Showing(
        stages={"Stakes": "stakes", "Rob": "rob", "Tricks": IN_TRICKS, "Heaps": "play play-tie"},
        omitted=no_robbing,
        speak=speak_rob,
        reasons={
            "play": "Most tricks",
            "play-tie": "First there",
            "king": "The King",
            "triolet": "A triolet",
            "triolet-tie": "Best triolet",
            "left-over": "My share",
        },
        named=named,
        worth=worth,
    )
)
