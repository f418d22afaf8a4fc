"""Showing Whisk."""

from dataclasses import replace

from playable.display import ruffe_and_honors as ruffe
from playable.display.common.partners import honours

SHOWING = replace(
    ruffe.SHOWING,
    omitted=lambda view: () if view["readings"]["deuces"] == "in-ruff" else ("Exchange",),
    named=lambda outlook: honours(outlook) if outlook.readings["whisk-honours"] == "cotton" else {},
)
