"""Messages as bytes: a four-byte length, then one msgpack map."""

from typing import Any

import msgpack
import msgspec
from twisted.internet.interfaces import ITCPTransport
from twisted.protocols.basic import Int32StringReceiver

from net.limits import LARGEST_DATAGRAM, LARGEST_REPLY, LARGEST_REQUEST
from net.messages import VERSION, Here, Message, Reply, Request, Seek


class MalformedError(ValueError):
    """Bytes are not a message that we expect."""


class VersionError(MalformedError):
    def __init__(self, theirs: int) -> None:
        super().__init__(
            f"the other side speaks version {theirs} of the protocol, and this one version {VERSION}"
        )


class Dialect[M]:
    """The messages that one kind of peer may send."""

    def __init__(self, messages: Any, largest: int, *, versioned: bool = True) -> None:
        self.largest = largest
        self._versioned = versioned
        # msgspec studies a bare union anew on every call, but a struct's field only once.
        self._holder: Any = msgspec.defstruct("Holder", [("message", messages)], array_like=True)

    def decode(self, data: bytes) -> M:
        try:
            # Unlike msgspec's decoder, msgpack's refuses deep nesting without recursing.
            plain = msgpack.unpackb(data, max_ext_len=0)
            # Before anything else, since another version may have other fields.
            if self._versioned and type(plain) is dict:
                version = plain.get("version", VERSION)
                if version != VERSION and type(version) is int:
                    raise VersionError(version)
            message: M = msgspec.convert((plain,), self._holder).message
        except VersionError:
            raise
        except ValueError as error:
            raise MalformedError(str(error)) from error
        return message


REQUESTS: Dialect[Request] = Dialect(Request, LARGEST_REQUEST)
REPLIES: Dialect[Reply] = Dialect(Reply, LARGEST_REPLY)
DATAGRAMS: Dialect[Seek | Here] = Dialect(Seek | Here, LARGEST_DATAGRAM, versioned=False)

encode = msgspec.msgpack.Encoder().encode


def frame(message: Message, largest: int = LARGEST_REPLY) -> bytes:
    body = encode(message)
    if len(body) > largest:
        raise ValueError(f"a {type(message).__name__} of {len(body)} bytes is too large to send")
    return len(body).to_bytes(4) + body


class Framed[M](Int32StringReceiver):
    """One end of a connection, which hears whole, valid messages until it is closed."""

    transport: Any

    def __init__(self, dialect: Dialect[M]) -> None:
        self.MAX_LENGTH = dialect.largest
        self._dialect = dialect
        self.closed = False  # Twisted goes on delivering frames that it has already buffered.

    def heard(self, message: M) -> None:
        raise NotImplementedError

    def misheard(self, error: MalformedError | None) -> None:
        """The peer sent something that is no message, or with None, too large a frame."""
        raise NotImplementedError

    def connectionMade(self) -> None:
        if ITCPTransport.providedBy(self.transport):
            self.transport.setTcpNoDelay(True)

    def dataReceived(self, data: bytes) -> None:
        if not self.closed:
            super().dataReceived(data)  # type: ignore[no-untyped-call]

    def stringReceived(self, string: bytes) -> None:
        if self.closed:
            return
        try:
            message = self._dialect.decode(string)
        except MalformedError as error:
            self.misheard(error)
        else:
            self.heard(message)

    def lengthLimitExceeded(self, length: int) -> None:
        if not self.closed:
            self.misheard(None)
