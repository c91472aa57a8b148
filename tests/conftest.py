import pytest
from hypothesis import settings

# Seeded, and with no deadline, so that a test gives the same answer on every run and every machine.
settings.register_profile("citadel", derandomize=True, deadline=None, database=None)
settings.load_profile("citadel")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a home folder of its own, and never sees the player's saves."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CITADEL_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test, and no game that a test starts, can reach beyond this machine."""
    monkeypatch.setenv("CITADEL_NETWORK", "loopback")
