"""`./run wheel`: builds the wheel, installs it outside the checkout, and plays from there."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from td_rules.world import world_names
from tests.corpus import ROOT
from tests.screen import missing_tools, virtual_display

PACKAGES = ("td_rules", "frontends")
PICTURES = {"terminal": "svg", "3d": "png"}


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


def check(folder):
    outside = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
    outside |= {"POLYHOLD_HOME": str(folder / "home"), "DISPLAY": virtual_display()}

    def run(*command, typed=""):
        command = list(map(str, command))
        done = subprocess.run(
            command, cwd=folder, env=outside, input=typed, capture_output=True, text=True
        )
        if done.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
        return done.stdout.strip()

    run("uv", "build", "--wheel", "--python", sys.executable, "--out-dir", "dist", ROOT)
    (wheel,) = (folder / "dist").glob("*.whl")
    check_contents(wheel)
    # The lock only pins versions: what gets installed is what the wheel itself asks for.
    pins = run("uv", "export", "--project", ROOT, "--frozen", "--no-emit-project", "--no-hashes")
    (folder / "pins.txt").write_text(pins)
    run("uv", "venv", "--python", sys.executable, "env")
    install = "uv", "pip", "install", "--python", "env", "--constraints", "pins.txt"
    run(*install, wheel)

    polyhold = folder / "env/bin/polyhold"
    run(polyhold, "settings")
    for world in world_names():
        run(polyhold, "sim", world, "--record", world)
        (replay,) = (folder / world).iterdir()
        for ui, suffix in PICTURES.items():
            picture = folder / f"{world}.{suffix}"
            watch = "replay", "watch", replay, "--ui", ui, "--at", 100, "--frames", 5
            rate = run(polyhold, *watch, "--screenshot", picture)
            print(f"{world} in {ui}: {rate}, a picture of {picture.stat().st_size // 1000} KB")

    run(*install, ROOT / "examples")
    if "wave 2 of" not in run(polyhold, "play", "attic", "--ui", "lines", typed="n space skip"):
        sys.exit("the example, installed beside the wheel, did not play a wave")
    print("attic in lines: a wave")


if __name__ == "__main__":
    if missing_tools():
        sys.exit(f"the check needs {' and '.join(missing_tools())}")
    with TemporaryDirectory(prefix="polyhold-wheel-") as scratch:
        check(Path(scratch))
