"""Where the parts of the screen lie."""

from client.ui.geometry import Rect

TOOLBAR = Rect(0, 678, 1280, 42)
SIDEBAR = Rect(0, 0, 240, 678)
DESK = Rect(240, 174, 1040, 504)  # The picture has all of it, or shares it with the characters.
CHARACTERS = Rect(752, 174, 528, 504)
SMALL_PICTURE = DESK._replace(width=DESK.width - CHARACTERS.width)
TRAY = Rect(240, 0, 1040, 174)

STATUS = Rect(250, 144, 1020, 28)
PALETTE = Rect(248, 6, 1026, 134)
SEARCH = Rect(8, 136, 224, 32)
BRUSH = Rect(12, 6, 220, 126)
