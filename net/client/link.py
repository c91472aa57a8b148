"""A connection to a server that mends itself. It runs on the reactor's thread, and knows nothing of the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace
from twisted.internet import error as errors
from twisted.internet.endpoints import HostnameEndpoint, connectProtocol
from twisted.python.failure import Failure

from net.addresses import Address, confined, is_loopback
from net.failures import Cause, NetworkError
from net.limits import LARGEST_REQUEST, LONGEST_SILENCE, PING_EVERY, TIME_TO_CONNECT
from net.messages import Goodbye, Hello, Leave, News, Ping, Pong, Reply, Request, Waiting, Welcome
from net.reactor import Reactor
from net.wire import REPLIES, Framed, MalformedError, VersionError, frame

REDIAL_AFTER = (0.1, 0.5, 1.0, 2.0)  # The last is repeated.
FIRST_TRIES = 3  # For a link that is made and then cut before the welcome.

# A seat outlasts these, so they are worth another try.
PASSING = {
    Cause.UNKNOWN_HOST,
    Cause.REFUSED,
    Cause.UNREACHABLE,
    Cause.TIMEOUT,
    Cause.LINK_LOST,
    Cause.SERVER_FULL,
    Cause.TOO_MANY_GUESSES,
    Cause.TOO_FAST,
    Cause.NOT_READING,
    Cause.NO_HELLO,
    Cause.SILENT,
    Cause.CANNOT_SAVE,
}


@dataclass(frozen=True)
class Dropped:
    error: NetworkError
    for_good: bool


class Link:
    """Passes on all that it hears. After each new `Welcome` the server tells everything again."""

    def __init__(
        self,
        reactor: Reactor,
        address: Address,
        hello: Hello,
        deliver: Callable[[News | Dropped], None],
        endpoint: Any = None,
    ) -> None:
        self._reactor, self._address, self._hello, self._deliver = reactor, address, hello, deliver
        self._endpoint = endpoint
        self._call: _Call | None = None
        self._dialling: Any = None
        self._deadline: Any = None  # When to give up on this call, or to make the next.
        self._pulse: Any = None
        self._welcomed = False
        self._failures = 0

    def dial(self) -> None:
        address = self._address
        if confined() and not is_loopback(address.host):
            self._deliver(Dropped(NetworkError(Cause.CONFINED, address.host), for_good=True))
            return
        self._call = call = _Call(self)
        self._deadline = self._reactor.callLater(TIME_TO_CONNECT, self.failed, call, Cause.TIMEOUT)
        endpoint = self._endpoint or HostnameEndpoint(self._reactor, address.host, address.port)
        self._dialling = connectProtocol(endpoint, call)  # type: ignore[no-untyped-call]
        self._dialling.addErrback(lambda failure: self.failed(call, _cause_of(failure)))

    def send(self, request: Request) -> None:
        """Does nothing while the link is down."""
        if self._call and self._call.connected:
            self._call.transport.write(frame(request, LARGEST_REQUEST))

    def close(self, *, leave: bool) -> None:
        """Stop for good. Without `leave`, the server takes it for a dropped link."""
        if leave:
            self.send(Leave())
        self._hang_up(flush=True)

    # What a call reports.

    def connected(self) -> None:
        self.send(self._hello)

    def heard(self, call: _Call, reply: Reply) -> None:
        if isinstance(reply, Goodbye):
            self.failed(call, reply.cause)
            return
        self._deadline.reset(LONGEST_SILENCE)
        if isinstance(reply, Welcome):
            self._hello = replace(self._hello, token=reply.token, returning=True, old_tokens=())
            self._welcomed, self._failures = True, 0
        if isinstance(reply, Welcome | Waiting) and not self._pulse:
            self._pulse = self._reactor.callLater(PING_EVERY, self._ping)
        if not isinstance(reply, Pong):
            self._deliver(reply)

    def failed(self, call: _Call, cause: Cause, subject: object = None) -> None:
        if call is not self._call:
            return
        self._hang_up(flush=False)
        self._failures += 1
        again = (
            cause in PASSING if self._welcomed else cause is Cause.LINK_LOST and self._failures < FIRST_TRIES
        )
        if again:
            delay = REDIAL_AFTER[min(self._failures, len(REDIAL_AFTER)) - 1]
            self._deadline = self._reactor.callLater(delay, self.dial)
        subject = subject or (self._address.host if cause is Cause.UNKNOWN_HOST else self._address)
        self._deliver(Dropped(NetworkError(cause, subject), for_good=not again))

    def _ping(self) -> None:
        self.send(Ping())
        self._pulse = self._reactor.callLater(PING_EVERY, self._ping)

    def _hang_up(self, *, flush: bool) -> None:
        call, self._call = self._call, None
        for timer in (self._deadline, self._pulse):
            if timer and timer.active():
                timer.cancel()
        self._pulse = None
        if call is None:
            return
        call.closed = True
        if not call.connected:
            self._dialling.cancel()
        elif flush:
            call.transport.loseConnection()
        else:
            call.transport.abortConnection()


class _Call(Framed[Reply]):
    """One TCP connection of a link."""

    def __init__(self, link: Link) -> None:
        super().__init__(REPLIES)
        self._link = link

    def connectionMade(self) -> None:
        super().connectionMade()
        self._link.connected()

    def heard(self, message: Reply) -> None:
        self._link.heard(self, message)

    def misheard(self, error: MalformedError | None) -> None:
        if isinstance(error, VersionError):
            self._link.failed(self, Cause.VERSION, error)
        else:
            self._link.failed(self, Cause.NOT_CITADEL)

    def connectionLost(self, reason: object = None) -> None:
        self._link.failed(self, Cause.LINK_LOST)


def _cause_of(failure: Failure) -> Cause:
    if isinstance(failure.value, errors.ConnectionRefusedError):
        return Cause.REFUSED
    if isinstance(failure.value, errors.DNSLookupError | ValueError):
        return Cause.UNKNOWN_HOST
    return Cause.TIMEOUT if isinstance(failure.value, errors.TimeoutError) else Cause.UNREACHABLE
