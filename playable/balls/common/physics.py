"""Turns a stroke into paths and happenings. It knows no rule, and every number in it is ours.

Balls are discs without spin that lose speed steadily. Time jumps from one meeting to the next,
each found along the ball's line, so no speed can carry a ball through anything.
"""

from dataclasses import dataclass, field
from itertools import combinations
from math import floor, inf, sqrt
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias

from playable.balls.common.ground import Ground, Place, Point, Post, size

# The share of its closing speed with which a ball comes off a ledge, and off a post.
LEDGE_BOUNCE = 0.6
POST_BOUNCE = 0.5
# A ball that meets the ledge faster than this flies over it.
LEDGE_HOLDS = 3000
# A biased bowl runs in straight lines of this many seconds, and turns between them.
TURN_EVERY = 0.25
# Below this speed its turning grows no sharper.
TIGHTEST_AT = 500
# How far two running balls may sink into each other before they are found to touch.
GIVE = 0.05
# A speed or distance too small to act on.
TRIFLE = 0.001

Kind: TypeAlias = Literal[
    "ball", "touch", "fell", "up", "down", "side", "near end", "far end", "hole", "off", "land"
]


class Happening(NamedTuple):
    """`up` and `down` are the two ways through the Port."""

    time: float
    kind: Kind
    ball: str
    # The name of the ball or post that it met.
    met: str = ""


class Waypoint(NamedTuple):
    time: float
    x: float
    y: float
    # On leaving. From here to the next the ball runs straight and slows evenly.
    speed: float


@dataclass(slots=True, eq=False)
class Ball:
    name: str
    x: float
    y: float
    radius: int
    mass: float = 1
    # How hard it is pulled to its right, or to its left if negative, until it meets a ball.
    bias: float = 0
    # How much further it will go in the air, free of the cloth, the holes and other balls.
    aloft: float = 0
    speed: float = 0
    # Its heading, of length one.
    ux: float = 1
    uy: float = 0
    gone: bool = False
    path: list[Waypoint] = field(default_factory=list)
    # How it is drawn: in its side's colour, or as "jack".
    colour: str = ""

    @property
    def place(self) -> Place | None:
        """Where it lies, in whole millimetres. Rounding down cannot carry it through the Port."""
        return None if self.gone else (floor(self.x + TRIFLE), floor(self.y + TRIFLE))

    def push(self, vx: float, vy: float) -> None:
        """Add to its velocity."""
        vx, vy = self.ux * self.speed + vx, self.uy * self.speed + vy
        self.speed = size(vx, vy)
        if self.speed:
            self.ux, self.uy = vx / self.speed, vy / self.speed

    def reach(self, x: float, y: float, within: float) -> float:
        """How far along its line it first comes so near a point, if it ever does."""
        dx, dy = x - self.x, y - self.y
        along = dx * self.ux + dy * self.uy
        if along < TRIFLE:
            return inf
        inside = within * within - (dx * dx + dy * dy - along * along)
        return max(0, along - sqrt(inside)) if inside > 0 else inf


Obstacle: TypeAlias = Ball | Post | Literal["side", "end", "hole", "land", "rest", "turn"] | None


class Run:
    """Everything that follows from setting one ball going. The balls are moved in place."""

    def __init__(self, ground: Ground, balls: list[Ball], *, traced: bool = False) -> None:
        self.ground = ground
        self.balls = balls
        self.happenings: list[Happening] = []
        self.time = 0.0
        self._posts = ground.posts
        self._next_turn = TURN_EVERY / 2
        running = [ball for ball in balls if ball.speed]
        if traced:
            self._trace(running)
        while running:
            wait, ball, obstacle = self._next_meeting(running)
            self.time += wait
            for runner in running:
                self._advance(runner, wait)
            self._meet(ball, obstacle)
            ran, running = running, [ball for ball in balls if ball.speed]
            if traced:
                self._trace(ran + [ball for ball in running if ball not in ran])

    def happened(self, kind: Kind, ball: str | None = None, met: str | None = None) -> bool:
        return any(
            h.kind == kind and ball in (None, h.ball) and met in (None, h.met)
            for h in self.happenings
        )

    def place_of(self, happening: Happening) -> Point:
        """Where its ball was, in a run that is traced."""
        ball = next(ball for ball in self.balls if ball.name == happening.ball)
        return next((p.x, p.y) for p in reversed(ball.path) if p.time <= happening.time)

    def _trace(self, balls: list[Ball]) -> None:
        for ball in balls:
            ball.path.append(Waypoint(self.time, ball.x, ball.y, ball.speed))

    def _note(self, kind: Kind, ball: Ball, met: str = "") -> None:
        self.happenings.append(Happening(self.time, kind, ball.name, met))

    def _next_meeting(self, running: list[Ball]) -> tuple[float, Ball, Obstacle]:
        soonest: tuple[float, Ball, Obstacle] = (inf, running[0], None)
        for ball in running:
            distance, obstacle = self._ahead(ball)
            left = ball.speed * ball.speed - (0 if ball.aloft else 2 * self.ground.drag * distance)
            wait = 2 * distance / (ball.speed + sqrt(max(0, left)))
            if ball.bias and self._next_turn - self.time < wait:
                wait, obstacle = max(0, self._next_turn - self.time), "turn"
            if wait < soonest[0]:
                soonest = wait, ball, obstacle
        for ball, other in combinations(running, 2):
            wait = self._clear_for(ball, other)
            if wait < soonest[0]:
                soonest = wait, ball, None if wait else other
        return soonest

    def _ahead(self, ball: Ball) -> tuple[float, Obstacle]:
        """The first still thing in a ball's line, and how far off it is."""
        ground = self.ground
        margin = ball.radius if ground.ledged else 0
        ahead: list[tuple[float, Obstacle]] = [
            (ball.aloft, "land")
            if ball.aloft
            else (ball.speed * ball.speed / (2 * ground.drag), "rest"),
            (_to_edge(ball.x, ball.ux, margin, ground.length - margin), "end"),
            (_to_edge(ball.y, ball.uy, margin, ground.width - margin), "side"),
        ]
        for post in self._posts:
            ahead.append((ball.reach(post.x, post.y, ball.radius + post.radius), post))
        if not ball.aloft:
            for other in self.balls:
                if not (other.speed or other.gone):
                    ahead.append((ball.reach(other.x, other.y, ball.radius + other.radius), other))
            if ground.holes:
                nearest = min([ball.reach(x, y, ground.hole_radius) for x, y in ground.holes])
                ahead.append((nearest, "hole"))
        return min(ahead, key=itemgetter(0))

    def _clear_for(self, ball: Ball, other: Ball) -> float:
        """A time for which two running balls surely stay apart; none if they are meeting now."""
        nx, ny, distance = _line(ball, other.x, other.y)
        toward, away = ball.ux * nx + ball.uy * ny, other.ux * nx + other.uy * ny
        closing = ball.speed * toward - other.speed * away
        gap = distance - ball.radius - other.radius
        if gap <= 0 and closing > TRIFLE:
            return 0
        # They are at least as far apart as they are along this line, where the gap is a quadratic.
        gap = max(0, gap) + GIVE
        root = closing * closing + 2 * self.ground.drag * (away - toward) * gap
        rate = closing + sqrt(root) if root >= 0 else 0
        return 2 * gap / rate if rate > 0 else inf

    def _advance(self, ball: Ball, wait: float) -> None:
        speed = ball.speed if ball.aloft else max(0, ball.speed - self.ground.drag * wait)
        distance = (ball.speed + speed) * wait / 2
        x, y = ball.x, ball.y
        ball.x, ball.y, ball.speed = x + ball.ux * distance, y + ball.uy * distance, speed
        if ball.aloft:
            ball.aloft = max(TRIFLE, ball.aloft - distance)
        if self.ground.port:
            left, right = self.ground.port
            line = left.x - TRIFLE
            if (x < line) != (ball.x < line):
                crossed_at = y + ball.uy * (line - x) / ball.ux
                if left.y < crossed_at < right.y and left in self._posts:
                    self._note("up" if ball.ux > 0 else "down", ball)

    def _meet(self, ball: Ball, obstacle: Obstacle) -> None:
        match obstacle:
            case "turn":
                turn = ball.bias * TURN_EVERY / max(ball.speed, TIGHTEST_AT)
                ux, uy = ball.ux - turn * ball.uy, ball.uy + turn * ball.ux
                length = size(ux, uy)
                ball.ux, ball.uy = ux / length, uy / length
                self._next_turn += TURN_EVERY
            case "rest":
                ball.speed = 0
            case "side" | "end":
                self._meet_edge(ball, at_end=obstacle == "end")
            case "hole":
                self._remove(ball, "hole")
            case "land":
                self._land(ball)
            case Post():
                self._meet_post(ball, obstacle)
            case Ball():
                self._meet_ball(ball, obstacle)

    def _remove(self, ball: Ball, kind: Kind) -> None:
        ball.speed, ball.gone = 0, True
        self._note(kind, ball)

    def _land(self, ball: Ball) -> None:
        """A ball that would come down on another rides over it."""
        for other in self.balls:
            gap = size(other.x - ball.x, other.y - ball.y) - ball.radius - other.radius
            if other is not ball and gap < 0:
                ball.aloft = ball.radius
                return
        ball.aloft = 0
        self._note("land", ball)

    def _meet_edge(self, ball: Ball, *, at_end: bool) -> None:
        closing = ball.speed * (ball.ux if at_end else ball.uy)
        if ball.aloft or not self.ground.ledged or abs(closing) > LEDGE_HOLDS:
            self._remove(ball, "off")
        elif at_end:
            self._note("far end" if closing > 0 else "near end", ball)
            ball.push(-(1 + LEDGE_BOUNCE) * closing, 0)
        else:
            self._note("side", ball)
            ball.push(0, -(1 + LEDGE_BOUNCE) * closing)

    def _meet_post(self, ball: Ball, post: Post) -> None:
        nx, ny, _ = _line(ball, post.x, post.y)
        closing = ball.speed * (ball.ux * nx + ball.uy * ny)
        if closing > post.stands:
            self._note("fell", ball, post.name)
            self._posts = [other for other in self._posts if other.name != post.name]
        else:
            self._note("touch", ball, post.name)
            ball.push(-(1 + POST_BOUNCE) * closing * nx, -(1 + POST_BOUNCE) * closing * ny)

    def _meet_ball(self, ball: Ball, other: Ball) -> None:
        nx, ny, _ = _line(ball, other.x, other.y)
        closing = ball.speed * (ball.ux * nx + ball.uy * ny)
        closing -= other.speed * (other.ux * nx + other.uy * ny)
        change = (1 + self.ground.bounce) * closing / (ball.mass + other.mass)
        ball.push(-change * other.mass * nx, -change * other.mass * ny)
        other.push(change * ball.mass * nx, change * ball.mass * ny)
        ball.bias = other.bias = 0
        self._note("ball", ball, other.name)


def _line(ball: Ball, x: float, y: float) -> tuple[float, float, float]:
    """The heading from a ball to a point, and the distance."""
    distance = size(x - ball.x, y - ball.y)
    return (x - ball.x) / distance, (y - ball.y) / distance, distance


def _to_edge(at: float, heading: float, low: float, high: float) -> float:
    return max(0, ((high if heading > 0 else low) - at) / heading) if heading else inf
