"""A broken plug-in is named, and costs the player nothing else."""

import pytest

from frontends.cli.main import main
from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.plugin import first_screen
from frontends.common.storage.run_store import Home
from td_rules import Level
from td_rules.levels.level import _read_bundled
from td_rules.world import find_world, world_names
from tests.plugins import register

WORLD = """
from msgspec.structs import replace
from td_rules.worlds.island import WORLD
IT = replace(WORLD, **{{"name": "odd", {}}})
"""
FRONTEND = """
from frontends.common.plugin import Frontend
IT = Frontend(protocol=2, check=print, run=print)
"""
EITHER = {
    "import no_such_module": "failed to load: ModuleNotFoundError",
    "def (": "failed to load: SyntaxError",
    "raise SystemExit(0)": "failed to load: SystemExit",
    "": "failed to load: AttributeError",
}
WORLDS = {
    **EITHER,
    "IT = 3": "must be a `World`, not `int`",
    WORLD.format('"protocol": 2'): "is written for protocol 2",
    WORLD.format('"name": "other"'): "calls itself `other`",
}
FRONTENDS = {
    **EITHER,
    "IT = 3": "must be a `Frontend`, not `int`",
    FRONTEND: "is written for protocol 2",
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    def forget():
        for cached in (world_names, find_world, _read_bundled):
            cached.cache_clear()

    def install(group, source, name="odd"):
        module = f"plug_{tmp_path.name}"  # Imports are remembered, so each test has its own.
        (tmp_path / f"{module}.py").write_text(source)
        register(tmp_path, "odd", {f"polyhold.{group}": {name: f"{module}:IT"}})
        monkeypatch.syspath_prepend(tmp_path)
        forget()

    yield install
    forget()


def visit(key):
    """The first screen after each of three presses."""
    c, seen = Controller(Setup(Level.bundled())), {}
    for _ in range(3):
        c.press(key)
        seen[c.mode.game.level.world.name] = first_screen(c).trouble
    return seen


@pytest.mark.parametrize(("source", "why"), WORLDS.items(), ids=WORLDS.values())
def test_a_broken_world_is_named_and_passed_over(install, capsys, source, why):
    install("worlds", source)
    assert main(["sim", "odd"]) == 2
    error = capsys.readouterr().err
    assert (error.startswith("polyhold: the world `odd` "), why in error) == (True, True)
    skipped = f"Skipped: {error.removeprefix('polyhold: ').strip()}"
    assert visit("right") == {"seaside": "", "farm": skipped, "island": ""}
    assert visit("left") == {"farm": "", "seaside": skipped, "island": ""}
    assert main(["sim", "island", "--bot", "idle"]) == 0


def test_a_world_that_loads_but_cannot_start_is_passed_over(install):
    install("worlds", WORLD.format('"level_files": None'))
    assert "the world `odd` failed to start" in visit("right")["farm"]


def test_an_unfinished_run_in_a_broken_world_does_not_block_the_first_screen(install, home):
    install("worlds", "IT = 3")
    (home / "runs").mkdir(parents=True)
    (home / "runs/odd-20260101-120000.jsonl").write_text('{"format": 1, "world": "odd"}')
    c = Controller(Setup(Level.bundled(), home=Home(home)))
    c.go_on_from_last_time(None, None)
    assert c.mode.game.level.world.name == "island"
    assert "cannot go on: the world `odd`" in first_screen(c).trouble


def test_a_name_that_is_unfit_for_a_file_is_refused(install, capsys):
    install("worlds", WORLD.format('"name": "a.b"'), name="a.b")
    assert main(["sim", "a.b"]) == 2
    assert "`a.b` must be named with letters" in capsys.readouterr().err


def test_a_plug_in_cannot_hide_a_bundled_world(install):
    install("worlds", "IT = 3", name="Farm")
    assert visit("right") == {"seaside": "", "farm": "", "island": ""}


@pytest.mark.parametrize(("source", "why"), FRONTENDS.items(), ids=FRONTENDS.values())
def test_a_broken_front_end_is_named(install, capsys, source, why):
    install("frontends", source)
    assert main(["play", "--ui", "odd"]) == 2
    error = capsys.readouterr().err
    assert (error.startswith("polyhold: the front end `odd` "), why in error) == (True, True)
    assert main(["play", "--ui", "terminal"]) == 2
    assert "needs a terminal" in capsys.readouterr().err
