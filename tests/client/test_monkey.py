"""Random input to every screen. MONKEY_EVENTS and MONKEY_SEED choose another run."""

import gc
import importlib
import os
import pkgutil
import socket
import tomllib
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace

import pytest

import client
from benchmarks.tour import ROUTES
from client import settings, storage
from client.campaign.saves import record_victory
from client.duel import preparation
from client.dungeon.view import tileset
from client.hall.drawing import atlas
from client.ui import art, fonts, raster
from client.ui.files import FilePicker
from client.ui.scene import Scene
from net.addresses import LOOPBACK
from net.client import link
from net.server.service import Service
from tests.client.monkey import Monkey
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
def kept_work(monkeypatch):
    """The monkey resizes and changes settings so often that doing the same work again would take most of its time."""
    for module, name in (
        (fonts, "rasterise"),
        (art, "rasterise"),
        (tileset, "rasterise"),
        (atlas, "_padded"),
    ):
        monkeypatch.setattr(module, name, lru_cache(5000)(getattr(module, name)))
    monkeypatch.setattr(settings, "tomllib", SimpleNamespace(loads=lru_cache(5000)(tomllib.loads)))


@pytest.fixture
def monkey(own_folder, own_servers, kept_work, ui, monkeypatch):
    (own_folder / "cellar.xml").write_text(CELLAR)
    pack(release_files("temple"), own_folder / "kroz.zip")
    record_victory(1)  # Which opens the Final Confrontation.
    for name in ("noise.xml", "noise.tape", "noise.zip", "noise.txt"):
        (own_folder / name).write_bytes(bytes(range(256)))
    monkey = Monkey(ui, SEED, [*sorted(own_folder.glob("*.*")), own_folder / "missing.xml"])
    ui.until(preparation.prepare, timeout=500)

    def prepare_slowly():
        """Or the wait for the compiler would be over before it had any input."""
        return not isinstance(ui.top, preparation._Preparing) or monkey.chance.random() < 0.05

    monkeypatch.setattr(preparation, "prepare", prepare_slowly)
    gc.freeze()  # Each screen that closes collects garbage, and need not look through Numba's objects.
    yield monkey
    gc.unfreeze()
    ui.app.change_general(full_screen=False)
    print(monkey.events, "events:")
    for kind, count in monkey.scenes.most_common():
        print(f"{count:7} {kind.__module__}.{kind.__name__}")


def missed(kinds):
    """The game's kinds of scene that are neither among these nor a base of one."""

    def family(kind):
        return {kind}.union(*map(family, kind.__subclasses__()))

    for module in pkgutil.walk_packages(client.__path__, "client."):
        importlib.import_module(module.name)
    ours = {kind for kind in family(Scene) if kind.__module__.startswith("client.")}
    return ours.difference(*(kind.__mro__ for kind in kinds))


def test_every_scene_has_a_route(display):
    assert not missed(route.scene for route in ROUTES)


def test_random_input_to_every_scene_raises_nothing(monkey):
    monkey.run(EVENTS)
    assert not list(monkey.faults), "each fault's story is in the output"
    assert not missed(monkey.scenes)


def test_the_monkey_reports_what_is_raised(monkey, monkeypatch):
    monkeypatch.setattr("client.title.Title.draw", lambda *_: 1 / 0)
    monkey.run(1)
    assert ["ZeroDivisionError" in story for story in monkey.faults.values()] == [True]
