"""Where compiled code is kept between runs. Importing this does not load Numba."""

import os
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import platformdirs

UNUSED_FOR = 14 * 24 * 3600  # Seconds after which another version's compiled code is thrown away.

_PACKAGE = Path(__file__).parent
RULE_SOURCES = (
    *sorted((_PACKAGE / "core").glob("*.py")),
    *(_PACKAGE / f"{name}.py" for name in ("boards", "compiler", "moves", "outcomes", "pieces")),
)


def _root() -> Path:
    return platformdirs.user_cache_path("citadel", appauthor=False) / "compiled"


def folder_for(name: str, *sources: Path) -> Path | None:
    """The folder for code compiled from `sources`, or None if there is nowhere to write.

    Numba notices a change only to a function's own file, and would go on running an old rule. So the folder is
    named after all the sources, and after whatever else would make Numba compile again.
    """
    digest = sha256(f"{sys.version} {version('numba')}".encode())
    for source in sources:
        digest.update(os.fsencode(source) + source.read_bytes())
    folder = _root() / f"{name}-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        return None
    return folder


def prune() -> None:
    """Throw away compiled code that no installed version has used lately."""
    for folder in _root().glob("*"):
        with suppress(OSError):
            if folder.stat().st_mtime < time.time() - UNUSED_FOR:
                shutil.rmtree(folder)
