"""The toolkit that every screen is built from.

Everything is placed on a logical canvas of 1280 by 720 with y upwards, as in pyglet, and is rasterised at the
window's real size.
"""

import sys

import pyglet

# These must be set before pyglet's windowing is imported. The hidden first window would need a display just
# to import a module, and checking every OpenGL call for errors doubles the cost of a frame.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
if sys.platform == "darwin":
    # Otherwise pyglet reads the window's size in pixels but sets it in points, and so doubles it after full screen.
    pyglet.options.dpi_scaling = "stretch"
# Pillow reads every picture, so pyglet need not spend the start looking for GNOME's decoder and loading it.
sys.modules["pyglet.image.codecs.gdkpixbuf2"] = None  # type: ignore[assignment]
