"""A reading's measured effect, in a sentence."""

from edition.sources.generated import Effect, Figure, Measured
from playable.core.words import listed, sentence


def number(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 10 or value == round(value) else f"{value:.1f}"


def _clear(change: Figure) -> bool:
    _, low, high = change
    return low > 0 or high < 0


def effect_in_words(measured: Measured, reading: str, unit: str) -> str:
    usual, rival = next(iter(measured.readings.values())), measured.readings[reading]
    assert rival.matters and rival.other_winner, "the default has no effect"
    result, winner = number(rival.matters[0]), number(rival.other_winner[0])
    if not rival.matters[0]:
        opening = f"the result changed in none of {measured.games:,} games"
    elif rival.matters == rival.other_winner:
        opening = f"the winner changed in {winner}% of games"
    elif rival.other_winner[0]:
        opening = f"the result changed in {result}% of games, and the winner in {winner}%"
    else:
        opening = f"the score changed in {result}% of games, but never the winner"
    if not any(rival.margin):
        return f"{opening}. All {measured.games:,} games were drawn."
    return " ".join([f"{opening}.", *_changes(usual, rival, unit)])


def _changes(usual: Effect, rival: Effect, unit: str) -> list[str]:
    """Only those that can be told from noise."""
    about = {
        "margin": ("the winning margin", f" {unit}s"),
        "moves": ("the length of a game", " moves"),
        "first_wins": ("the first player's chances", "%"),
    }
    clear = []
    for name, (what, counted_in) in about.items():
        if _clear(rival.change[name]):
            was, now = getattr(usual, name)[0], getattr(rival, name)[0]
            way = "rose" if now > was else "fell"
            by = f"from {number(was)} to {number(now)}{counted_in}"
            clear.append(f"{what} {way} {'very slightly' if number(was) == number(now) else by}")
    return [sentence(f"on average {listed(clear)}.")] if clear else []
