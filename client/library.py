"""The episodes that a player has: the campaign, those in their episode folder, and any file that they name."""

from dataclasses import dataclass
from pathlib import Path

import assets
from client import storage
from kroz.episode import Episode
from kroz.formats.drawing import read_grid
from kroz.formats.files import FormatError, decode, printable, read_bytes
from kroz.formats.reader import read_episode

CAMPAIGN = "campaign"
CAMPAIGN_PATH = Path(assets.__file__).parent / "episodes" / f"{CAMPAIGN}.xml"


@dataclass(frozen=True)
class Listing:
    """A line of the episode list. A file that will not open is listed too, with its fault."""

    name: str
    path: Path
    episode: Episode | None
    fault: str = ""

    @property
    def title(self) -> str:
        return (self.episode.title if self.episode else "") or self.name


def folder() -> Path:
    """Where imported episodes go, and where a player can put a friend's."""
    return storage.home() / "episodes"


def _installed() -> list[Path]:
    paths = [CAMPAIGN_PATH, *sorted(folder().glob("*.[xX][mM][lL]"), key=lambda path: path.name.casefold())]
    return [path for path in paths if path.is_file()]


def listings() -> list[Listing]:
    """The campaign, and then the player's episodes by name."""
    return [_listing(path) for path in _installed()]


def _listing(path: Path) -> Listing:
    try:
        return Listing(printable(path.stem), path, load(path))
    except FormatError as error:
        return Listing(printable(path.stem), path, None, str(error))


def locate(episode: str | Path) -> Path:
    """The file that a player means: `campaign`, a path, or the name of an episode in their folder."""
    if episode == CAMPAIGN:
        return CAMPAIGN_PATH
    path = Path(episode)
    if path.exists() and not path.is_dir():
        return path
    installed = _installed()
    for candidate in installed:
        if str(episode).casefold() in (candidate.stem.casefold(), candidate.name.casefold()):
            return candidate
    if path.is_dir():
        raise FormatError("This is a folder, not an episode.", file=str(episode))
    names = ", ".join(candidate.stem for candidate in installed) or "none"
    raise FormatError(f"There is no such file or episode. Installed episodes: {names}.", file=str(episode))


def load(episode: str | Path) -> Episode:
    """An episode file, or a bare text grid as an episode of one level. Raises FormatError."""
    path = Path(episode)
    try:
        path = locate(episode)
        data = read_bytes(path)
        return read_episode(data) if is_episode_file(path, data) else read_grid(data, printable(path.stem))
    except OSError as error:
        raise FormatError(f"{error.strerror}.", file=str(path)) from error
    except FormatError as error:
        raise error.within(file=str(path)) from None


def is_episode_file(path: Path, data: bytes) -> bool:
    """As against a bare grid, which may start with `<` too."""
    return path.suffix.lower() == ".xml" or "</episode>" in decode(data).lower()
