"""A server's end of a socket."""

from twisted.internet import tcp


class PromptTransport(tcp.Server):
    """Sends at once whatever the socket will take, and leaves only the rest to Twisted.

    Twisted alone would first wait for the reactor's next turn, at the price of two more system calls for each
    listener. That costs about as much as refereeing the move.
    """

    _backlogged = False

    def write(self, data: bytes) -> None:
        if self.connected and not self._backlogged:
            sent = self.writeSomeData(data)
            if isinstance(sent, int):  # Otherwise the link has failed, which Twisted's own try will report.
                data = data[sent:]
        super().write(data)  # type: ignore[no-untyped-call]

    def startWriting(self) -> None:
        self._backlogged = True
        super().startWriting()  # type: ignore[no-untyped-call]

    def stopWriting(self) -> None:
        self._backlogged = False
        super().stopWriting()  # type: ignore[no-untyped-call]
