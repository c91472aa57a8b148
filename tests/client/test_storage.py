import errno
import os
from pathlib import Path

import msgspec
import pytest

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
