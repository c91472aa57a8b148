import pytest

from client.journal import Journal
from client.storage import NewerVersionError, StorageError


@pytest.fixture
def journal(home):
    journal = Journal(home / "lan" / "test.journal", "match journal", 1)
    journal.replace([b"one"])
    journal.append([b"two", b"three"])
    return journal


def test_entries_read_back_in_order(journal):
    assert journal.read() == [b"one", b"two", b"three"]


def test_an_empty_journal_leaves_no_file(journal):
    journal.replace([])
    assert not journal.path.exists()
    assert journal.read() == []


@pytest.mark.parametrize("filler", [b"", bytes(64)], ids=["cut short", "zeroed"])
def test_a_tail_torn_at_any_byte_costs_only_its_own_entry(journal, filler):
    sound = journal.path.read_bytes()
    journal.append([b"the last"])
    whole = journal.path.read_bytes()
    for end in range(len(sound), len(whole)):
        journal.path.write_bytes(whole[:end] + filler)
        assert journal.read() == [b"one", b"two", b"three"]


def test_damage_in_the_middle_is_reported_rather_than_taken_for_the_end(journal):
    journal.path.write_bytes(journal.path.read_bytes().replace(b"two", b"tw0"))
    with pytest.raises(StorageError, match="is damaged"):
        journal.read()


def test_a_newer_journal_is_refused(journal):
    Journal(journal.path, "match journal", 2).replace([b"one"])
    with pytest.raises(NewerVersionError):
        journal.read()
