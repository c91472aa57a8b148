import errno
import os
import zlib
from pathlib import Path

import msgpack
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from client import storage
from client.storage import Format, NewerVersionError, StorageError


class Purse(msgspec.Struct):
    gems: int


PURSE = Format("purse", 1, Purse)


@pytest.fixture
def path(home):
    """A file saved twice: the backup holds 1 gem, and the file itself 2."""
    path = home / "saves" / "a.purse"
    PURSE.save(path, Purse(1))
    PURSE.save(path, Purse(2))
    return path


def test_a_value_comes_back_as_it_was_saved(path):
    assert PURSE.load(path) == storage.Loaded(Purse(2))


def test_any_damaged_byte_falls_back_to_the_backup_and_says_so(path):
    sound = path.read_bytes()
    for index in range(len(sound)):
        path.write_bytes(sound[:index] + bytes([sound[index] ^ 0xFF]) + sound[index + 1 :])
        loaded = PURSE.load(path)
        assert loaded.value == Purse(1)
        assert "a.purse" in loaded.notice


def test_saving_over_a_damaged_file_keeps_the_sound_backup(path):
    path.write_bytes(b"junk")
    PURSE.save(path, Purse(3))
    assert PURSE.load(storage.backup_of(path)).value == Purse(1)


def test_a_newer_file_is_refused_and_left_untouched(path):
    Format("purse", 2, Purse).save(path, Purse(9))
    before = path.read_bytes()
    with pytest.raises(NewerVersionError, match="format 2"):
        PURSE.load(path)
    with pytest.raises(NewerVersionError):
        PURSE.save(path, Purse(0))
    assert path.read_bytes() == before


def test_an_older_file_is_upgraded(path):
    doubled = Format("purse", 2, Purse, {1: lambda old: {"gems": old["gems"] * 2}})
    assert doubled.load(path).value == Purse(4)


def test_a_file_of_another_kind_is_refused(path):
    with pytest.raises(StorageError, match="not a Citadel wallet"):
        Format("wallet", 1, Purse).load(path)


@pytest.mark.parametrize(
    ("owner", "step", "failing_call"), [(os, "fsync", 1), (Path, "replace", 1), (Path, "replace", 2)]
)
def test_a_full_disk_at_any_step_leaves_the_old_save(path, monkeypatch, owner, step, failing_call):
    real, calls = getattr(owner, step), []

    def fail_once(*arguments):
        calls.append(arguments)
        if len(calls) == failing_call:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, step, fail_once)
    with pytest.raises(StorageError, match="No space left"):
        PURSE.save(path, Purse(3))
    assert PURSE.load(path).value == Purse(2)
    assert storage.stored(path.parent, ".purse") == [path]
    assert not list(path.parent.glob("*.tmp"))


def test_deleting_takes_the_backup_too(path):
    storage.delete(path)
    assert not storage.exists(path)


def test_replacing_a_file_keeps_its_permissions(path):
    path.chmod(0o664)
    mode = path.stat().st_mode
    PURSE.save(path, Purse(3))
    assert path.stat().st_mode == mode


def test_a_file_that_is_open_elsewhere_for_a_moment_is_still_replaced(path, monkeypatch):
    real, refusals = Path.replace, [PermissionError(errno.EACCES, "In use")]

    def as_on_windows(*arguments):
        if refusals:
            raise refusals.pop()
        return real(*arguments)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(storage, "RENAME_WAITS", (0,))
    PURSE.save(path, Purse(3))
    assert PURSE.load(path) == storage.Loaded(Purse(3))


def sealed(body, version=1):
    return msgpack.packb({"format": "purse", "version": version, "checksum": zlib.crc32(body), "body": body})


@given(st.binary(max_size=12).map(lambda tail: b"\x81\xa4gems" + tail) | st.binary(), st.integers(-1, 2))
def test_any_body_with_a_true_checksum_round_trips_or_is_refused(body, version):
    try:
        purse = PURSE.decode(sealed(body, version), "a.purse")
    except StorageError as error:
        assert str(error).startswith("a.purse ")
    else:
        assert PURSE.decode(PURSE.encode(purse), "") == purse


@pytest.mark.parametrize("bomb", [b"\x91" * 100_000, b"\xdd\xff\xff\xff\xff"], ids=["deep", "long"])
def test_deep_nesting_and_a_false_length_are_refused(bomb):
    for data in (bomb, sealed(bomb)):
        with pytest.raises(StorageError, match="damaged"):
            PURSE.decode(data, "a.purse")


def test_a_huge_file_is_refused(tmp_path):
    with (path := tmp_path / "a.purse").open("wb") as file:
        file.truncate(storage.LARGEST_FILE + 1)
    with pytest.raises(StorageError, match="larger than 64 MB"):
        PURSE.load(path)
