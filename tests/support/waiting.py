"""Waiting for what Playwright cannot be asked to wait for."""

import pytest


def until(page, condition):
    """Playwright's own waiting would take a script's promise for a yes."""
    for _ in range(3600):
        if condition():
            return
        page.wait_for_timeout(50)
    pytest.fail("It never came true.")
