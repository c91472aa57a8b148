"""Finding hosts on the LAN: a guest broadcasts a `seek` on each of its networks, and each host says `here`."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address
from typing import Any

from twisted.internet.error import CannotListenError
from twisted.internet.protocol import DatagramProtocol
from twisted.internet.task import LoopingCall

from net.addresses import DEFAULT_PORT, Address, confined, is_loopback, own_networks
from net.limits import Allowance, Rate
from net.messages import VERSION, Here, Seek
from net.reactor import Reactor, in_reactor, running_reactor
from net.wire import DATAGRAMS, MalformedError, encode

SEEK_EVERY = 1.0
FORGET_AFTER = 3.5
MOST_HOSTS = 64
ANSWERS = Rate(100, 50)


def _read(datagram: bytes) -> Seek | Here | None:
    with suppress(MalformedError):
        return DATAGRAMS.decode(datagram) if len(datagram) <= DATAGRAMS.largest else None
    return None


class Beacon(DatagramProtocol):
    """Answers seekers on this computer's own networks, and nobody further off."""

    transport: Any

    def __init__(self, reactor: Reactor, here: Here, bound_to: str | None) -> None:
        self._reactor, self._answer, self._bound_to = reactor, encode(here), bound_to
        self._allowance = Allowance(ANSWERS)

    def start(self) -> bool:
        """Whether it is now announcing. If not, a typed address still works."""
        if confined() or (self._bound_to and is_loopback(self._bound_to)):
            return False
        try:
            self._reactor.listenMulticast(DEFAULT_PORT, self, listenMultiple=True)
        except CannotListenError:
            return False
        return True

    def stop(self) -> None:
        if self.transport:
            self.transport.stopListening()

    def datagramReceived(self, datagram: bytes, addr: Any) -> None:
        if isinstance(_read(datagram), Seek) and self._allowance.spend(self._reactor.seconds()):
            served = (own for own in own_networks() if self._bound_to in (None, str(own.ip)))
            if any(IPv4Address(addr[0]) in own.network for own in served):
                with suppress(OSError):
                    self.transport.write(self._answer, addr)


@dataclass(frozen=True)
class Found:
    here: Here
    address: Address


class Seeker(DatagramProtocol):
    transport: Any

    def __init__(self, reactor: Reactor) -> None:
        self.found: tuple[Found, ...] = ()  # Replaced whole, so any thread may read it.
        self._reactor = reactor
        self._heard: dict[str, tuple[Found, float]] = {}
        self._loop = LoopingCall(self._seek)
        self._loop.clock = reactor

    def startProtocol(self) -> None:
        self.transport.setBroadcastAllowed(True)
        self._loop.start(SEEK_EVERY)

    def stopProtocol(self) -> None:
        self._loop.stop()

    def datagramReceived(self, datagram: bytes, addr: Any) -> None:
        here = _read(datagram)
        if not isinstance(here, Here):
            return
        found, known = Found(here, Address(addr[0], here.port)), self._heard.get(here.server)
        # A host answers on each network that we share. Keep to one address for as long as it works.
        if known[0].address == found.address if known else len(self._heard) < MOST_HOSTS:
            self._heard[here.server] = found, self._reactor.seconds()
            self._publish()

    def _seek(self) -> None:
        self._publish()
        # 255.255.255.255 would reach one network at most, and none without a default route.
        for target in {own.network.broadcast_address for own in own_networks()}:
            with suppress(OSError):  # An interface that is down.
                self.transport.write(encode(Seek(VERSION)), (str(target), DEFAULT_PORT))

    def _publish(self) -> None:
        since = self._reactor.seconds() - FORGET_AFTER
        self._heard = {server: entry for server, entry in self._heard.items() if entry[1] > since}
        self.found = tuple(found for found, _ in self._heard.values())


class Search:
    """Keeps a list of the hosts on the LAN until it is closed. For use from outside the reactor's thread."""

    def __init__(self) -> None:
        reactor = running_reactor()
        self._seeker = Seeker(reactor)
        self._port: Any = None
        if not confined():
            with suppress(CannotListenError):
                self._port = in_reactor(lambda: reactor.listenUDP(0, self._seeker))

    @property
    def is_on(self) -> bool:
        return self._port is not None

    @property
    def found(self) -> tuple[Found, ...]:
        return self._seeker.found

    def close(self) -> None:
        if self._port:
            in_reactor(self._port.stopListening)
            self._port = None
