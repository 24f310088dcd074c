"""`./run wine` installs the wheel into a Windows Python, and runs `checks.py` there under Wine."""

import lzma
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from frontends.pytest_plugin.contracts.players.screen import missing_tools
from tests.corpus import ROOT
from tests.wheel import Scratch

PYTHON = "3.12"
# Wine 8 lacks a part of WMI that `platform` asks for, and Python does without the whole module.
SITECUSTOMIZE = 'import sys\nsys.modules["_wmi"] = None\n'


def install(scratch):
    run, python = scratch.run, scratch.folder / "python"
    wheel, packages = scratch.build(), python / "Lib/site-packages"
    channel = "--override-channels", "--channel", "conda-forge", "--platform", "win-64"
    run("micromamba", "create", "--yes", "--prefix", python, *channel, f"python={PYTHON}")
    # Windows cannot tell this folder, which micromamba lays out for Linux, from the real `Lib`.
    shutil.rmtree(python / "lib", ignore_errors=True)
    target = "--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON
    where = "--python", sys.executable, "--target", packages, "--constraints", "pins.txt"
    run("uv", "pip", "install", *target, *where, wheel, "pip", "pytest")
    (packages / "sitecustomize.py").write_text(SITECUSTOMIZE)
    return wheel


def copy_checks(folder):
    shutil.copy(Path(__file__).with_name("checks.py"), folder)
    for packed in (ROOT / "tests/frozen/replays").glob("*/*.xz"):
        path = folder / "replays" / packed.parent.name / packed.stem
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(lzma.decompress(packed.read_bytes()))


def check(folder, arguments):
    scratch = Scratch(folder)
    print("Installing a Windows Python and the wheel ...", flush=True)
    wheel = install(scratch)
    copy_checks(folder)
    # A Windows user has none of the variables that could hide a fault, such as PYTHONUTF8.
    scratch.env = {name: scratch.env[name] for name in ("PATH", "HOME", "DISPLAY")} | {
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(folder / "prefix"),
        "WINEPATH": f"Z:{folder}/python;Z:{folder}/python/Library/bin",
        "WINEDEBUG": "-all",
        # The checks need no .NET, browser, desktop menus or sound.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winealsa.drv=",
    }

    python = "python/python.exe"
    # Only an installer that runs on Windows makes `polyhold.exe`.
    launcher = "install", "--no-index", "--no-deps", "--force-reinstall", f"dist/{wheel.name}"
    print(f"Setting up {scratch.run('wine', '--version')} ...", flush=True)
    try:
        scratch.run("wine", "wineboot", "-i")
        scratch.run("wine", "winecfg", "-v", "win10")
        scratch.run("wine", python, "-m", "pip", *launcher)
        command = "wine", python, "-u", "-m", "pytest", "checks.py", "-v", "--tb=short", *arguments
        # Python under Wine cannot start with a Linux file as a stream, so it is given pipes.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, cwd=folder, env=scratch.env, text=True, **pipes) as checks:
            for line in checks.stdout:
                print(line, end="", flush=True)
        return checks.returncode
    finally:
        # This ends only the programs of this WINEPREFIX.
        subprocess.run(["wineserver", "--kill"], env=scratch.env)


if missing := [*missing_tools(), *(t for t in ("wine", "micromamba") if not shutil.which(t))]:
    sys.exit(f"the check needs {' and '.join(missing)}")
with TemporaryDirectory(prefix="polyhold-wine-") as scratch_folder:
    sys.exit(check(Path(scratch_folder), sys.argv[1:]))
