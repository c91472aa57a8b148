"""The adventure's one source of chance."""

from hashlib import blake2b

from msgspec import Struct


class Dice(Struct):
    """A 64-bit linear congruential generator, of which only the high bits are used.

    Tapes need the same stream from every Python, which `random` does not promise for its shuffles and
    ranges. A state of one integer is also cheap to copy and to save.
    """

    state: int

    @classmethod
    def seeded(cls, seed: int) -> Dice:
        # Hashed, so that neighbouring seeds give unrelated games.
        return cls(int.from_bytes(blake2b(str(seed).encode(), digest_size=8).digest()))

    def below(self, limit: int) -> int:
        self.state = state = (self.state * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
        return (state >> 32) * limit >> 32

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def one_in(self, odds: int) -> bool:
        return self.below(odds) == 0

    def choice[T](self, options: list[T]) -> T:
        return options[self.below(len(options))]

    def draw[T](self, pool: list[T], count: int) -> list[T]:
        """Take `count` items out of `pool`, or all if it has fewer. Each costs one roll: none is retried."""
        drawn = []
        for _ in range(min(count, len(pool))):
            index = self.below(len(pool))
            drawn.append(pool[index])
            pool[index] = pool[-1]
            pool.pop()
        return drawn
