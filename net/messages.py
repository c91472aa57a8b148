"""Everything that crosses the wire. docs/protocol.md tells the same in prose: change both, and `VERSION`."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from citadel.boards import BOARDS, DEFAULT_BOARD
from citadel.outcomes import Outcome
from citadel.pieces import Side
from net.failures import Cause
from net.text import LONGEST_CODE, LONGEST_LINE, LONGEST_NAME, LONGEST_PASSWORD, plain

VERSION = 1

type Count = Annotated[int, Meta(ge=0, lt=2**31)]
type Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
type Line = Annotated[str, Meta(max_length=LONGEST_LINE)]
type Code = Annotated[str, Meta(max_length=LONGEST_CODE)]
type Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
type Notation = Annotated[str, Meta(max_length=64, pattern=r"\A[!-~]+\Z")]

MOST_OLD_TOKENS = 4


class Part(Struct, forbid_unknown_fields=True):
    """A map inside a message."""


class Message(Part, tag=str.lower):
    """A map whose `type` is the name of its class, in lower case."""


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    board: Code = DEFAULT_BOARD.name
    host_side: Side = Side.GOOD
    minutes: Annotated[int, Meta(ge=0, le=600)] = 0  # For each side. With 0 there is no clock.
    increment: Annotated[int, Meta(ge=0, le=600)] = 0  # Seconds added after each move.

    def __post_init__(self) -> None:
        if self.board not in BOARDS:
            raise ValueError("there is no such board")


class Presence(StrEnum):
    EMPTY = auto()
    HERE = auto()
    AWAY = auto()  # The link has dropped.
    LEFT = auto()
    COMPUTER = auto()


class Occupant(Part):
    name: Name
    presence: Presence
    ready: bool

    def __post_init__(self) -> None:
        self.name = plain(self.name)


class Topic(StrEnum):
    DRAW = auto()
    TAKEBACK = auto()
    REMATCH = auto()
    NEWCOMER = auto()


class Question(Part):
    number: Count
    topic: Topic
    to: Side
    name: Name  # Of whoever asks.

    def __post_init__(self) -> None:
        self.name = plain(self.name)


class Clocks(Part):
    milliseconds: tuple[Count, Count]  # Left to Good, and to Evil.
    running: Side | None


# From a client.


class Hello(Message):
    version: int
    name: Name
    code: Code
    token: Token
    password: Annotated[str, Meta(max_length=LONGEST_PASSWORD)] = ""
    side: Side | None = None
    watch: bool = False
    returning: bool = False  # Asks for the token's own seat or nothing.
    old_tokens: Annotated[tuple[Token, ...], Meta(max_length=MOST_OLD_TOKENS)] = ()  # From earlier runs.

    def __post_init__(self) -> None:
        self.name = plain(self.name) or "Guest"


class Ping(Message):
    pass


class Propose(Message):
    terms: Terms


class Ready(Message):
    terms: Terms  # So that nobody agrees to terms that they have not seen.


class Play(Message):
    epoch: Count
    ply: Count
    move: Notation


class Resign(Message):
    pass


class Offer(Message):
    topic: Topic


class Answer(Message):
    question: Count
    yes: bool


class Substitute(Message):
    """Let the computer play for an opponent who is not there."""


class Say(Message):
    text: Line

    def __post_init__(self) -> None:
        self.text = plain(self.text)


class Leave(Message):
    pass


# From a server.


class Said(Message):
    name: Name
    seat: Side | None
    text: Line

    def __post_init__(self) -> None:
        self.name, self.text = plain(self.name), plain(self.text)


class Welcome(Message):
    version: int
    token: Token  # Whichever of the hello's tokens holds the seat.
    watch_code: Code
    chat: tuple[Said, ...]  # The last lines, said before this connection was made.

    def __post_init__(self) -> None:
        self.watch_code = plain(self.watch_code)


class Waiting(Message):
    """The remaining player is being asked whether you may have the seat."""


class Pong(Message):
    pass


class Table(Message):
    """Everything about a match but its moves."""

    seat: Side | None  # None for a spectator.
    begun: bool  # If not, this is the lobby.
    terms: Terms
    players: tuple[Occupant, Occupant]
    watchers: Count
    question: Question | None
    clocks: Clocks | None
    has_computer: bool


class Game(Message):
    """The whole game so far, as the recipient may know it. Once there is an outcome, nothing is masked."""

    epoch: Count  # Rises with each takeback and each new game, so that a ply never means two things.
    seat: Side | None
    start: Annotated[str, Meta(max_length=1024)]
    records: Annotated[tuple[Notation, ...], Meta(max_length=1024)]
    outcome: Outcome | None
    assisted: bool


class Moved(Message):
    ply: Count
    record: Notation
    clocks: Clocks | None


class Declined(Message):
    """The answer to your offer was no, or was a move."""

    topic: Topic


class Objection(StrEnum):
    STALE = auto()
    NOT_YOUR_TURN = auto()
    ILLEGAL = auto()
    NOT_ALLOWED = auto()
    TOO_CHATTY = auto()


class Refused(Message):
    """A request had no effect. The connection stays open."""

    objection: Objection


class Goodbye(Message):
    cause: Cause
    version: int = VERSION


# In datagrams.


class Seek(Message):
    version: int


class Here(Message):
    """Never a code. Its fields are the same in every version, so that a mismatch can be explained."""

    version: int
    server: Token  # Drawn at random, to know one server by its several addresses.
    name: Name
    port: Annotated[int, Meta(ge=1, le=65535)]
    neutral: bool
    locked: bool

    def __post_init__(self) -> None:
        self.name = plain(self.name)


Action = Propose | Ready | Play | Resign | Offer | Answer | Substitute | Leave
Intent = Action | Say
Request = Hello | Ping | Intent
News = Welcome | Waiting | Table | Game | Moved | Said | Declined | Refused
Reply = News | Pong | Goodbye
