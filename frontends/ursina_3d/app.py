"""One frame: take the input, let time pass, and show what comes of it."""

from frontends.common import Defense
from frontends.common.controller import Controller
from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.hud import lay_out, playfield
from frontends.ursina_3d.hud.layout import Sheet
from frontends.ursina_3d.hud.textures import Stickers
from frontends.ursina_3d.keyboard import Keyboard
from frontends.ursina_3d.mouse import Mouse
from frontends.ursina_3d.orbit import Orbit
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.scene.diorama import Diorama
from frontends.ursina_3d.sound import Sound
from frontends.ursina_3d.viewpoint import spot_of
from frontends.ursina_3d.window import Window

_DIP = 14  # Degrees, on the first and end screens: from lower down, the cliffs show.
_REST_AFTER, _RESTING_FRAME = 0.5, 0.25  # Seconds.


class App:
    def __init__(self, window: Window, controller: Controller, *, audible: bool = True) -> None:
        self.window = window
        self.diorama = Diorama(window)
        self.orbit = Orbit()
        self.pointer = Pointer()
        self.sheet = Sheet((1, 1))  # So the first frame is drawn directly, which is quicker.
        self.sound = Sound(window, audible=audible)
        self._notice: object = None
        self._stickers = Stickers(window)
        self._mouse = Mouse(self)
        self._keyboard = Keyboard(self)
        self._unstirred = self._undrawn = 0.0
        window.base.userExit = self.quit  # The close button.
        self.take(controller)

    def take(self, controller: Controller) -> None:
        self.controller = controller
        self.defense = Defense(controller, self.stir)
        controller.listeners += [self.diorama.cast.hear, self.sound.hear]
        self._run: object = None
        self._screen: object = None
        self.stir()

    @property
    def busy(self) -> bool:
        return self.controller.moving or not self.orbit.settled or self._unstirred < _REST_AFTER

    def quit(self) -> None:
        self.controller.quitting = True

    def stir(self) -> None:
        self._unstirred = 0.0

    def show_cursor(self) -> None:
        """When the view is zoomed in, the keys can take the cursor out of it."""
        c = self.controller
        if self.orbit.zoom > 1:
            x, z = spot_of(c.cursor.cell)
            left, top, right, bottom = playfield(c, self.sheet.size)
            across, down = self.viewpoint.pixel((x, 0, z))
            if not (left <= across <= right and top <= down <= bottom):
                self.orbit.centre = x, z

    def frame(self, seconds: float) -> None:
        self.update(seconds)
        c = self.controller
        # A picture that cannot change is drawn only now and then, in case it was uncovered.
        resting = (c.halted or c.reduced_motion) and not self.busy
        self._undrawn += seconds
        if not c.quitting and (not resting or self._undrawn >= _RESTING_FRAME):
            self._undrawn = 0.0
            self.window.draw()

    def update(self, seconds: float) -> None:
        self._unstirred += seconds
        self.window.poll()
        self._mouse.follow()
        self.window.dispatch()
        c, size = self.controller, self.window.size
        if c.quitting:
            return
        c.advance(seconds)
        art = art_for(c.game.level.world.name)
        if self._run is not c.game:
            self._run = c.game
            self.pointer.forget()
            self.pointer.dismissed = c.cursor.cell if c.watching or c.view.pieces else None
            self.diorama.begin(c, art)
        if self._screen != (c.game, c.playing):
            self._screen = c.game, c.playing
            self.orbit.reset()
        if size != self.sheet.size:
            self.stir()
        self.viewpoint = self.orbit.viewpoint(
            size,
            self.diorama.extent,
            playfield(c, size),
            0 if c.playing else _DIP,
            None if c.reduced_motion else seconds,
        )
        self.diorama.show(c, art, self.pointer, 0 if c.halted else seconds)
        settled = self.orbit.settled and not self.pointer.orbiting and size == self.sheet.size
        self.diorama.stage.look(self.viewpoint, settled)
        self.sheet = lay_out(c, art, self.viewpoint, self.pointer)
        self._stickers.show(self.sheet)
        if c.notice is not self._notice and c.notice and c.notice.tone == "bad":
            self.sound.refuse()
        self._notice = c.notice
        self.sound.play(muted=c.muted)
