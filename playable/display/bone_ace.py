"""Showing Bone-Ace."""

from collections.abc import Mapping

from playable.cards.bone_ace import AIM, BONE_ACE, count
from playable.cards.common.stakes import LAID_STAKES
from playable.display.showing import CardName, Outlook, PublicMoment, Showing, Talk, card_name


def speak(moment: PublicMoment) -> Talk:
    match moment.rule:
        case "draw":
            return "Another card" if moment.move == "draw" else "I stand"
        case "over" | "count":
            made = count(moment.face_up("hand", moment.seat), moment.readings)
            return f"{made}: I am out" if made > AIM else f"I have {made}"
    return None


def named(outlook: Outlook) -> Mapping[str, CardName]:
    """It is nothing special unless it is dealt face up."""
    card = BONE_ACE[outlook.readings["bone-card"]]
    stakes = LAID_STAKES.if_seen_in(outlook.view)
    face_up = stakes is not None and card in stakes["face_up"]
    return {card: card_name("Bone-Ace", term="bone-ace")} if face_up else {}


def worth(outlook: Outlook) -> list[str]:
    made = count(outlook.hand, outlook.readings)
    miss = f"{abs(AIM - made)} {'short of' if made < AIM else 'over'} {AIM}"
    return [f"Total {made}", *([miss] if made != AIM else [])]


SHOWING = Showing(
    stages={"Best card": "bone", "Draw": "draw over", "Count": "count"},
    speak=speak,
    reasons={
        **dict.fromkeys(("bone", "bone-tie"), "Best card"),
        **dict.fromkeys(("thirty-one", "dealt-thirty-one"), "Thirty-one"),
        "bone-ace": "Bone-Ace",
        "nearest": "Nearest",
        "left-over": "My share",
    },
    repeated=("count",),
    run=lambda moment: "The drawing" if moment.rule == "draw" else "",
    named=named,
    worth=worth,
)
