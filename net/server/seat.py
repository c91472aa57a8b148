"""One of a room's two seats, and whoever is in it."""

from dataclasses import dataclass
from hashlib import sha256

from citadel.player import Player
from net.messages import Occupant, Presence
from net.server.connection import Connection
from net.server.ledger import Holder


def key_of(token: str) -> str:
    """Only this is kept, so a look at the server's journal gives nobody a seat."""
    return sha256(token.encode()).hexdigest()


@dataclass(eq=False)
class Seat:
    holder: Holder
    away_since: float
    peer: Connection | None = None
    computer: Player | None = None  # Made when it is first asked to move.
    ready: bool = False

    @property
    def presence(self) -> Presence:
        if self.peer:
            return Presence.HERE
        if self.holder.computer:
            return Presence.COMPUTER
        if not self.holder.key:
            return Presence.EMPTY
        return Presence.LEFT if self.holder.left else Presence.AWAY

    @property
    def is_attended(self) -> bool:
        return self.peer is not None or self.holder.computer

    @property
    def occupant(self) -> Occupant:
        return Occupant(
            "The computer" if self.holder.computer else self.holder.name, self.presence, self.ready
        )

    def dismiss_computer(self) -> None:
        if self.computer:
            self.computer.cancel()
        self.computer = None
