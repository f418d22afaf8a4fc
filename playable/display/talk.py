"""Turns of phrase for any table."""

from playable.core.notation import plural
from playable.core.words import sentence
from playable.display.showing import PublicMoment

NUMBERS = (
    *("nothing", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def in_words(number: int) -> str:
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def alike(number: int, rank: str) -> str:
    """As “Three Kings”."""
    return sentence(f"{in_words(number)} {plural(rank)}")


def scoring(moment: PublicMoment, why: str) -> str:
    return f"{why}, for {moment.gain or 'nothing'}"


def settling(why: str, gain: int) -> str:
    return f"{why}: I {'take' if gain > 0 else 'pay'} {abs(gain) or 'nothing'}"


def from_each(why: str, each: int) -> str:
    return f"{why}: {abs(each)} {'from' if each > 0 else 'to'} each"


def plainly(moment: PublicMoment) -> dict[int, str]:
    """For a stake or a share that needs no reason."""
    gains = moment.gains.items()
    taken = {seat: f"I take {gain}" for seat, gain in gains if gain > 0}
    return taken or {seat: f"I stake {-gain}" for seat, gain in gains if gain}
