"""Single strokes at the ball games."""

import playable
from support.playing import play


def struck(game, position, *moves, **asked):
    return play(playable.new_game(game, seed=1, position=position, **asked), *moves)


def verdict(game):
    """The rule of the last score, and the two sides' casts."""
    scored = [event.rule.partition(".")[2] for event in game.events if event.gains]
    return (scored[-1] if scored else None, *game.scores[:2])


def lying(game, side=0):
    """A ball's x, y and count of passes, at Billiards or Trucks."""
    return tuple(map(int, game.position.split(" / ")[side].split(",")))
