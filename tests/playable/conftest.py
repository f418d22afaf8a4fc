from random import Random

import pytest


@pytest.fixture(autouse=True)
def same_luck_every_run(request, monkeypatch):
    """A game that is given no seed takes one that follows from the test's name."""
    luck = Random(request.node.name)
    monkeypatch.setattr("playable.core.settling.SystemRandom", lambda: luck)
