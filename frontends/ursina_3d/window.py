"""Opens Ursina's window, without a word on the terminal. A process can open only one."""

from PIL import Image

from frontends.ursina_3d.panda_adapters import frame_loop
from frontends.ursina_3d.panda_adapters.full_screen import ask_for_window
from frontends.ursina_3d.panda_adapters.rendering import use_fixed_function
from frontends.ursina_3d.panda_adapters.startup import (
    Screen,
    configure_window,
    probe_screen,
    silenced,
)
from td_rules.errors import BadInput

from ursina import Ursina, camera, window

SIZE, LEAST_SIZE = (1280, 800), (640, 400)  # These are pixels on a display that is set to 100%.
_DESKTOP_BARS = 80  # A title bar and a task bar take about this much of the screen's height.
_SHARE_OF_SCREEN = 0.8
_POLLS_BEFORE_GROWING = 15  # A window that grew at once would fight the hand that drags its edge.


class Window:
    def __init__(self, *, uncapped: bool = False, size: tuple[int, int] | None = None) -> None:
        """An `uncapped` window is for screenshots and timings, so its size is always `SIZE`."""
        with silenced():
            screen = probe_screen()
            self.multisampled = screen.has_gpu  # In software it halves the frame rate.
            configure_window(vsync=not uncapped, multisampled=self.multisampled)
            self.base = _start_ursina(SIZE if uncapped else opening_size(screen, size))
        self._screen = screen
        self.full_screen = False
        self.windowed_size = self.size  # It keeps this while it fills the screen.
        self._least_size = _fitted(LEAST_SIZE, screen)
        self._last_size, self._polls_at_size = self.size, 0

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self.base.win.getXSize()), max(1, self.base.win.getYSize())

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.full_screen:
            self.full_screen = wanted
            ask_for_window(self._screen.size if wanted else self.windowed_size, full_screen=wanted)

    def poll(self) -> None:
        frame_loop.poll_input()
        self._keep_least_size()

    def dispatch(self) -> None:
        frame_loop.dispatch_input()

    def draw(self) -> None:
        frame_loop.draw_frame()

    def picture(self) -> Image.Image:
        return frame_loop.screenshot()

    def _keep_least_size(self) -> None:
        """It asks once for each size, since a tiling window manager may refuse."""
        size = self.size
        self._polls_at_size = self._polls_at_size + 1 if size == self._last_size else 0
        self._last_size = size
        if not self.full_screen and size != self._screen.size:
            self.windowed_size = size
        wanted = tuple(map(max, size, self._least_size))
        if wanted != size and self._polls_at_size == _POLLS_BEFORE_GROWING:
            with silenced():
                window.size = wanted


def opening_size(screen: Screen, remembered: tuple[int, int] | None) -> tuple[int, int]:
    """A large screen gets a large window, unless there is no GPU to fill it quickly."""
    if remembered:
        return min(remembered[0], screen.size[0]), min(remembered[1], screen.size[1])
    fill = min(side / usual for side, usual in zip(screen.size, SIZE, strict=True))
    growth = max(1, _SHARE_OF_SCREEN * fill / screen.zoom) if screen.has_gpu else 1
    return _fitted((round(SIZE[0] * growth), round(SIZE[1] * growth)), screen)


def _fitted(size: tuple[int, int], screen: Screen) -> tuple[int, int]:
    """Scales a size by the display's zoom, and keeps it within the screen."""
    width = min(size[0] * screen.zoom, screen.size[0])
    height = min(size[1] * screen.zoom, screen.size[1] - _DESKTOP_BARS * screen.zoom)
    return round(width), round(height)


def _start_ursina(size: tuple[int, int]) -> Ursina:
    try:
        app = Ursina(title="Polyhold", icon="", size=size, fullscreen=False, development_mode=False)
    except Exception as error:  # Panda3D raises nothing more exact.
        raise BadInput(
            f"the 3D window could not be opened ({error}): `polyhold play` runs in the terminal."
        ) from None
    use_fixed_function()
    window.clearOrigin()  # Otherwise each change of size would centre the window again.
    camera.overlay.enabled = False  # This clear quad over the window triples the cost of drawing.
    for region in app.win.getActiveDisplayRegions():  # Panda3D's own 2D layers stay empty.
        region.setActive(region in (camera.display_region, camera.ui_display_region))
    # Ursina's keys go by place and not by letter, and its HUD is laid out again on each resize.
    for event in ("buttonDown", "buttonUp", "buttonHold", "keystroke", "aspectRatioChanged"):
        app.ignore(event)
    return app
