"""Whist has no decision but which card to play."""

from playable.opponents.tricks import advise_trick as advise

__all__ = ["advise"]
