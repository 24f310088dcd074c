"""`sim` in processes of its own, since its jobs are started from the one that runs it."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager, suppress

import pytest

from frontends.cli.main import main
from tests.levels import group, island_data, to_toml
from tests.terminal import PATIENCE, in_terminal

PROGRAM = "import sys; from frontends.cli.main import main; sys.exit(main())"
SPAWNING = f"import multiprocessing; multiprocessing.set_start_method('spawn'); {PROGRAM}"


@pytest.fixture
def options(tmp_path):
    """On this level, the random bot's runs end in several ways."""
    data = island_data(group(count=2), waves=3, gold=90, lives=3, walker={"hp": 18, "speed": 2})
    (tmp_path / "level.toml").write_text(to_toml(data))
    return ["sim", "--bot=random", f"--level={tmp_path / 'level.toml'}", "--seed=5"]


@contextmanager
def endless(options, folder):
    """Two jobs, well under way, in a process group of their own."""
    command = [sys.executable, "-c", PROGRAM, *options, "--runs=1000000", "--jobs=2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, f"--record={folder}"], process_group=0, **pipes) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not folder.exists():
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize("program", [PROGRAM, SPAWNING], ids=["default", "spawn"])
def test_several_jobs_give_the_results_and_replays_of_one(program, options, tmp_path, capsys):
    options = [*options, "--runs=12", "--json"]
    assert main([*options, f"--record={tmp_path / 'one'}"]) == 0
    command = [sys.executable, "-c", program, *options, "--jobs=3", f"--record={tmp_path / 'many'}"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (result.stdout, result.stderr) == (capsys.readouterr().out, "")
    runs = json.loads(result.stdout)["runs"]
    assert [run["seed"] for run in runs] == list(range(5, 17))
    assert len({run["ticks"] for run in runs}) > 2
    one, many = (
        {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()}
        for name in ("one", "many")
    )
    assert (len(one), one) == (12, many)


def test_the_chart_counts_where_the_runs_end(options, capsys):
    main([*options, "--runs=20"])
    table, chart, _ = capsys.readouterr().out.split("\n\n")
    rows = [line.split() for line in table.splitlines()[1:]]
    ends = Counter(row[1] if row[1] == "victory" else f"wave {row[2]}" for row in rows)
    bars = [line.rsplit(maxsplit=2) for line in chart.splitlines()[1:]]
    assert [(end, int(count)) for end, count, _ in bars[:-1]] == sorted(ends.items())[1:]
    assert bars[-1][:2] == ["victory", str(ends["victory"])]
    assert len(bars) > 2
    for _, count, bar in bars:
        assert len(bar) == pytest.approx(40 * int(count) / max(ends.values()), abs=1)


def test_a_terminal_shows_a_progress_bar_and_is_left_without_it(options):
    with in_terminal([sys.executable, "-c", PROGRAM, *options, "--runs=4", "--jobs=2"]) as terminal:
        assert terminal.finish() == 0
    assert b"4/4" in terminal.raw
    assert "4/4" not in terminal.text
    assert "of 4 runs" in terminal.text


def test_ctrl_c_leaves_no_job_and_no_traceback(options, tmp_path):
    with endless(options, tmp_path / "runs") as process:
        os.killpg(process.pid, signal.SIGINT)
        # The pipes stay open for as long as any job lives.
        assert (process.communicate(timeout=PATIENCE), process.returncode) == ((b"", b""), 130)


def test_the_jobs_end_when_their_parent_is_killed(options, tmp_path):
    with endless(options, tmp_path / "runs") as process:
        process.kill()
        out, err = process.communicate(timeout=PATIENCE)
        # From 3.14 on, Python itself says that it tidies up after the killed parent.
        assert (out, re.sub(rb".*resource_tracker.*\n.*\n", b"", err)) == (b"", b"")
