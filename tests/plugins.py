"""Makes plug-ins visible to a child process alone, so that players and other tests see none."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.corpus import ROOT

EXAMPLE = ROOT / "examples"


def register(folder, name, groups, *sources):
    """Writes the metadata that an installer would, and gives an environment that finds it."""
    info = folder / f"{name.replace('-', '_')}-0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 0\n")
    with (info / "entry_points.txt").open("w") as file:
        for group, entries in groups.items():
            print(f"[{group}]", *map(" = ".join, entries.items()), sep="\n", file=file)
    return {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (folder, *sources)))}


def with_example(folder, source=EXAMPLE):
    project = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return register(folder, project["name"], project["entry-points"], source)


def polyhold(environment, *args, typed=""):
    command = [Path(sys.executable).with_name("polyhold"), *map(str, args)]
    return subprocess.run(command, env=environment, input=typed, capture_output=True, text=True)
