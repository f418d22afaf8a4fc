"""Turns of phrase for any table."""

from playable.core.notation import plural
from playable.core.words import sentence
from playable.display.showing import PublicMoment

NO_REASON = "Mine"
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


def plainly(moment: PublicMoment, why: str | None) -> dict[int, str]:
    """What is said for any score, payment or stake, by those who gain or else those who pay."""
    if not moment.gains:
        return {}
    if not moment.for_counters:
        return {moment.seat: scoring(moment, why or NO_REASON)}
    gains = {seat: gain for seat, gain in moment.gains.items() if gain * moment.gain > 0}
    if why or moment.gain > 0:
        return {seat: settling(why or NO_REASON, gain) for seat, gain in gains.items()}
    return {seat: f"I stake {-gain}" for seat, gain in gains.items()}
