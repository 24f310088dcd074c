"""Runs one frame: it takes the input, lets time pass, and shows what comes of it."""

from msgspec.structs import replace

from frontends.common import Defense
from frontends.common.controller import Controller
from frontends.common.line import Line
from frontends.common.modes.mode import Mode
from frontends.common.modes.replay import ReplayMode
from frontends.common.modes.review import ReviewMode
from frontends.common.presenters.messages.progress import loading_progress
from frontends.common.presenters.screen import Screen, present
from frontends.ursina_3d import clipboard
from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.colour_blind import switch_signals
from frontends.ursina_3d.hud import Hud, playfield
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.hud.textures import HudTextures
from frontends.ursina_3d.keyboard import Keyboard
from frontends.ursina_3d.mesh import Vec
from frontends.ursina_3d.mouse import Mouse
from frontends.ursina_3d.orbit import Orbit
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.scene.game_scene import GameScene
from frontends.ursina_3d.sound import Sound
from frontends.ursina_3d.viewpoint import Viewpoint, spot_of
from frontends.ursina_3d.window import Window
from frontends.ursina_3d.window_settings import WindowSettings
from td_rules.game import Game
from td_rules.grid import Cell

_MENU_TILT = 14  # The first and end screens look from so many degrees lower, to show the cliffs.
_REST_AFTER, _RESTING_FRAME = 0.5, 0.25  # These are seconds.


class App:
    def __init__(self, window: Window, controller: Controller, *, audible: bool = True) -> None:
        self.window = window
        self.game_scene = GameScene(window)
        self.orbit = Orbit()
        self.pointer = Pointer()
        self.layout = Layout((1, 1))  # This has the first frame drawn directly, which is quicker.
        self.sound = Sound(window, audible=audible)
        self.viewpoint: Viewpoint
        self._hud_textures = HudTextures(self.game_scene.root.cache)
        self._mouse = Mouse(self)
        self._keyboard = Keyboard(window, self._press)
        self._idle = self._undrawn = 0.0  # These count seconds since the last input and picture.
        self._notice: Line | None = None
        window.base.userExit = lambda: self.controller.quit()  # The close button calls this.
        self.attach(controller)

    def attach(self, controller: Controller) -> None:
        self.controller = controller
        self.defense = Defense(controller, self.wake)
        self.screen = present(controller)
        controller.show_progress = loading_progress(self._show_while_busy)
        controller.subscribe(self.game_scene.actors.on_events)
        controller.subscribe(self.sound.on_events)
        self.settings = WindowSettings(self.window, self.sound, controller)
        controller.window_actions["reset_view"] = self.orbit.reset
        self.pointer.in_use = False
        self._hud = Hud()
        self._game: Game | None = None
        self._playing = self._reviewing = False
        self._keyed = False  # The keys have moved the cursor in this wave.
        self.wake()

    @property
    def busy(self) -> bool:
        return self.controller.moving or not self.orbit.settled or self._idle < _REST_AFTER

    def wake(self) -> None:
        self._idle = 0.0

    def frame(self, seconds: float) -> None:
        self.update(seconds, smoothly=True)
        c = self.controller
        # A picture that cannot change is drawn only now and then, in case it was uncovered.
        resting = (c.halted or self.screen.scene.timing.calm) and not self.busy
        self._undrawn += seconds
        if not c.quitting and (not resting or self._undrawn >= _RESTING_FRAME):
            self._undrawn = 0.0
            self.window.draw()

    def update(self, seconds: float, *, smoothly: bool = False) -> None:
        """`smoothly` spreads a new still picture over the frames that are to follow."""
        self._idle += seconds
        self.window.poll()
        self._mouse.read_trail()
        self.window.dispatch()
        self._keyboard.flush()
        self._mouse.update(seconds)
        c = self.controller
        if c.quitting:
            return
        if (text := c.take_text_to_copy()) and (failure := clipboard.copy(text)):
            c.mode.notice = failure
        # The cause of a loss may be a notice too, but it comes with time and refuses nothing.
        if (notice := c.mode.notice) is not self._notice and notice and notice.tone == "bad":
            self.sound.refuse()
        fighting = c.phase == "wave"
        c.advance(seconds)
        self._notice = c.mode.notice
        if smoothly and fighting and c.phase != "wave":
            return  # Summing the wave up was enough for one frame, so the next shows its end.
        if switch_signals(colour_blind=c.preferences.now.colour_blind):
            self.game_scene.recolour()
            self.game_scene.begin(c.mode.game.level, c.view, art_for(c.mode.game.level.world.name))
        self._follow_mode(c.mode)
        self._keyed &= c.phase == "wave"
        self.screen = present(c, self.pointer.pointing())
        self._show(self.screen, seconds, halted=c.halted, smoothly=smoothly)
        self.sound.follow(self.screen)
        self.sound.play(muted=c.muted, volume=self.screen.volume)

    def _follow_mode(self, mode: Mode) -> None:
        """A new run gets a fresh scene, and each new screen gets the camera back in its place."""
        was_reviewing, self._reviewing = self._reviewing, isinstance(mode, ReviewMode)
        is_review = was_reviewing or self._reviewing  # The player's view lasts through a review.
        if (self._game, self._playing) != (mode.game, mode.playing) and not is_review:
            self.orbit.reset()
        if self._game is not mode.game:
            level, taken_up = mode.game.level, isinstance(mode, ReplayMode) or mode.view.pieces
            self.pointer.forget()
            self.pointer.dismissed = mode.cursor.cell if taken_up else None
            self.game_scene.begin(level, mode.view, art_for(level.world.name))
        self._game, self._playing = mode.game, mode.playing

    def _show(
        self, screen: Screen, seconds: float, *, halted: bool, smoothly: bool = False
    ) -> None:
        art, size = art_for(screen.world), self.window.size
        if resized := size != self.layout.size:
            self.wake()
        close = self.game_scene.fight_extent(screen.scene.view.board) if art.closes_in else ()
        self.viewpoint = self.orbit.viewpoint(
            size,
            self.game_scene.extent,
            close,
            self._is_about_the_fight(screen, close),
            playfield(screen, size),
            0 if screen.panels else _MENU_TILT,
            None if screen.scene.timing.calm else seconds,
        )
        passed = 0 if halted else seconds
        self.game_scene.show(screen, art, self.pointer, passed)
        settled = self.orbit.settled and not (self.pointer.orbiting or resized)
        self.game_scene.root.look(self.viewpoint, settled)
        if smoothly and (cache := self.game_scene.root.cache).has_much_to_draw():
            cache.draw_a_band()
        self.layout = self._hud.lay_out(screen, art, self.viewpoint, self.pointer, passed)
        self._hud_textures.show(self.layout)

    def _is_about_the_fight(self, screen: Screen, close: tuple[Vec, ...]) -> bool:
        """The camera comes close for a wave, unless the keys take the cursor farther out."""
        if not (close and screen.panels and (screen.timeline or screen.hud.progress)):
            return False
        x, z = spot_of(screen.scene.cursor)
        xs, _, zs = zip(*close, strict=True)
        return not self._keyed or (min(xs) <= x <= max(xs) and min(zs) <= z <= max(zs))

    def _show_while_busy(self, text: str) -> None:
        screen = replace(self.screen, advice=Line(text))
        if screen.first:
            screen = replace(screen, first=replace(screen.first, trouble=""))
        self._show(screen, 0, halted=True)
        self.window.draw()

    def _press(self, key: str) -> None:
        c, pointer = self.controller, self.pointer
        phase, cell, dismissed = c.phase, c.cursor.cell, pointer.dismissed
        self.wake()
        pointer.forget()
        pointer.in_use = False
        c.press(key)
        if c.cursor.cell != cell:
            self._keyed = True
            self._keep_in_view(c.cursor.cell)
        started = phase == "build" and c.phase == "wave"
        pointer.dismissed = c.cursor.cell if started or dismissed == c.cursor.cell else None

    def _keep_in_view(self, cell: Cell) -> None:
        """When the view is zoomed in, the keys can take the cursor out of it."""
        if self.orbit.zoom > 1:
            x, z = spot_of(cell)
            left, top, right, bottom = playfield(self.screen, self.layout.size)
            across, down = self.viewpoint.pixel((x, 0, z))
            if not (left <= across <= right and top <= down <= bottom):
                self.orbit.centre = x, z
