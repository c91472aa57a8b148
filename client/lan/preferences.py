"""LAN play's section of the settings."""

import socket
from typing import Annotated

from msgspec import Meta

from client.settings import Section, Settings
from net.addresses import DEFAULT_PORT
from net.text import LONGEST_NAME, plain


class LanPreferences(Section, frozen=True):
    section = "lan"
    name: str = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT  # To host on. 0 picks a free one.
    briefed: bool = False  # Whether Evil's briefing has been read.


def computer_name() -> str:
    return socket.gethostname().partition(".")[0][:LONGEST_NAME]


def player_name(settings: Settings, given: str = "") -> str:
    """By default the computer's name, which unlike the player's is no news to the LAN."""
    return plain(given or settings.get(LanPreferences).name)[:LONGEST_NAME] or computer_name()
