"""Turns the stage into quads, and the quads into pixels."""

import client.ui  # noqa: F401  (sets pyglet's options, which must come before its OpenGL is imported)
