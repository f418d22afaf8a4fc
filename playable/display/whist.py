"""Showing Whist."""

from playable.display.common.partners import REASONS, STAGES, honours, speak_odd_tricks, worth
from playable.display.common.tricks import with_tricks
from playable.display.showing import Showing

SHOWING = with_tricks(
    Showing(
        stages=STAGES,
        speak=speak_odd_tricks,
        reasons=REASONS,
        named=lambda outlook: honours(outlook) if outlook.readings["honours"] == "long" else {},
        worth=worth,
    )
)
