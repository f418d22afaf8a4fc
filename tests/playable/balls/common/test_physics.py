"""The laws of the model, checked from the paths alone over strokes of every allowed speed."""

from itertools import combinations, pairwise
from math import cos, dist, sin, tau

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from playable.balls import billiards, trucks
from playable.balls.bowling.head import JACK_MASS, RINKS
from playable.balls.common.physics import Ball, Run
from playable.balls.common.striking import JUMP

BILLIARDS = billiards.board({"king-or-bell": "king", "port-way": "toward-king"}).ground
TRUCKS = trucks.board({"side-holes": "ten", "port-way": "toward-king"}).ground
BARE = RINKS["biased"].ground
GROUNDS = [BILLIARDS, TRUCKS, BARE, RINKS["table"].ground]
# Millimetres by which two things may be found inside each other.
GIVE = 0.25

shares = st.floats(0, 1)
seeded = settings(max_examples=400, derandomize=True, deadline=None, database=None)


@st.composite
def runs(draw):
    """Balls crowded about a post, a ledge or each other, with one struck at or near something."""
    ground = draw(st.sampled_from(GROUNDS))
    r = ground.radius
    posts = [(post.x, post.y) for post in ground.posts]
    spots = [*posts, (ground.length / 4, r), (3 * r, 3 * r), (ground.length / 2, ground.width / 2)]
    x, y = draw(st.sampled_from(spots))
    balls = []
    for number in range(2 if ground.ledged else 5):
        turn, away = draw(shares) * tau, draw(st.sampled_from([0, 2, 4, 20])) + 2 * draw(shares)
        at = (
            min(max(x + r * away * cos(turn + number), r), ground.length - r),
            min(max(y + r * away * sin(turn + number), r), ground.width - r),
        )
        room = [dist(at, post) - r - 10 for post in posts]
        if min([*room, *(dist(at, (b.x, b.y)) - 2 * r for b in balls)], default=0) >= 0:
            balls.append(Ball(str(number), *at, r, JACK_MASS if number == 2 else 1))
    assume(balls)
    ball = balls[0]
    mark = draw(st.sampled_from([*posts, (0, 0), *((b.x, b.y) for b in balls[1:])]))
    dx, dy = (
        to - at + 4 * r * (draw(shares) - 0.5)
        for to, at in zip(mark, (ball.x, ball.y), strict=True)
    )
    assume(dist((dx, dy), (0, 0)) > 1)
    speed = ground.slowest + draw(shares) * (ground.fastest - ground.slowest)
    ball.push(*(speed * share / dist((dx, dy), (0, 0)) for share in (dx, dy)))
    ball.bias = draw(st.sampled_from([-40, 0, 40])) if ground is BARE else 0
    ball.aloft = draw(st.sampled_from([0, JUMP])) if ground is TRUCKS else 0
    jumped = bool(ball.aloft)
    run = Run(ground, balls, traced=True)
    landed = next((h.time for h in run.happenings if h.kind == "land"), run.time)
    return run, speed, landed if jumped else 0


def state(run, ball, time):
    """A ball's place and speed at a time, as the page would draw it; None once it has gone."""
    for start, end in pairwise(ball.path):
        if start.time <= time < end.time:
            length, took = dist(start[1:3], end[1:3]), end.time - start.time
            slowing = run.ground.drag if length < start.speed * took * (1 - 1e-9) else 0
            t = time - start.time
            share = (start.speed * t - slowing * t * t / 2) / length if length else 0
            place = start.x + share * (end.x - start.x), start.y + share * (end.y - start.y)
            return place, start.speed - slowing * t
    if ball.path and time < ball.path[0].time:
        return ball.path[0][1:3], 0
    return None if ball.gone else ((ball.x, ball.y), 0)


def moments(run):
    """Often enough that no ball moves half its own width unseen."""
    times = sorted({point.time for ball in run.balls for point in ball.path})
    for start, end in pairwise(times):
        fastest = max(
            found[1] for ball in run.balls if (found := state(run, ball, start) or (0, 0))
        )
        steps = 1 + int(fastest * (end - start) / run.ground.radius)
        yield from (start + (end - start) * step / steps for step in range(steps))
    yield run.time


@seeded
@given(runs())
def test_no_stroke_gains_energy(stroke):
    run, speed, _ = stroke
    energy = speed**2
    for time in sorted({point.time for ball in run.balls for point in ball.path}):
        now = sum(b.mass * found[1] ** 2 for b in run.balls if (found := state(run, b, time)))
        assert now <= energy + 1e-3
        energy = now


@seeded
@given(runs())
def test_no_ball_passes_through_a_ball_a_post_or_a_ledge(stroke):
    run, _, landed = stroke
    ground, r = run.ground, run.ground.radius
    fell = {h.met: h.time for h in run.happenings if h.kind == "fell"}
    for time in moments(run):
        places = [found[0] for ball in run.balls if (found := state(run, ball, time))]
        for x, y in places:
            room = min(x, y, ground.length - x, ground.width - y)
            assert room > (r if ground.ledged else 0) - GIVE
            for post in ground.posts:
                if time < fell.get(post.name, run.time + 1):
                    assert dist((x, y), (post.x, post.y)) > r + post.radius - GIVE
        if time >= landed:
            assert all(dist(*pair) > 2 * r - GIVE for pair in combinations(places, 2))


@seeded
@given(runs())
def test_every_ball_stops_and_soon(stroke):
    run, speed, landed = stroke
    assert not any(ball.speed for ball in run.balls)
    # A light jack may leave faster than the bowl that struck it, but never twice as fast.
    assert run.time <= landed + 2 * speed / run.ground.drag
    assert all(len(ball.path) < 500 for ball in run.balls)


def rolled(ground, x, y, vx, vy, *others, **marks):
    ball = Ball("ball", x, y, ground.radius, **marks)
    ball.push(vx, vy)
    Run(ground, [ball, *others])
    return ball


def test_a_ball_runs_the_square_of_its_speed_over_twice_the_drag():
    ball = rolled(BILLIARDS, 100, 100, 600, 450)
    assert (ball.x, ball.y) == pytest.approx((100 + 750, 100 + 562.5))


def test_a_ledge_returns_six_tenths_of_the_speed():
    # 600 mm out, it arrives at 800 and leaves at 480.
    assert rolled(BILLIARDS, 700, 626, 0, -1000).y == pytest.approx(26 + 480**2 / 600)


def test_a_full_hit_hands_on_nineteen_twentieths_of_the_speed():
    other = Ball("other", 752, 300, 26)
    ball = rolled(BILLIARDS, 100, 300, 1000, 0, other)
    assert (ball.x, other.x) == pytest.approx((700 + 40**2 / 600, 752 + 760**2 / 600))


@pytest.mark.parametrize("side", [1, -1])
def test_a_biased_bowl_ends_where_fine_steps_put_it(side):
    x, y, heading, speed, dt = 0, 0, 0, 4100, 0.001
    while speed > 0:
        x, y = x + speed * dt * cos(heading), y + speed * dt * sin(heading)
        heading, speed = heading + side * 40 * dt / max(speed, 500), speed - 300 * dt
    bowl = rolled(BARE, 2000, 6000, 4100, 0, bias=40 * side)
    assert dist((bowl.x - 2000, bowl.y - 6000), (x, y)) < 6
    assert (x, abs(y)) == pytest.approx((27_897, 1849), abs=6)
