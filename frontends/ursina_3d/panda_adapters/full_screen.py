"""Ursina's `window.fullscreen` only moves and enlarges the window, which leaves its title bar."""

from panda3d import core

from ursina import application


def ask_for_window(size: tuple[int, int], *, full_screen: bool) -> None:
    """At the screen's own size, full screen changes no video mode."""
    wanted = core.WindowProperties()
    wanted.setFullscreen(full_screen)
    wanted.setSize(*size)
    if not full_screen:
        wanted.setOrigin(-2, -2)  # This is Panda3D's sign for the middle of the screen.
    application.base.win.requestProperties(wanted)
