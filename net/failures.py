"""Each way that a connection can fail or end, with what to tell the player and what they can do next."""

from enum import StrEnum, auto


class Cause(StrEnum):
    # A server gives these in a `goodbye`.
    VERSION = auto()
    WRONG_CODE = auto()
    WRONG_PASSWORD = auto()
    TOO_MANY_GUESSES = auto()
    MATCH_FULL = auto()
    SIDE_TAKEN = auto()
    GALLERY_FULL = auto()
    SERVER_FULL = auto()
    DECLINED = auto()
    NO_PEEKING = auto()
    SEAT_GONE = auto()
    DISPLACED = auto()
    CLOSED = auto()
    MALFORMED = auto()
    TOO_LARGE = auto()
    TOO_FAST = auto()
    NOT_READING = auto()
    NO_HELLO = auto()
    SILENT = auto()
    CANNOT_SAVE = auto()
    # These are found on this side of the wire.
    BAD_ADDRESS = auto()
    UNKNOWN_HOST = auto()
    REFUSED = auto()
    UNREACHABLE = auto()
    TIMEOUT = auto()
    LINK_LOST = auto()
    NOT_CITADEL = auto()
    OTHER_RULES = auto()
    CONFINED = auto()
    PORT_IN_USE = auto()
    CANNOT_LISTEN = auto()


_WORDS = {
    Cause.VERSION: ("The two games do not match: {}.", "Upgrade the older one."),
    Cause.WRONG_CODE: (
        "No match there has that code.",
        "Check it on the host's screen. Playing and watching have different codes.",
    ),
    Cause.WRONG_PASSWORD: ("That server needs its password.", "Ask whoever runs it, and give it exactly."),
    Cause.TOO_MANY_GUESSES: ("Too many codes or passwords were tried.", "Wait ten seconds, then try again."),
    Cause.MATCH_FULL: ("That match already has two players.", "Ask them for the code to watch."),
    Cause.SIDE_TAKEN: ("The other player has that side.", "Ask for the other side, or for none."),
    Cause.GALLERY_FULL: ("That match has no room for another spectator.", "Try again when one has left."),
    Cause.SERVER_FULL: ("The server has no room.", "Try again later, or host a match yourself."),
    Cause.DECLINED: ("The remaining player did not give you the seat.", "Ask them for the code to watch."),
    Cause.NO_PEEKING: (
        "While the Wall is hidden, Evil's seat cannot be taken from Good's computer.",
        "Join from another computer.",
    ),
    Cause.SEAT_GONE: ("That match has closed, or your seat was given away.", "Join again with a code."),
    Cause.DISPLACED: ("Your seat was resumed in another window.", "Play on in that one."),
    Cause.CLOSED: ("The host closed the match.", "Join another, or host one yourself."),
    Cause.MALFORMED: ("The server could not read a message.", "Check that both run the same release."),
    Cause.TOO_LARGE: ("A message was larger than the server allows.", "Send less at a time."),
    Cause.TOO_FAST: ("Messages were sent faster than the server allows.", "Wait a moment, then rejoin."),
    Cause.NOT_READING: ("This computer fell too far behind the server.", "Check the network, then rejoin."),
    Cause.NO_HELLO: ("The server waited too long to be greeted.", "Try again."),
    Cause.SILENT: ("The server stopped hearing from this computer.", "Check the network, then rejoin."),
    Cause.CANNOT_SAVE: ("The server cannot save the match.", "Its owner should check its disk."),
    Cause.BAD_ADDRESS: (
        "{} is not an address.",
        "Give a name or a number, like attic.local, 192.168.1.20:24817 or [fd00::20]:24817.",
    ),
    Cause.UNKNOWN_HOST: ("No computer is called {}.", "Check the spelling, or use a number from the host's screen."),
    Cause.REFUSED: ("{} refused the connection.", "Check that the match is open, and that the port is right."),
    Cause.UNREACHABLE: ("There is no route to {}.", "Check that both computers are on the same network."),
    Cause.TIMEOUT: ("{} did not answer in time.", "Check the address, and the firewall on the host."),
    Cause.LINK_LOST: ("The link to {} was lost.", "Check the network, then try again."),
    Cause.NOT_CITADEL: ("What answered at {} is not a Citadel server.", "Check the address and the port."),
    Cause.OTHER_RULES: ("The server plays by different rules.", "Check that both run the same release."),
    Cause.CONFINED: ("{} is not a loopback address.", "Unset CITADEL_NETWORK to use the network."),
    Cause.PORT_IN_USE: ("Port {} is already in use.", "Close the program that has it, or choose another port."),
    Cause.CANNOT_LISTEN: ("Could not listen on {}.", "Choose another address or port."),
}  # fmt: skip


class NetworkError(Exception):
    def __init__(self, cause: Cause, subject: object = "") -> None:
        problem, self.next_step = _WORDS[cause]
        self.cause = cause
        self.problem = problem.format(subject)
        super().__init__(f"{self.problem} {self.next_step}")
