from pathlib import Path

from citadel.records import read_record
from client.records import archive

SAMPLE = Path(__file__).parents[2] / "citadel" / "version-1.match"

# Good overlooks a bolt at Canuk, on a floor where the Wall has just been set.
SHORT = read_record(
    b"""citadel match 1
    date: 2030-01-02 03:04
    good: Ann
    evil: Squire
    evil level: 3
    seat: good
    board: great
    start: great 58g1x58e 39g1x8g8e1x39e ggee Wb1,Pk1,Cb9,Tk9 - - ready:10 - e 5 0
    assisted: no
    result: evil resignation 130
    5. set-h7
    6. k1-k2 b9*S
    """
)


def kept():
    return [archive.load(path) for path in archive.summaries()]
