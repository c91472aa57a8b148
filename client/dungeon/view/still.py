"""Pictures of levels, for authors and for lists. No window or display is needed."""

from functools import cache

import numpy as np
from PIL import Image, ImageChops

from client.dungeon.view.picture import Picture, as_it_is, as_played
from client.dungeon.view.stamps import RED, SLOT, WIDE, X, Y, stamps
from client.dungeon.view.tileset import COLUMNS, DRAWINGS, cell_size
from client.dungeon.view.tiling import Tiler
from client.ui import theme
from kroz.episode import Episode
from kroz.game import Game
from kroz.grid import HEIGHT, WIDTH


def level_image(
    episode: Episode, number: int, *, secrets: bool = False, seed: int = 0, cell_width: int = 20
) -> Image.Image:
    """A level as the player first sees it or, with `secrets`, with everything shown for what it is."""
    game = Game.new(episode, seed, level=number)
    return picture_image(as_it_is(game) if secrets else as_played(game), cell_width)


def picture_image(picture: Picture, cell_width: int = 20) -> Image.Image:
    tiler = Tiler(picture.setting)
    width, height = cell = cell_size(cell_width)
    atlas_row = cache(lambda row: tiler.tileset.row(row, cell))

    @cache
    def drawing(slot: int, size: float, tint: tuple[float, ...]) -> Image.Image:
        row, column = divmod(slot, COLUMNS)
        cut = atlas_row(row).crop((column * width, 0, (column + 1) * width, height))
        tinted = ImageChops.multiply(cut, Image.new("RGBA", cell, tuple(round(255 * part) for part in tint)))
        return tinted.resize((round(width * size), round(height * size)))

    tiles = tiler.tile(picture)
    player = stamps([] if picture.player is None else picture.player, DRAWINGS["player"].slot)
    image = Image.new("RGB", ((WIDTH + 2) * width, (HEIGHT + 2) * height), theme.NIGHT)
    for stamp in np.concatenate([tiles.ground, tiles.figures, player, tiles.mist]).tolist():
        drawn = drawing(int(stamp[SLOT]), stamp[WIDE], tuple(stamp[RED:]))
        left, top = (stamp[X] + 1.5) * width - drawn.width / 2, (stamp[Y] + 1.5) * height - drawn.height / 2
        image.paste(drawn, (round(left), round(top)), drawn)
    return image
