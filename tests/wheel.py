"""`./run wheel [PYTHON]` builds the wheel, installs it outside the checkout, and plays it there."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from frontends.pytest_plugin.contracts.players.screen import missing_tools, virtual_display
from td_rules.world import world_names
from tests.corpus import ROOT
from tests.terminal import in_terminal
from tests.wheel_project import check_project

PACKAGES = ("td_rules", "frontends")
PICTURES = {"terminal": "svg", "3d": "png"}
# Each entry says whether the window must be installed on that system and version of Python.
SYSTEMS = {
    ("x86_64-unknown-linux-gnu", "3.14"): True,
    ("aarch64-unknown-linux-gnu", "3.12"): True,
    ("aarch64-apple-darwin", "3.14"): True,
    ("x86_64-pc-windows-msvc", "3.14"): True,
    ("aarch64-pc-windows-msvc", "3.12"): False,
    ("x86_64-unknown-linux-gnu", "3.15"): False,
    ("x86_64-pc-windows-msvc", "3.15"): False,
}


def check_contents(wheel):
    with ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    sources = {
        path.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    if packed != sources:
        sys.exit(f"the wheel lacks {sorted(sources - packed)}, and adds {sorted(packed - sources)}")
    print(f"{wheel.name}: {len(packed)} files, {wheel.stat().st_size // 1000} KB")


class Scratch:
    """Runs commands in a folder outside the checkout, and ends the check if one fails."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
        self.env |= {"POLYHOLD_HOME": str(folder / "home"), "DISPLAY": virtual_display()}
        self.env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}

    def run(self, *command, typed="", status=0):
        command = list(map(str, command))
        done = subprocess.run(
            command, cwd=self.folder, env=self.env, input=typed, capture_output=True, text=True
        )
        if done.returncode != status:
            sys.exit(
                f"{' '.join(command)} ended with {done.returncode}:\n{done.stdout}{done.stderr}"
            )
        return done.stdout.strip()

    def build(self):
        """Returns the wheel, and writes the locked versions of its dependencies to `pins.txt`."""
        self.run("uv", "build", "--wheel", "--python", sys.executable, "--out-dir", "dist", ROOT)
        # The lock only pins versions: what gets installed is what the wheel itself asks for.
        export = "uv", "export", "--project", ROOT, "--frozen", "--no-emit-project", "--no-hashes"
        (self.folder / "pins.txt").write_text(self.run(*export))
        (wheel,) = (self.folder / "dist").glob("*.whl")
        return wheel


def check_other_systems(run, wheel):
    """Resolves the wheel's dependencies for each system, from wheels alone."""
    resolve = "uv", "pip", "compile", "-", "--constraints", "pins.txt", "--only-binary", ":all:"
    for (system, version), window in SYSTEMS.items():
        target = "--python-platform", system, "--python-version", version
        found = run(*resolve, "--python", sys.executable, *target, typed=str(wheel))
        if {"\nursina==" in found, "\npanda3d==" in found} != {window}:
            sys.exit(f"{system} with Python {version} gets the wrong packages:\n{found}")
        print(f"{system}, Python {version}: resolves {'with' if window else 'without'} the window")


def check_terminal(run, polyhold, home):
    """Starts a run and its first wave with real keys, and verifies the file that this leaves."""
    command = ["env", "-u", "PYTHONPATH", f"POLYHOLD_HOME={home}", "TERM=xterm-256color", polyhold]
    with in_terminal(command) as terminal:
        terminal.expect("Skyheart")
        terminal.type("\r")
        terminal.expect("Arrow")
        terminal.type(" q")
        if terminal.finish():
            sys.exit(f"the game failed in a terminal:\n{terminal.text}")
    print("in a terminal:", run(polyhold, "replay", "verify", home / "runs").partition(": ")[2])


def check(folder, python):
    scratch = Scratch(folder)
    run, wheel = scratch.run, scratch.build()
    check_contents(wheel)
    check_other_systems(run, wheel)
    run("uv", "venv", "--python", python, "env")
    install = "uv", "pip", "install", "--python", "env", "--constraints", "pins.txt"
    run(*install, wheel)
    print(version := run("env/bin/python", "--version"))
    has_window = int(version.split(".")[1]) < 15
    pictures = PICTURES if has_window else {"terminal": PICTURES["terminal"]}

    polyhold = folder / "env/bin/polyhold"
    check_terminal(run, polyhold, folder / "home")
    run(polyhold, "settings")
    for world in world_names():
        run(polyhold, "sim", world, "--record", world)
        (replay,) = (folder / world).iterdir()
        for ui, suffix in pictures.items():
            picture = folder / f"{world}.{suffix}"
            watch = "replay", "watch", replay, "--ui", ui, "--at", 100, "--frames", 5
            rate = run(polyhold, *watch, "--screenshot", picture)
            print(f"{world} in {ui}: {rate}, a picture of {picture.stat().st_size // 1000} KB")

    run(*install, f"{wheel}[test]")
    check_project(scratch, install, pictures)


if __name__ == "__main__":
    if missing_tools():
        sys.exit(f"the check needs {' and '.join(missing_tools())}")
    with TemporaryDirectory(prefix="polyhold-wheel-") as scratch:
        check(Path(scratch), sys.argv[1] if sys.argv[1:] else sys.executable)
