"""The tile set and the layout of levels, with no window."""

from dataclasses import replace

import pytest
from click.testing import CliRunner
from PIL import Image, ImageStat

from client.commands import main
from client.dungeon.view.looks import icon
from client.dungeon.view.picture import as_drawn, as_played
from client.dungeon.view.still import level_image, picture_image
from client.dungeon.view.tileset import PALETTES
from client.ui.art import rasterise
from kroz import features
from kroz.episode import layer
from kroz.grid import cell_at
from kroz.kinds import Kind
from kroz.objects import OBJECTS
from tests.client.dungeon.staging import episode_of, written
from tests.kroz.drawing import draw, field, level


def tile(image, x, y):
    return image.crop((20 * (x + 1), 26 * (y + 1), 20 * (x + 2), 26 * (y + 2)))


def seen(*rows, at=(2, 0), **details):
    return tile(picture_image(as_played(draw(*rows, **details))), *at)


def lightness(image):
    return ImageStat.Stat(image.convert("L")).mean[0]


def test_every_palette_that_a_level_may_name_has_colours_of_its_own():
    assert tuple(PALETTES) == features.PALETTES
    assert len({seen("P #", palette=name).tobytes() for name in PALETTES}) == len(PALETTES)


def test_every_kind_has_an_icon():
    for kind in Kind:
        assert rasterise(icon(kind), 20).getbbox(), kind


@pytest.mark.slow
def test_an_author_can_tell_every_object_from_every_other():
    chars = [row.char for row in OBJECTS if row.char]
    pictures = (as_drawn(level("", f" {char}"), features.Features()) for char in chars)
    assert len({tile(picture_image(picture), 1, 1).tobytes() for picture in pictures}) == len(chars)


@pytest.mark.parametrize(
    ("secret", "model"), [(":", " "), ("E", " "), ("4", "#"), ("O", "X"), ("n", "\\"), ("]", "?")]
)
def test_a_secret_looks_exactly_like_its_model(secret, model):
    one, other = (picture_image(as_played(draw("P ###", f"  #{char} "))) for char in (secret, model))
    assert one == other


def test_walls_join_their_neighbours():
    alone, joined = seen("P #"), seen("P #", "  #")
    foot = (0, 20, 20, 26)
    assert lightness(alone.crop(foot)) < 0.7 * lightness(joined.crop(foot))


def test_each_strike_darkens_a_wall():
    picture = as_played(draw("P X"))
    struck = (replace(picture, strikes=strikes) for strikes in ({}, {cell_at(2, 0): 1}, {cell_at(2, 0): 2}))
    whole, once, twice = (lightness(tile(picture_image(each), 2, 0)) for each in struck)
    assert whole * 0.85 > once > twice / 0.85


def test_text_shows_its_letters_even_those_that_are_markup():
    letters = "Aa<&é"
    assert len({seen("P", text=[f"  {letter}"]).tobytes() for letter in letters}) == len(letters)


def test_the_colour_layer_tints_its_cell():
    drawn = replace(level("P YY"), colour=layer(["  c9"]))
    image = picture_image(as_drawn(drawn, features.Features()))
    (red, _, blue), (other_red, _, other_blue) = (ImageStat.Stat(tile(image, x, 0)).mean for x in (2, 3))
    assert red > blue and other_blue > other_red


def test_confusion_is_a_purple_mist():
    red, green, blue = ImageStat.Stat(seen("P", fields=[field("confusion", 2, 0, 4, 2)])).mean
    assert blue > red > green + 15


def test_an_invisible_thing_leaves_a_gap_in_a_floor_pattern():
    assert seen("P E", floor_pattern="dots") == seen("P  ") != seen("P  ", floor_pattern="dots")


def test_secrets_show_even_what_is_scattered():
    trapped, empty = (episode_of(level("P", counts=counts)) for counts in ({Kind.QUAKE_TRAP: 5}, {}))
    assert level_image(trapped, 1) == level_image(empty, 1)
    assert level_image(trapped, 1, secrets=True) != level_image(empty, 1, secrets=True)


def test_the_picture_command_writes_a_png_or_says_why_not(tmp_path):
    episode, out = written(episode_of(level("P L")), tmp_path / "pits.xml"), tmp_path / "pits.png"
    assert CliRunner().invoke(main, ["picture", str(episode), "--out", str(out)]).exit_code == 0
    with Image.open(out) as image:
        assert image.size == (66 * 20, 25 * 26)
    refusal = CliRunner().invoke(main, ["picture", str(episode), "--level", "2", "--out", str(out)])
    assert refusal.exit_code == 2 and "no level 2" in refusal.stderr
