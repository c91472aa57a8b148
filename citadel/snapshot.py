"""A match at rest. Importing this does not load Numba, so a list of saves need not wait for it."""

import msgspec

from citadel.outcomes import Outcome


class Snapshot(msgspec.Struct, frozen=True):
    """A match as plain data, to store or to hand to another thread. It holds the secrets."""

    start: str
    records: tuple[str, ...]
    position: str  # Lets a save outlive a change of rule that its records would not survive.
    seed: int
    assisted: bool = False
    verdict: Outcome | None = None
