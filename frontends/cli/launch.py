"""What `play` and `replay watch` share: the settings, the front end, and the last word."""

from pathlib import Path

from msgspec.structs import replace

from frontends.cli.output import warn
from frontends.common.controller import Controller
from frontends.common.frontend import Display, find_frontend
from frontends.common.input.key_map import KeyMap
from frontends.common.modes.event_log import Line
from frontends.common.modes.menu import Setup
from frontends.common.storage.files import choose_level, exists, shown
from frontends.common.storage.run_store import Home
from frontends.common.storage.settings import load_settings
from frontends.common.storage.system_motion import prefers_reduced_motion
from td_rules.errors import BadInput
from td_rules.levels.level_id import LevelId


class Showing:
    """An option wins over the settings, and they win over the system."""

    def __init__(self, ui: str | None, display: Display) -> None:
        self.home = Home.find()
        self._settings = settings = load_settings(self.home.settings)
        self._frontend = find_frontend(ui or settings.ui)
        self._display = replace(display, colour_blind=settings.colour_blind)

    def check(self, debug: bool) -> None:
        if debug and not self._frontend.debugs:
            raise BadInput("this front end has no debugger; `--debug` works with `--ui terminal`")
        if not self._display.unattended:
            self._frontend.check()

    def controller(self, setup: Setup) -> Controller:
        wish = setup.reduced_motion or self._settings.reduced_motion
        calm = prefers_reduced_motion() if wish is None else wish
        controller = Controller(replace(setup, reduced_motion=calm), KeyMap(self._settings.keys))
        controller.muted = not self._settings.sound
        return controller

    def run(self, controller: Controller) -> float | None:
        """Until the player quits; then says where any run that they played is."""
        try:
            rate = self._frontend.run(controller, self._display)
        finally:
            controller.close()
        session = controller.session
        if session and not session.saved:
            warn(f"the run could not be saved to {shown(session.paths[-1])}")
        elif session and exists(session.paths[0]):
            warn(f"the run is saved as {shown(session.paths[0])}")
        return rate


def open_game(
    world: str | None = None,
    *,
    ui: str | None = None,
    seed: int | None = None,
    level: Path | None = None,
    record: Path | None = None,
    resume: bool = False,
    debug: bool = False,
    reduced_motion: bool = False,
    ascii: bool = False,
) -> None:
    chosen, showing = choose_level(world, level), Showing(ui, Display(ascii))
    home = showing.home
    unfinished = (
        home.unfinished(LevelId.of(chosen).key if world or level else None) if resume else None
    )
    showing.check(debug)
    setup = Setup(chosen, home=home, record=record, reduced_motion=reduced_motion, debug=debug)
    if seed is not None:
        setup = replace(setup, seed=seed, seed_was_asked_for=True)
    controller = showing.controller(setup)
    if unfinished:
        controller.resume(unfinished)
    elif resume:
        controller.notice = Line("There is no unfinished run to resume.")
    elif not (world or level):
        controller.first_screen_of(home.unfinished_key())
    showing.run(controller)
