"""`polyhold replay watch`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.commands.options import Ascii, Debug, LevelFile, ReducedMotion, Ui
from frontends.cli.commands.replay import RUN_COLUMNS, load, run_rows
from frontends.cli.launch import Launcher
from frontends.cli.levels import named_level
from frontends.cli.output import say
from frontends.cli.progress import showing_progress
from frontends.common.frontend import Display, find_frontend
from frontends.common.modes.options import Setup
from frontends.common.storage.files import shown
from frontends.common.storage.run_store import Home
from td_rules.errors import BadInput
from td_rules.replay.checking.verify import level_for


def watch(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="Without one, pick from your runs.")
    ] = None,
    ui: Ui = None,
    at: Annotated[int, typer.Option(metavar="TICK", min=0, help="Start at this tick.")] = 0,
    screenshot: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save a picture and exit: .png in 3D, or else .svg."),
    ] = None,
    frames: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Draw N frames uncapped, print the rate and exit."),
    ] = None,
    level: LevelFile = None,
    debug: Debug = False,
    reduced_motion: ReducedMotion = False,
    ascii: Ascii = False,
) -> None:
    """Play a recording back: seek, step through it, or take over."""
    display = Display(ascii, frames or 0, screenshot)
    launcher = Launcher(ui, display)
    if not (file := file or _pick_run(launcher.home, display)):
        return
    replay, other = load(file), named_level(level) if level else None
    chosen, home = level_for(replay, other), None if display.unattended else launcher.home
    controller = launcher.controller(
        Setup(chosen, replay.header.seed, home, reduced_motion=reduced_motion, debug=debug)
    )
    with showing_progress(replay.source, "loading") as progress:
        controller.watch(replay, other, at, progress)
    launcher.check(debug)
    if (rate := launcher.run(controller)) is not None:
        say(f"fps: {rate:.1f}")


def _pick_run(home: Home, display: Display) -> Path | None:
    """The list is the terminal's, whichever front end then shows the run."""
    if display.unattended:
        raise BadInput("--screenshot and --frames need a FILE; `polyhold replay list` shows yours")
    runs = {path: row for path, row in run_rows(home) if row}
    if not runs:
        raise BadInput(f"no runs yet in {shown(home.runs)}; play one, or name a FILE")
    terminal = find_frontend("terminal")
    assert terminal.pick_run, "the bundled terminal has a list of runs"
    try:
        terminal.check()
    except BadInput:
        raise BadInput(
            "picking a run needs a terminal; name a FILE, which `polyhold replay list` shows"
        ) from None
    picked = terminal.pick_run([name.title() for name in RUN_COLUMNS], [*runs.values()], display)
    return None if picked is None else list(runs)[picked]
