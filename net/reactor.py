"""Twisted's reactor, in a thread of its own that starts on first use.

The window must have the main thread, and dragging it can block that thread for as long as the mouse is held.
"""

import atexit
from collections.abc import Callable
from functools import cache
from threading import Thread
from typing import Any

from twisted.internet.threads import blockingCallFromThread

# Twisted declares its reactors and transports with zope.interface, which mypy cannot follow.
type Reactor = Any

LAST_WORDS = 0.1  # Seconds at exit, for a goodbye to leave its buffer.


@cache
def running_reactor() -> Reactor:
    from twisted.internet import reactor as default

    reactor: Reactor = default
    thread = Thread(target=reactor.run, kwargs={"installSignalHandlers": False}, name="network", daemon=True)
    thread.start()

    @atexit.register
    def stop() -> None:
        reactor.callFromThread(reactor.callLater, LAST_WORDS, reactor.stop)
        thread.join(1)

    return reactor


def in_reactor[T](function: Callable[[], T]) -> T:
    """Call `function` on the reactor's thread, and wait for what it returns or raises."""
    return blockingCallFromThread(running_reactor(), function)
