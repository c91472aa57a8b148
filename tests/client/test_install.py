"""The game as it is installed, away from the checkout. To try another Python, run this file with it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from client import library
from client.campaign.saves import AUTOSAVE, has_begun
from client.dungeon.shelf import Shelf
from tests.client.desktop import eventually
from tests.net.processes import Processes

CHECKOUT = Path(__file__).parents[2]
PACKAGES = ("ai", "assets", "citadel", "client", "kroz", "net")


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def contents(folder):
    files = (file for package in PACKAGES for file in (folder / package).rglob("*") if file.is_file())
    return {file.relative_to(folder): file.read_bytes() for file in files if file.suffix != ".pyc"}


def commit_a_copy(copy):
    """Of the files as they are now, so that the test sees uncommitted work and leaves no build behind."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", folder=CHECKOUT)
    for name in filter(lambda name: (CHECKOUT / name).is_file(), listed.split("\0")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, copy / name)
    run("git", "init", folder=copy)
    run("git", "add", ".", folder=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", "Copy", folder=copy)


def install(source, place):
    """Into an empty environment that borrows this one's libraries, but not its link to the checkout."""
    venv.create(place, clear=True, symlinks=True)
    pip = sys.executable, "-m", "pip", "--python", place / "bin" / "python"
    run(*pip, "install", "--no-deps", "--no-compile", source, folder=place)
    [libraries] = place.glob("lib/*/site-packages")
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return libraries


def watch_the_demo(citadel):
    demo = "demo", "--text", "--games", "1", "--seed", "1", "--good-level", "1", "--evil-level", "1"
    assert run(citadel, *demo, folder=".").splitlines()[-1].startswith("result ")


def play_a_lan_match(citadel):
    with Processes() as processes:
        address = processes.start(citadel, "serve", "--port", 0).stdout.readline().split()[-1]
        join = citadel, "join", address, "--code", "duel", "--bot", "--level", 1, "--side"
        good, evil = (processes.start(*join, side) for side in ("good", "evil"))
        [result] = {bot.stdout.readlines()[-1] for bot in (good, evil)}
        assert result.startswith("result ") and (good.wait(), evil.wait()) == (0, 0)


def begin_the_campaign(citadel, desktop):
    desktop.program = [citadel]
    game = desktop.start("campaign")
    eventually(lambda: has_begun() or game.press("Escape"))
    game.process.terminate()
    assert (game.process.communicate()[1], game.process.returncode) == ("", 0)
    assert Shelf.of(library.load(library.CAMPAIGN)).load(AUTOSAVE).value.entry.number == 1


@pytest.mark.slow
@pytest.mark.timeout(1800)
@pytest.mark.skipif(os.name != "posix", reason="it knows only the POSIX layout of an environment")
@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="it needs a git checkout")
def test_a_wheel_an_sdist_and_a_git_url_each_install_a_whole_game(tmp_path, monkeypatch, desktop, home):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    commit_a_copy(copy := tmp_path / "copy")
    expected = contents(copy)
    assert Path("assets/episodes/campaign.xml") in expected
    run(sys.executable, "-m", "build", folder=copy)  # The sdist, and from that the wheel.
    [wheel], [sdist] = copy.glob("dist/*.whl"), copy.glob("dist/*.tar.gz")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(elsewhere)
    place = tmp_path / "Zoë's games"  # The same for all, so that they share one compile.
    citadel = place / "bin" / "citadel"
    for source in (wheel, sdist, f"git+{copy.as_uri()}"):
        libraries = install(source, place)
        watch_the_demo(citadel)
        play_a_lan_match(citadel)
        begin_the_campaign(citadel, desktop)
        shutil.rmtree(home)
        # Compared after the play, which must write nothing here: an install may be read-only.
        installed = contents(libraries)
        assert [name for name in expected | installed if installed.get(name) != expected.get(name)] == []
