"""Whist has no decision but which card to play."""

from playable.opponents.partners import advise_card as advise

__all__ = ["advise"]
