"""How much a peer may ask of us. Each limit is well above what play needs, and docs/protocol.md lists them."""

import sys
from dataclasses import dataclass

LARGEST_REQUEST = 4096  # Bytes in a frame from a client.
LARGEST_REPLY = 65536  # Bytes in a frame from a server.
LARGEST_DATAGRAM = 512

# Beyond Linux, Twisted uses select(), and on Windows that fails for good when given over 512 sockets.
MOST_CONNECTIONS = 4096 if sys.platform == "linux" else 400
BEING_TURNED_AWAY = 100  # Connections past the limit that are told so. Any more are only closed.

PING_EVERY = 2.0
LONGEST_SILENCE = 10.0
TIME_TO_CONNECT = 4.0  # From dialling to the server's first answer.


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    """A server's limits. Times are in seconds."""

    connections: int = MOST_CONNECTIONS
    connections_per_address: int = 64
    matches: int = 2000
    watchers: int = 32  # Of one match.
    unread_bytes: int = 256 * 1024  # Beyond what the system and Twisted buffer.
    time_to_say_hello: float = 5.0
    messages: Rate = Rate(200, 20)
    chat: Rate = Rate(10, 0.5)
    guesses: Rate = Rate(5, 0.2)  # Wrong codes and passwords from one address.
    all_guesses: Rate = Rate(60, 1)  # The same from everyone, since one machine can have many addresses.
    new_matches: Rate = Rate(30, 0.5)  # From one address. On a neutral server an unknown code is a guess too.
    seat_kept_for: float = 30.0  # After a link drops, before a newcomer may even ask for the seat.
    idle_match_kept_for: float = 3600.0  # An empty lobby, or a finished game.
    game_kept_for: float = 30 * 24 * 3600.0


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._spent = 0.0
        self._when = 0.0

    def spent(self, now: float) -> float:
        return max(self._spent - max(now - self._when, 0) * self._rate.per_second, 0)

    def is_used_up(self, now: float) -> bool:
        return self.spent(now) + 1 > self._rate.burst

    def spend(self, now: float) -> bool:
        """Take one, if there is one left."""
        spent = self.spent(now) + 1
        if spent > self._rate.burst:
            return False
        self._spent, self._when = spent, now
        return True
