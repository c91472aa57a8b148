"""Finds each episode's source files in a folder or a zip of the release."""

import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO

from kroz.formats.files import FormatError
from kroz.formats.originals.editions import EDITIONS, Edition

# The whole release is 13 MB in 400 files, and the largest that we read is 60 KB.
LARGEST_ZIP = 32 * 2**20
LARGEST_SOURCE = 256 * 2**10
MOST_ENTRIES = 20_000

_Files = dict[str, Callable[[], IO[bytes]]]  # By path, in capitals and starting with a slash.


def read_release(path: Path) -> dict[str, str]:
    """The Pascal source of each episode that is there, by the episode's name. Raises FormatError."""
    if path.is_dir():
        top = path.resolve()
        files: _Files = {_key(file.as_posix()): partial(_open, file) for file in _folder(top)}
        return _sources(files, _key(top.as_posix()))
    if path.stat().st_size > LARGEST_ZIP:
        raise FormatError(
            f"The zip is larger than {LARGEST_ZIP // 2**20} MB. Unpack it and import the folder."
        )
    try:
        with zipfile.ZipFile(path) as archive:
            if len(entries := archive.infolist()) > MOST_ENTRIES:
                raise FormatError(f"The zip holds more than {MOST_ENTRIES:,} files.")
            return _sources({_key(entry.filename): partial(_unzip, archive, entry) for entry in entries}, "")
    except FormatError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise FormatError(f"The zip cannot be read: {error}.") from error


def _key(path: str) -> str:
    return "/" + path.replace("\\", "/").strip("/").upper()


def _folder(top: Path) -> Iterable[Path]:
    """The nearest files first, and only so many, so that a wrong choice such as a whole disk ends quickly."""
    return (entry for entry in islice(_breadth_first(top), MOST_ENTRIES) if entry.is_file())


def _breadth_first(top: Path) -> Iterator[Path]:
    folders = deque([top])
    while folders:
        with suppress(OSError):  # A folder that we may not read is not the one that the player means.
            for entry in folders.popleft().iterdir():
                if entry.is_dir() and not entry.is_symlink():
                    folders.append(entry)
                yield entry


def _open(file: Path) -> IO[bytes]:
    return file.open("rb")


def _unzip(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    # Python puts no bound on what the other methods unpack in one go.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or entry.flag_bits & 1:
        raise FormatError("The zip is encrypted or unusually compressed. Unpack it and import the folder.")
    return archive.open(entry)


def _sources(files: _Files, top: str) -> dict[str, str]:
    sources = {}
    for edition in EDITIONS:
        if (folder := _folder_of(edition, files, top)) is not None:
            sources[edition.name] = "\n".join(_read(files, folder, name, edition) for name in edition.files)
    if not sources:
        raise FormatError(
            "There is no Kroz source code here. Choose Apogee's source release (krozfree.zip), "
            "or the folder in it that holds KROZTRLI, SUPERKZ and LOSTKROZ."
        )
    return sources


def _folder_of(edition: Edition, files: _Files, top: str) -> str | None:
    """The master copy among the release's drafts and backups, or else the very folder that was chosen."""
    grids = f"/{edition.files[0]}"
    if masters := [path for path in files if path.endswith(f"/{edition.folder}{grids}")]:
        return min(masters, key=lambda path: (len(path), path)).removesuffix(grids)
    # Return's folder also holds a draft of Temple.
    draft = edition.name == "temple" and f"{top}/RETURN.LEV" in files
    return top if top + grids in files and not draft else None


def _read(files: _Files, folder: str, name: str, edition: Edition) -> str:
    if f"{folder}/{name}" not in files:
        raise FormatError(f"The source of {edition.title} is incomplete: {name} is missing.")
    with files[f"{folder}/{name}"]() as file:
        data = file.read(LARGEST_SOURCE + 1)
    if len(data) > LARGEST_SOURCE:
        raise FormatError(f"{name} is larger than {LARGEST_SOURCE // 2**10} KB, so it is not Kroz's.")
    return data.decode("cp437")
