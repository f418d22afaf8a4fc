"""Showing Put."""

from collections.abc import Mapping

from playable.cards.common.tricks import TRICKS
from playable.cards.put import ORDER, PACK, PUTTING
from playable.core.words import counted
from playable.display.common.tricks import tricks_of
from playable.display.showing import CardName, Outlook, PublicMoment, Showing, Talk
from playable.display.talk import scoring

ANSWERS = {"put": "Put!", "pass": "No put", "see": "I see it"}
PLACES = ("1st", "2nd", "3rd")


def speak(moment: PublicMoment) -> Talk:
    if moment.rule == "refuse":
        return {moment.mover: "I refuse", moment.seat: scoring(moment, "Put refused")}
    if moment.rule in ("whole-game", "two-ties") and moment.gain:
        return "The put, and the game!"
    return ANSWERS.get(moment.move)


def run(moment: PublicMoment) -> str:
    if moment.rule not in ("play", "rank", "tie"):
        return ""
    return f"Trick {len(moment.face_up('played')) // 2 + (moment.rule == 'play')}"


def named(outlook: Outlook) -> Mapping[str, CardName]:
    """The best ranks are not those that a player would expect."""
    places = dict(zip(ORDER[outlook.readings["put-rank"]], PLACES, strict=False))
    return {
        c: CardName(name="", worth=places[c[0]], term="put-card") for c in PACK if c[0] in places
    }


def worth(outlook: Outlook) -> list[str]:
    tricks = TRICKS.if_seen_in(outlook.view)
    if not tricks or not any(tricks["won"]):
        return []
    return [f"{counted(tricks_of(outlook), 'trick')}, against {tricks['won'][1 - outlook.seat]}"]


SHOWING = Showing(
    stages={"Put": "put", "Tricks": "play", "Score": "no-put whole-game two-ties trick-and-tie"},
    speak=speak,
    reasons={"no-put": "More tricks"},
    repeated=("put",),
    run=run,
    trick_to=lambda moment: moment.fact(PUTTING)["leader"] if moment.rule == "rank" else None,
    named=named,
    worth=worth,
)
