"""Showing Trucks."""

from playable.display.common.port_and_king import at_port_and_king

SHOWING = at_port_and_king(
    {
        "truck": "Pocketed",
        "pass-and-hit": "Pass and touch",
        "three": "Touch and pocket",
        "four": "All three",
    },
)
