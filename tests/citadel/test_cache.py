"""The cache of compiled code, tried with a function that Numba compiles in a moment."""

import os
import runpy
import shutil
from types import SimpleNamespace

import numba
import pytest

from ai import warmup
from citadel import cache

SOURCE = """
from pathlib import Path
from citadel.cache import folder_for
from citadel.compiler import compiler

folder = folder_for("sample", Path(__file__))

@compiler(folder)
def double(number):
    return 2 * number
"""
DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "one bit wrong": lambda data: data[:-40] + bytes([data[-40] ^ 1]) + data[-39:],
}


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Does what a new process would, and says whether the function came from the cache."""
    monkeypatch.setattr(cache, "root", lambda: tmp_path / "cache")
    monkeypatch.setattr(numba.config, "CACHE_DIR", numba.config.CACHE_DIR)
    (source := tmp_path / "sample.py").write_text(SOURCE)

    def start():
        module = runpy.run_path(str(source), run_name="builtins")
        assert module["double"](21) == 42
        return SimpleNamespace(folder=module["folder"], cached=bool(module["double"].stats.cache_hits))

    return start


def test_sound_files_are_kept_with_a_seal_or_without(start):
    folder = start().folder
    assert start().cached and not cache.is_sealed(folder)
    cache.seal(folder)
    assert start().cached and cache.is_sealed(folder)


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize(
    ("damage", "sealed"),
    [("one bit wrong", True), ("emptied", False), ("cut short", False), ("zeroed", False)],
)
def test_a_damaged_file_is_compiled_again(start, suffix, damage, sealed):
    folder = start().folder
    if sealed:
        cache.seal(folder)
    [file] = folder.glob(f"*/*.{suffix}")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert not start().cached and not cache.is_sealed(folder)
    assert start().cached


def test_a_lost_file_breaks_the_seal(start):
    cache.seal(folder := start().folder)
    next(folder.glob("*/*.nbc")).unlink()
    assert not start().cached and not cache.is_sealed(folder)


def test_a_full_disk_is_read_from_but_not_compiled_into(start, monkeypatch):
    folder = start().folder
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert start().folder is None
    cache.seal(folder)
    assert start().cached


def test_with_nowhere_to_write_the_code_still_runs_and_the_player_is_told(start, monkeypatch):
    cache.root().write_text("A file in the folder's way stops even root.")
    assert start().folder is None
    monkeypatch.setattr(warmup, "SEARCH_CACHE", None)
    assert warmup.hindrance().startswith(f"{cache.root()} is full or read-only")


def test_a_reinstall_that_changes_only_dates_compiles_nothing(start, tmp_path):
    cache.seal(folder := start().folder)
    os.utime(tmp_path / "sample.py", (0, 0))
    assert start().cached and cache.is_sealed(folder)
