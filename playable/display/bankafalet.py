"""Showing Bankafalet."""

from playable.core import View
from playable.core.notation import signs
from playable.display.showing import PublicMoment, Showing, Talk
from playable.display.talk import settling


def speak(moment: PublicMoment) -> Talk:
    if moment.rule in ("stake", "spare"):
        staked = int(moment.move.split()[1]) or "Nothing"
        return f"{staked} on {moment.what or 'my own heap'}"
    if not moment.gains:
        return None
    punter = next(seat for seat in moment.gains if seat != moment.dealer)
    gain, name = moment.gains[punter], moment.names[punter]
    by = " suit" if moment.rule == "order" else ""
    return {
        punter: settling(("Better" if gain > 0 else "Worse") + by, gain),
        moment.dealer: f"I pay {name} {gain}" if gain > 0 else f"I take {-gain} from {name}",
    }


def standing(view: View) -> list[str]:
    bank = (pile["cards"] for pile in view["piles"] if pile["owner"] == view["dealer"])
    return [f"{signs(cards)} to beat" for cards in bank if cards]


SHOWING = Showing(
    stages={"Stakes": "stake", "Turn up": "show"},
    speak=speak,
    run=lambda moment: "The stakes" if moment.rule in ("stake", "spare") else "",
    standing=standing,
)
