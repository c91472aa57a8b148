"""The pictures that stand for pieces and sides outside the hall."""

from pathlib import Path

from assets import ASSETS
from citadel.pieces import Kind, Side
from client.ui import theme

WALL_PORTRAIT = ASSETS / "art" / "pieces" / "wall.svg"
PORTRAITS: dict[Kind, Path] = {kind: WALL_PORTRAIT.with_stem(kind.name.lower()) for kind in Kind}
CRESTS = {side: ASSETS / "art" / "hall" / f"crest_{side.name.lower()}.svg" for side in Side}
BRIGHT = {Side.GOOD: theme.GREEN, Side.EVIL: theme.CRIMSON}
DARK = {Side.GOOD: theme.GREEN_DARK, Side.EVIL: theme.CRIMSON_DARK}
