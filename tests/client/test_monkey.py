"""Random input to every screen. MONKEY_EVENTS and MONKEY_SEED choose another run."""

import os
import socket
from pathlib import Path

import pytest

from client import storage
from client.campaign.saves import record_victory
from client.duel.preparation import prepare
from client.ui import raster
from client.ui.files import FilePicker
from net.addresses import LOOPBACK
from net.client import link
from net.server.service import Service
from tests.client.monkey import WAYS_IN, Monkey
from tests.kroz.formats.originals.sample_release import pack, release_files
from tests.kroz.formats.samples import CELLAR

EVENTS = int(os.environ.get("MONKEY_EVENTS", 1000))
SEED = int(os.environ.get("MONKEY_SEED", 1))


@pytest.fixture
def own_folder(tmp_path, home, monkeypatch):
    """Whatever path is typed or picked, nothing outside the test's folder is opened, written or deleted."""

    def is_inside(path):
        return Path(os.path.abspath(path)).is_relative_to(tmp_path)  # noqa: PTH100

    def confined(change):
        def change_inside(path, *arguments, **options):
            if not is_inside(path) and path.parent != raster.CACHE:
                raise storage.StorageError(f"Could not write {path}: Permission denied.")
            change(path, *arguments, **options)

        return change_inside

    browse = FilePicker._open
    monkeypatch.setattr(FilePicker, "_open", lambda self, path: is_inside(path) and browse(self, path))
    monkeypatch.setattr(storage, "write_atomically", confined(storage.write_atomically))
    monkeypatch.setattr(storage, "delete", confined(storage.delete))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.chdir(tmp_path)
    home.mkdir()
    (home / "settings.toml").write_text("[duel]\nlevel = 1\n[lan]\nport = 0\n")
    return tmp_path


@pytest.fixture
def own_servers(monkeypatch):
    """Whatever address is typed, a call goes to a server of this test's, or to a port that it holds shut."""
    ports, start, stop, endpoint = {}, Service.__init__, Service.stop, link.HostnameEndpoint

    def started(self, *arguments, **options):
        start(self, *arguments, **options)
        ports[self] = self.local_address.port

    def stopped(self):
        ports.pop(self, None)
        stop(self)

    def dial(reactor, _host, port):
        return endpoint(reactor, LOOPBACK, port if port in list(ports.values()) else shut.getsockname()[1])

    monkeypatch.setattr(Service, "__init__", started)
    monkeypatch.setattr(Service, "stop", stopped)
    monkeypatch.setattr(link, "HostnameEndpoint", dial)
    with socket.socket() as shut:
        shut.bind((LOOPBACK, 0))
        yield


@pytest.fixture
def monkey(own_folder, own_servers, ui):
    (own_folder / "cellar.xml").write_text(CELLAR, encoding="utf-8")
    pack(release_files("temple"), own_folder / "kroz.zip")
    record_victory(1)  # Which opens the Final Confrontation.
    for name in ("noise.xml", "noise.tape", "noise.zip", "noise.txt"):
        (own_folder / name).write_bytes(bytes(range(256)))
    yield (monkey := Monkey(ui, SEED, [*sorted(own_folder.glob("*.*")), own_folder / "missing.xml"]))
    ui.app.change_general(full_screen=False)
    print(monkey.scenes.total(), "events:", dict(monkey.scenes.most_common()))


def test_random_input_raises_nothing(ui, monkey):
    ui.until(prepare, timeout=500)
    always_offered = {entry.text for entry in WAYS_IN if entry.offered()}
    monkey.run(EVENTS)
    assert not list(monkey.faults), "each fault's story is in the output"
    assert monkey.entered >= always_offered


def test_the_monkey_reports_what_is_raised(monkey, monkeypatch):
    monkeypatch.setattr("client.ui.controls.Controls.on_mouse_press", lambda *_: 1 / 0)
    monkey.run(1)
    assert ["ZeroDivisionError" in story for story in monkey.faults.values()] == [True]
