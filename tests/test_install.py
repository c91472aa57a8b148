"""The game as it is installed, away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent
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


@pytest.mark.slow
@pytest.mark.timeout(1800)
@pytest.mark.skipif(os.name != "posix", reason="it knows only the POSIX layout of an environment")
@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="it needs a git checkout")
def test_a_wheel_and_a_git_install_each_carry_everything_and_run_the_demo(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    commit_a_copy(copy := tmp_path / "copy")
    expected = contents(copy)
    assert Path("assets/episodes/campaign.xml") in expected
    run(sys.executable, "-m", "build", folder=copy)  # The sdist, and from that the wheel.
    [wheel] = copy.glob("dist/*.whl")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    place = tmp_path / "Zoë's games"  # The same for both, so that they share one compile.
    for source in (wheel, f"git+{copy.as_uri()}"):
        installed = contents(install(source, place))
        assert [name for name in expected if installed.get(name) != expected[name]] == []
        demo = "demo", "--text", "--games", "1", "--seed", "1", "--good-level", "1", "--evil-level", "1"
        assert run(place / "bin" / "citadel", *demo, folder=elsewhere).splitlines()[-1].startswith("result ")
