import pytest

from stolik.core.actions import turn


@pytest.fixture(autouse=True)
def steps_have_keys(monkeypatch):
    """A step that falls back on its name would be missing from `tests/promises/steps.txt`."""
    monkeypatch.setattr(turn, "key_of", lambda step: step.step_key)
