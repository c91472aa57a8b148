import pytest


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch, home):
    """No discovery, a free port, and no waiting for animations."""
    monkeypatch.setenv("CITADEL_NETWORK", "loopback")
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(
        "[general]\nanimation_speed = 8\nreduced_motion = true\n[duel]\nwarn_of_bolts = false\n[lan]\nport = 0\n"
    )
