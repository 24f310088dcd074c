"""The tower defense that the island's tick is measured beside. It is no dependency of Polyhold.

`python -m tests.benchmarks.peer` installs it into `.peer/`, which git ignores.
"""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from inspect import signature
from itertools import pairwise

from td_rules.units import MILLI, TICKS_PER_SECOND
from tests.corpus import ROOT

NAME, VERSION = "dermek-bp-tower-defense-env", "0.1.5"
FOLDER = ROOT / ".peer"
HOW_TO_INSTALL = ".venv/bin/python -m tests.benchmarks.peer"
_PACKAGE = NAME.replace("-", "_")
_TILE, _FRAME_MS = 70, 16  # Its own pixels to a tile, and its own step.
_HEADINGS = {(0, -1): "up", (1, 0): "right", (0, 1): "down", (-1, 0): "left"}


def install():
    """Its rules need only pygame; gymnasium and numpy serve a wrapper that is not measured."""
    path = os.pathsep.join((os.environ.get("PATH", ""), str(ROOT / ".uv" / "bin")))
    uv = shutil.which("uv", path=path) or sys.exit("This needs uv, which was not found.")
    options = ["--python", sys.executable, "--target", FOLDER, "--no-deps", "--no-build"]
    return subprocess.call([uv, "pip", "install", *options, f"{NAME}=={VERSION}", "pygame==2.6.1"])


def load():
    """Its module of rules, or None if it is not installed."""
    specs = [PathFinder.find_spec(name, [str(FOLDER)]) for name in (_PACKAGE, "pygame")]
    if not all(specs):
        return None
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    sys.path.append(str(FOLDER))
    sys.modules[_PACKAGE] = module_from_spec(specs[0])  # Not run: it imports the wrapper.
    return import_module(f"{_PACKAGE}.game_logic")


class Twin:
    """The peer's game with an island's path, and its towers and enemies in the same places.

    The towers are its slowest kind, unchanged. The enemies keep their island pace, and are of a
    kind that those towers hit but cannot kill.
    """

    def __init__(self, rules, view):
        self._update, self._now = rules.update_game_state, 0
        route = _waypoints(view.overlays[0].cells)
        self.towers = [rules.Tower(*_pixel(piece.cell), 100, _TILE) for piece in view.pieces]
        self.enemies = [_enemy(rules, view, route, enemy) for enemy in view.enemies]
        given = {
            "enemies": self.enemies,
            "towers": self.towers,
            "bullets": [],
            "factories": [],
            "health": 100,
            "time_increment": _FRAME_MS,
            "screen_width": view.board.width * _TILE,
            "screen_height": view.board.height * _TILE,
        }
        names = list(signature(self._update).parameters)
        self._arguments, self._clock = [given.get(name, 0) for name in names], names.index("time")
        # Its towers start with a reload, which would flatter it.
        for number, tower in enumerate(self.towers):
            tower.last_shot_time = -tower.shot_cooldown * (number + 1) // len(self.towers)

    def play(self, seconds):
        """Gives how many steps that took."""
        steps = 1000 * seconds // _FRAME_MS
        for _ in range(steps):
            self._arguments[self._clock] = self._now = self._now + _FRAME_MS
            self._update(*self._arguments)
        return steps

    def firing(self):
        """How many towers have fired within their reload."""
        return sum(self._now - t.last_shot_time <= t.shot_cooldown for t in self.towers)


def _pixel(cell):
    return (cell[0] + 0.5) * _TILE, (cell[1] + 0.5) * _TILE


def _waypoints(cells):
    """One at each end and each bend, as in its own paths."""
    route = []
    for here, there in pairwise(cells):
        heading = _HEADINGS[there[0] - here[0], there[1] - here[1]]
        if not route or route[-1][2] != heading:
            route.append((*_pixel(here), heading))
    route.append((*_pixel(cells[-1]), None))
    return [dict(zip(("x", "y", "dir"), point, strict=True)) for point in route]


def _enemy(rules, view, route, seen):
    enemy = rules.Enemy(0, 0, type=1)
    enemy.set_path(route)
    stride = abs(seen.at[0] - seen.was[0]) + abs(seen.at[1] - seen.was[1])
    enemy.velocity = stride / MILLI * _TILE * TICKS_PER_SECOND * _FRAME_MS / 1000
    walked = seen.progress / MILLI * (len(view.overlays[0].cells) - 1) * _TILE
    enemy.follow_path(walked / enemy.velocity)
    return enemy


if __name__ == "__main__":
    sys.exit(install())
