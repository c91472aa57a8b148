"""A short form of `benchmarks.soak`."""

from random import Random

import pytest
from pyglet.image import Texture

from benchmarks import soak
from benchmarks.tour import Tour
from client.duel.preparation import prepare

pytestmark = pytest.mark.slow


@pytest.fixture
def tour(ui):
    ui.until(prepare, timeout=500)
    tour = Tour(ui.app, Random())
    yield tour
    tour.go_home()


def leaks(early, late):
    """So short a run is still filling the caches that take memory."""
    return {name: (early[name], late[name]) for name in soak.grown(early, late) if name not in soak.LEEWAY}


def test_closed_scenes_leave_no_threads_textures_or_files(tour):
    assert not leaks(*soak.soak_scenes(tour, 1, 2))


def test_the_demo_leaves_nothing_of_its_earlier_games(tour):
    assert not leaks(*soak.soak_demo(tour, 2, 4))


def test_a_texture_that_is_kept_is_noticed(tour):
    tour.go_home()
    early = soak.census(tour)
    kept = Texture.create(4, 4)
    assert leaks(early, soak.census(tour)) == {"textures": (early["textures"], early["textures"] + 1)}
    kept.delete()
