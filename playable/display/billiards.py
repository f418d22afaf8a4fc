"""Showing Billiards."""

from playable.display.common.port_and_king import at_port_and_king

SHOWING = at_port_and_king(
    {"hazard": "Pocketed", "king-him": "The King is down", "touch-and-hazard": "Touch and pocket"},
)
