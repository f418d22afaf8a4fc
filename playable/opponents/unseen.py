"""Guessing at the cards that a seat cannot see."""

from playable.core import View
from playable.core.catalogue import ruleset
from playable.core.chance import Luck

TRIES = 20


def unseen_cards(view: View) -> list[str]:
    pack = ruleset(view["game"]).pack
    assert pack, "not a card game"
    seen = {card for pile in view["piles"] for card in pile["cards"]}
    return [card for card in pack(view["players"], view["readings"]) if card not in seen]


def guess_hands(view: View, unseen: list[str], luck: Luck) -> list[list[str]]:
    """Deal the unseen cards so as to fit the cards shown and, if it can, the suits not followed."""
    piles = [pile for pile in view["piles"] if pile["name"] == "hand"]
    lacks: list[str] = view["facts"].get("lacks") or [""] * len(piles)
    shown: dict[str, int] = view["facts"].get("shown", {})
    # Those who lack most choose first, or the rest might leave them nothing.
    order = sorted(range(len(piles)), key=lambda seat: -len(set(lacks[seat])))
    for _ in range(TRIES):
        free = [card for card in luck.shuffled(unseen) if card not in shown]
        hands = [list(pile["cards"]) for pile in piles]
        fits = True
        for seat in order:
            known = [card for card in unseen if shown.get(card) == seat]
            wanted = piles[seat]["hidden"] - len(known)
            guessed = sorted(free, key=lambda card: card[1] in lacks[seat])[:wanted]
            free = [card for card in free if card not in guessed]
            fits = fits and not any(card[1] in lacks[seat] for card in guessed)
            hands[seat] += known + guessed
        if fits:
            break
    return hands
