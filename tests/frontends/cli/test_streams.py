"""Output that meets a full disk or a closed pipe, and stand-ins for what Windows does otherwise."""

import errno
import io
import multiprocessing
import os
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from frontends.cli.main import main
from tests.frontends.cli.test_cli import PROGRAM
from tests.levels import island_data, to_toml

FULL = "polyhold: cannot write the results: no space left on device\n"
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")


class AsIf:
    """Stands in for a module in the one place that imports it, with some values changed."""

    def __init__(self, module, **changes):
        vars(self).update(changes, module=module)

    def __getattr__(self, name):
        return getattr(self.module, name)


WINDOWS = AsIf(sys, platform="win32")


@needs_dev_full
@pytest.mark.parametrize(
    "line", ["--help", "replay verify -h", "--version", "--show-completion", "sim --bot idle"]
)
def test_any_output_onto_a_full_disk_is_one_line(polyhold, monkeypatch, line):
    monkeypatch.setattr("shellingham.detect_shell", lambda: ("bash", ""))
    with Path("/dev/full").open("w") as full, redirect_stdout(full):
        assert polyhold(line) == (2, "", FULL)


@needs_dev_full
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_python_adds_nothing_to_that_line_as_it_exits(monkeypatch, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-c", PROGRAM, "--help"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, FULL)


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL])
@pytest.mark.parametrize(("line", "status"), [("--help", 0), ("replay verify off.jsonl", 1)])
def test_a_closed_pipe_does_not_change_the_status(polyhold, number, line, status):
    class Closed(io.StringIO):
        def flush(self):
            raise OSError(number, os.strerror(number))

    with redirect_stdout(Closed()):
        assert polyhold(line) == (status, "", "")


def test_streams_that_were_closed_before_the_start_are_no_error(polyhold, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert polyhold("sim --bot idle --level poor.toml --runs 2")[0] == 0


def test_windows_gets_utf_8_in_a_file(polyhold, tmp_path, monkeypatch):
    monkeypatch.setattr("frontends.cli.streams.sys", WINDOWS)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    (tmp_path / "café-東.toml").write_text(to_toml(island_data()))
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding="cp1252")) as out:
        polyhold("level check café-東.toml")
    assert out.buffer.getvalue().startswith("café-東.toml: ok".encode())


@pytest.mark.parametrize("line", ["replay report good.jsonl", "sim --bot idle --level poor.toml"])
@pytest.mark.parametrize("old", [False, True])
def test_an_old_windows_console_gets_plain_text(polyhold, monkeypatch, line, old):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: old)
    status, out, _ = polyhold(line)
    assert (status, "\x1b" in out) == (0, not old)


def test_windows_expands_wildcards(polyhold, monkeypatch, capsys):
    monkeypatch.setattr("typer.core.os", AsIf(os, name="nt"))
    monkeypatch.setattr(sys, "argv", ["polyhold", "replay", "verify", "type?.jsonl", "g*.jsonl"])
    assert main() == 0
    assert "2 replays: 2 ok" in capsys.readouterr().out


def test_windows_gets_a_command_that_its_prompt_understands(polyhold, tmp_path, monkeypatch):
    monkeypatch.setattr("frontends.cli.formatting.verdicts.sys", WINDOWS)
    (tmp_path / "off.jsonl").rename("my run.jsonl")
    assert 'polyhold replay watch "my run.jsonl" --at' in polyhold("replay verify .")[1]


def test_windows_gets_at_most_61_jobs(polyhold, monkeypatch):
    asked, real_pool = [], multiprocessing.Pool

    def pool(jobs, *rest):
        asked.append(jobs)
        return real_pool(1, *rest)

    monkeypatch.setattr("frontends.cli.jobs.sys", WINDOWS)
    monkeypatch.setattr(multiprocessing, "Pool", pool)
    status, out, _ = polyhold("sim --bot idle --level poor.toml --runs 70 --jobs 70")
    assert (status, asked, "70 of 70 runs" in out) == (0, [61], True)
