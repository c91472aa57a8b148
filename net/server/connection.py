"""One client, as the server sees it: held to the limits, and passed on to the door and then to its room."""

import logging
from typing import Any

from net.failures import Cause
from net.limits import LONGEST_SILENCE, Allowance
from net.messages import Goodbye, Hello, Ping, Pong, Reply, Request
from net.server import requests
from net.wire import REQUESTS, Framed, MalformedError, VersionError, frame
lazy from net.server.room import Room
lazy from net.server.server import Server

log = logging.getLogger(__name__)

TIME_TO_READ_GOODBYE = 2.0


class Connection(Framed[Request]):
    def __init__(self, server: Server, address: str) -> None:
        super().__init__(REQUESTS)
        self.address = address
        self.name = self.token = ""  # From its hello.
        self.room: Room | None = None
        self.last_heard: float = server.reactor.seconds()
        self.chat_allowance = Allowance(server.limits.chat)
        self._server = server
        self._allowance = Allowance(server.limits.messages)
        self._unread: int | None = None  # Bytes written since the transport's buffer filled.
        self._abort: Any = None

    def send(self, message: Reply) -> None:
        self.send_frame(frame(message))

    def send_frame(self, data: bytes) -> None:
        self._server.ledger.once_saved(self._write, data)

    def dismiss(self, cause: Cause | None) -> None:
        """Hang up, giving the cause unless the client asked to leave."""
        if self.closed:
            return
        self.closed = True
        if cause:
            log.info("dropped %s: %s", self.address, cause)
            self.transport.write(frame(Goodbye(cause)))
        self.transport.unregisterProducer()
        self._abort = self._server.reactor.callLater(TIME_TO_READ_GOODBYE, self.transport.abortConnection)
        self.transport.loseConnection()
        self._leave_room()

    def check_pulse(self, now: float) -> None:
        if not self.token and now - self.last_heard >= self._server.limits.time_to_say_hello:
            self.dismiss(Cause.NO_HELLO)
        elif now - self.last_heard >= LONGEST_SILENCE:
            self.dismiss(Cause.SILENT)

    def heard(self, message: Request) -> None:
        self.last_heard = self._server.reactor.seconds()
        if not self._allowance.spend(self.last_heard):
            self.dismiss(Cause.TOO_FAST)
        elif isinstance(message, Hello) and not self.token:
            self.name, self.token = message.name, message.token
            self._server.door.greet(self, message)
        elif isinstance(message, Hello) or self.room is None:
            self.dismiss(Cause.MALFORMED)
        elif isinstance(message, Ping):
            self.send(Pong())
        else:
            requests.hear(self.room, self, message)

    def misheard(self, error: MalformedError | None) -> None:
        if error is None:
            self.dismiss(Cause.TOO_LARGE)
        else:
            self.dismiss(Cause.VERSION if isinstance(error, VersionError) else Cause.MALFORMED)

    def connectionMade(self) -> None:
        super().connectionMade()
        self.transport.registerProducer(self, True)
        self._server.connected(self)

    def connectionLost(self, reason: object = None) -> None:
        self.closed = True
        if self._abort and self._abort.active():
            self._abort.cancel()
        self._leave_room()
        self._server.disconnected(self)

    # The transport calls these three as its buffer fills and drains.

    def pauseProducing(self) -> None:
        self._unread = self._unread or 0

    def resumeProducing(self) -> None:
        self._unread = None

    def stopProducing(self) -> None:
        self.closed = True

    def _write(self, data: bytes) -> None:
        if self.closed:
            return
        self.transport.write(data)
        if self._unread is not None:
            self._unread += len(data)
            if self._unread > self._server.limits.unread_bytes:
                # Not at once, since its room is in the middle of telling everyone something.
                self._server.reactor.callLater(0, self.dismiss, Cause.NOT_READING)

    def _leave_room(self) -> None:
        room, self.room = self.room, None
        if room:
            room.part(self)
