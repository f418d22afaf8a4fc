"""Bowling. The novice draws to the jack; the gamester also weighs playing at the adversary."""

from collections.abc import Iterator
from functools import partial

from playable.balls.bowling import casts_for, toward
from playable.balls.bowling.head import BOWLS_EACH, RINKS, Head, Rink, deliver, read_head
from playable.balls.common.ground import Place, apart
from playable.balls.common.match import BALLS
from playable.balls.common.strokes import BIASES, Stroke, aimed
from playable.core import Readings, View
from playable.opponents.balls.common.aiming import Attempt, Hand
from playable.opponents.decision import Decision, Hint

HAND = Hand(line=0.007, strength=0.008)
MOST_ATTEMPTS = 6


def advise(view: View, decision: Decision) -> Hint:
    rink, head = RINKS[view["readings"]["ground"]], read_head(BALLS.seen_in(view)["position"])
    if not head.jack:
        attempt = _lead(rink, decision)
    elif decision.gamester:
        worth = partial(_worth, rink, view["readings"], head)
        attempt = HAND.best(rink.ground, _attempts(rink, head, head.jack), worth, MOST_ATTEMPTS)
    else:
        bias = decision.luck.pick(list(BIASES)) if rink.bias else None
        attempt = Attempt(
            toward(rink, head.jack, apart(rink.trig, head.jack), bias), "Stop beside the jack."
        )
    return Hint(str(HAND.play(rink.ground, attempt.stroke, decision)), attempt.aim)


def _lead(rink: Rink, decision: Decision) -> Attempt:
    ground, luck = rink.ground, decision.luck
    run = rink.least_lead * (1.07 + 0.17 * luck.fraction())
    at = run, ground.width * (luck.fraction() - 0.5) / 3
    stroke = Stroke("jack", *aimed(ground, (0, 0), at, ground.speed_to_run(run)))
    return Attempt(stroke, "Stop well beyond the line, and well short of the end.")


def _attempts(rink: Rink, head: Head, jack: Place) -> Iterator[Attempt]:
    for bias in BIASES if rink.bias else [None]:
        allow = f", curving to the {bias}" if bias else ""
        for share in (0.99, 1.004, 1.015):
            stroke = toward(rink, jack, apart(rink.trig, jack) * share, bias)
            yield Attempt(stroke, f"Stop beside the jack{allow}.")
        rivals = [(bowl, "your opponent's bowl") for bowl in head.bowls[1 - head.seat] if bowl]
        for mark, name in [*rivals, (jack, "the jack")] if head.nearer(1 - head.seat) else []:
            for share in (1.05, 1.25):
                stroke = _through(rink, mark, share, bias)
                yield Attempt(stroke, f"Knock {name} out of place{allow}.")


def _through(rink: Rink, mark: Place, share: float, bias: str | None) -> Stroke:
    """A bowl that passes over a mark with running to spare, and so has drawn less by then."""
    length = apart(rink.trig, mark)
    first = toward(rink, mark, length * share, bias)
    # Tried on an empty ground, it shows how far wide it would pass.
    path = deliver(rink, Head(jack=(0, 0)), first, traced=True)[1].balls[0].path
    nearest = min(path, key=lambda point: abs(point.x - mark[0]))
    return toward(rink, (mark[0], 2 * mark[1] - nearest.y), length * share, bias)


def _worth(rink: Rink, readings: Readings, head: Head, stroke: Stroke) -> float:
    """The casts that each would have; while bowls remain, the nearer the safer."""
    seat = head.seat
    after, _ = deliver(rink, head, stroke)
    lead: float = casts_for(after, seat, readings) - casts_for(after, 1 - seat, readings)
    if after.delivered < 2 * BOWLS_EACH:
        lead /= 2
    close = 8 * rink.ground.radius
    for distance in after.distances(seat):
        lead += close / (close + distance)
    return lead
