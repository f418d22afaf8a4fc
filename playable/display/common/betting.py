"""Showing a round of betting."""

from playable.cards.common.betting import BETS
from playable.display.showing import PublicMoment, Talk

BIDS = {
    "pass": "Pass",
    "drop": "I drop out",
    "bet": "I bet {}",
    "vie": "I bet {}",
    "see": "I call {}",
    "raise": "I raise to {}",
}


def speak_bet(moment: PublicMoment) -> Talk:
    if moment.move not in BIDS:
        return None
    return BIDS[moment.move].format(moment.fact(BETS)["laid"][moment.mover])


def betting_run(moment: PublicMoment) -> str:
    return "The betting" if moment.move in BIDS else ""
