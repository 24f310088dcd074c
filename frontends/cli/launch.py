"""What `play` and `replay watch` share: the settings, the front end, and the closing message."""

from pathlib import Path

from msgspec.structs import replace

from frontends.cli.levels import named_level
from frontends.cli.output import say, warn
from frontends.cli.progress import showing_progress
from frontends.common.controller import Controller
from frontends.common.frontend import Display, find_frontend
from frontends.common.modes.options import Setup
from frontends.common.modes.play import PlayMode
from frontends.common.storage.files import exists, is_ordinary_file, shown
from frontends.common.storage.run_store import Home, StoredRun
from frontends.common.storage.settings import load_settings
from frontends.common.storage.system_motion import prefers_reduced_motion
from td_rules.errors import BadInput
from td_rules.levels.code import PLAY_SEED
from td_rules.levels.level_id import LevelId


class Launcher:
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
        keys, muted = self._settings.keys, not self._settings.sound
        return Controller(replace(setup, reduced_motion=calm, bindings=keys, muted=muted))

    def run(self, controller: Controller) -> float | None:
        """Runs until the player quits, and then says where any run that they played is."""
        try:
            rate = self._frontend.run(controller, self._display)
        finally:
            controller.close()
        session = mode.session if isinstance(mode := controller.mode, PlayMode) else None
        if session and not session.saved:
            warn(f"the run could not be saved to {shown(session.paths[-1])}")
        elif session and exists(session.paths[0]):
            warn(f"the run is saved as {shown(session.paths[0])}")
        for line in controller.shared:
            say(line)
        return rate


def open_game(
    world: str | None = None,
    *,
    ui: str | None = None,
    seed: int | None = None,
    level: Path | None = None,
    difficulty: str | None = None,
    record: Path | None = None,
    resume: bool = False,
    debug: bool = False,
    reduced_motion: bool = False,
    ascii: bool = False,
) -> None:
    chosen, launcher = named_level(level, world, difficulty), Launcher(ui, Display(ascii))
    if chosen.generated and seed not in (None, PLAY_SEED):
        raise BadInput(
            f"--seed {seed} cannot hold: a generated level is played with seed {PLAY_SEED}"
        )
    home, asked_world = launcher.home, chosen.world.name if world else None
    unfinished = None
    if resume:
        unfinished = home.unfinished(LevelId.of(chosen).key if level else None, asked_world)
    if unfinished:
        _check_same(unfinished, seed, chosen.difficulty if difficulty else None)
    launcher.check(debug)
    setup = Setup(
        chosen,
        seed=1 if seed is None else seed,
        home=home,
        record=record,
        reduced_motion=reduced_motion,
        debug=debug,
        seed_was_asked_for=seed is not None,
        fresh_seeds=seed is None,
        level_file=level if level and is_ordinary_file(level) else None,
    )
    controller = launcher.controller(setup)
    notice = "There is no unfinished run to resume." if resume else ""
    if unfinished:
        with showing_progress(shown(unfinished.path), "resuming") as progress:
            controller.resume(unfinished, progress)
    elif level:
        controller.show_menu(notice)
    else:
        controller.go_on_from_last_time(asked_world, difficulty, notice)
    launcher.run(controller)


def _check_same(run: StoredRun, seed: int | None, difficulty: str | None) -> None:
    """A run keeps its seed and difficulty, so `--resume` cannot go with others."""
    header = run.replay.header
    asked = ("seed", seed, header.seed), ("difficulty", difficulty, header.level.difficulty)
    for name, wanted, own in asked:
        if wanted not in (None, own):
            raise BadInput(
                f"--resume and --{name} {wanted} cannot both hold: the unfinished run on "
                f"{header.level.name} has the {name} {own}"
            )
