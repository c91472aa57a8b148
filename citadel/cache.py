"""Where compiled code is kept between runs. Importing this does not load Numba."""

import json
import os
import pickletools
import shutil
import sys
import tempfile
import time
import zlib
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import platformdirs

UNUSED_FOR = 14 * 24 * 3600  # Seconds after which another version's compiled code is thrown away.
ROOM_NEEDED = 20 * 2**20  # Bytes. Numba gives up on a call whose code it cannot store.
SEAL = "complete"  # Holds the checksum of every file in a folder that is fully compiled.

_PACKAGE = Path(__file__).parent
RULE_SOURCES = (
    *sorted((_PACKAGE / "core").glob("*.py")),
    *(_PACKAGE / f"{name}.py" for name in ("boards", "compiler", "moves", "outcomes", "pieces")),
)


def root() -> Path:
    return platformdirs.user_cache_path("citadel", appauthor=False) / "compiled"


def folder_for(name: str, *sources: Path) -> Path | None:
    """The folder for code compiled from `sources`, or None if there is nowhere to write.

    Numba notices a change only to a function's own file, and would go on running an old rule. So the folder is
    named after all the sources, and after whatever else would make Numba compile again.
    """
    digest = sha256(f"{sys.version} {version('numba')}".encode())
    for source in sources:
        digest.update(os.fsencode(source) + source.read_bytes())
    folder = root() / f"{name}-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
        _remove_damaged(folder)
        return folder if is_sealed(folder) or shutil.disk_usage(folder).free >= ROOM_NEEDED else None
    except OSError:
        return None


def is_sealed(folder: Path) -> bool:
    return (folder / SEAL).exists()


def seal(folder: Path) -> None:
    """Note that all has been compiled into `folder`, and what each file should hold."""
    with suppress(OSError):  # Without a seal the next start is only slower.
        checksums = {name: zlib.crc32((folder / name).read_bytes()) for name in _compiled_files(folder)}
        if checksums != _checksums(folder):
            (folder / SEAL).write_text(json.dumps(checksums))


def _compiled_files(folder: Path) -> set[str]:
    return {file.relative_to(folder).as_posix() for file in folder.glob("*/*.nb[ci]")}


def _checksums(folder: Path) -> dict[str, int]:
    try:
        return dict(json.loads((folder / SEAL).read_bytes()))
    except OSError, ValueError, TypeError:
        return {}


def _remove_damaged(folder: Path) -> None:
    """Numba compiles again what is missing, but fails on a damaged file, or runs it."""
    checksums, present = _checksums(folder), _compiled_files(folder)
    damaged = [name for name in present if not _is_sound(folder / name, checksums.get(name))]
    if damaged or checksums.keys() - present:
        for name in (SEAL, *damaged):
            (folder / name).unlink(missing_ok=True)


def _is_sound(file: Path, checksum: int | None) -> bool:
    """A file that is newer than the seal must at least be whole, as it may not be after a power cut."""
    try:
        with file.open("rb") as stream:
            if checksum is not None:
                return zlib.crc32(stream.read()) == checksum
            for _pickle in range(2 if file.suffix == ".nbi" else 1):
                list(pickletools.genops(stream))
            return True
    except OSError, ValueError:
        return False


def prune() -> None:
    """Throw away compiled code that no installed version has used lately."""
    for folder in root().glob("*"):
        with suppress(OSError):
            if folder.stat().st_mtime < time.time() - UNUSED_FOR:
                shutil.rmtree(folder)
