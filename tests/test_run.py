"""`./run` picks a Python that has the window. A stand-in for uv says which are installed."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.corpus import ROOT

UV = """
import os, sys
from pathlib import Path
from packaging.specifiers import SpecifierSet

wanted, installed = sys.argv[-1].removeprefix("cpython"), os.environ["INSTALLED"].split()
if sys.argv[1] == "python":
    found = list(SpecifierSet(f"=={wanted}" if wanted[0].isdigit() else wanted).filter(installed))
    if not found:
        sys.exit(2)
    print(found[0])
elif wanted in installed or os.environ["ONLINE"]:
    Path(".venv/bin").mkdir(parents=True)
    Path(".venv/bin/polyhold").write_text(f"#!/bin/sh\\necho {wanted}")
    Path(".venv/bin/polyhold").chmod(0o755)
else:
    sys.exit("cannot download it")
"""


@pytest.mark.parametrize(
    ("installed", "online", "chosen", "told"),
    [
        ("3.15 3.14", "", "3.14", "Setting up"),
        ("3.15", "yes", "3.12", "Setting up"),
        ("3.15", "", "3.15", "plays in the terminal only"),
        ("3.11", "", "", "Could not install"),
    ],
)
def test_the_choice_of_python(tmp_path, installed, online, chosen, told):
    for name in ("run", ".python-version", "uv.lock", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "uv").write_text(f"#!{sys.executable}\n{UV}")
    (tmp_path / "uv").chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "INSTALLED": installed, "ONLINE": online}
    done = subprocess.run([tmp_path / "run"], env=env, capture_output=True, text=True)
    assert (done.stdout.strip(), done.returncode) == (chosen, 0 if chosen else 2)
    assert told in done.stderr
