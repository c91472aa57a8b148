import pytest

# A free port, no waiting for animations, and no questions about a move.
SETTINGS = """
[general]
animation_speed = 8
reduced_motion = true
[duel]
warn_of_bolts = false
[lan]
port = 0
"""


@pytest.fixture(autouse=True)
def settings(home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(SETTINGS)
    return SETTINGS
