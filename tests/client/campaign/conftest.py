import pytest

from client import library
from tests.client.dungeon.staging import episode_of, written
from tests.kroz.drawing import level


@pytest.fixture
def short_campaign(monkeypatch, tmp_path):
    """Two steps to the right on each of two levels."""
    episode = episode_of(level("P+L"), level("P+A", palette="forges"), title="Short Way Down")
    monkeypatch.setattr(library, "CAMPAIGN_PATH", written(episode, tmp_path / "campaign.xml"))
