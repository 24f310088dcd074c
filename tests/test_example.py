"""The package in `examples/`, found as an installed one would be."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from frontends.common import Defense
from tests.corpus import ROOT
from tests.plugins import EXAMPLE, polyhold, with_example


@pytest.fixture
def installed(tmp_path):
    return with_example(tmp_path / "site")


def test_it_passes_the_contract_suite(installed, tmp_path):
    report = tmp_path / "report.xml"
    command = [sys.executable, "-m", "pytest", "--contracts", "attic", "--contracts", "lines"]
    options = [f"--junitxml={report}", f"--basetemp={tmp_path / 'inner'}", "-pno:cacheprovider"]
    done = subprocess.run(command + options, env=installed, cwd=tmp_path, stdout=-1, text=True)
    assert (done.returncode, "skipped" in done.stdout) == (0, False), done.stdout
    ran = {
        case.get("classname").split(".")[-1] for case in ElementTree.parse(report).iter("testcase")
    }
    assert ran == {
        path.stem for path in (ROOT / "frontends/pytest_plugin/contracts").glob("test_*.py")
    }


@pytest.mark.parametrize(("bot", "outcome"), [("good", "victory"), ("idle", "defeat")])
def test_the_attics_bots(installed, bot, outcome):
    done = polyhold(installed, "sim", "attic", "--bot", bot, "--runs", 3, "--json")
    assert [run["outcome"] for run in json.loads(done.stdout)["runs"]] == [outcome] * 3


def test_the_planner_wins_a_wave_of_the_attic_which_offers_no_larger_moves(installed, tmp_path):
    whole = (EXAMPLE / "polyhold_example/attic/level.toml").read_text(encoding="utf-8")
    level, record = tmp_path / "level.toml", tmp_path / "win.jsonl"
    first_wave = "[[waves]]".join(whole.split("[[waves]]")[:2])
    level.write_text(first_wave.replace("lives = 8", "lives = 1"), encoding="utf-8")
    assert polyhold(installed, "level", "solve", level, "--record", record).returncode == 0
    assert '"victory"' in record.read_text()


@pytest.mark.parametrize(("second_peg", "hurt"), [("k k", True), ("l l", False)])
def test_only_a_thread_across_a_gap_hurts_a_moth(installed, tmp_path, second_peg, hurt):
    typed = f"n 1 enter {second_peg} enter space skip"
    record = tmp_path / "run.jsonl"
    options = "--ui", "lines", "--seed", 1, "--record", record
    polyhold(installed, "play", "attic", *options, typed=typed)
    kinds = re.findall(r'^\[\d+,"(\w+)"', record.read_text(), re.M)
    assert (kinds.count("built"), "hit" in kinds) == (2, hurt)


def test_words_typed_to_lines_record_what_the_hook_does(installed, tmp_path):
    defense = Defense.headless(record=tmp_path / "hook.jsonl")
    defense.start_game()
    x, y = defense.game.view().board.start
    defense.command({"do": "build", "kind": "arrow", "at": [x, y]})
    defense.start_wave()
    defense.step(100_000)
    typed, record = "Enter\n1 enter fly\nspace\n\nskip\nq\nspace\n", tmp_path / "lines.jsonl"
    done = polyhold(installed, "play", "--ui", "lines", "--record", record, typed=typed)
    assert done.returncode == 0
    for shown in ("[A]", " r ", "'fly' is no key", "build: wave 2"):
        assert shown in done.stdout
    assert record.read_bytes() == (tmp_path / "hook.jsonl").read_bytes()


def test_players_do_not_get_it():
    assert "unknown world `attic`" in polyhold(None, "sim", "attic").stderr


def blocks(language):
    guide = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", guide, re.S)


@pytest.mark.parametrize(("language", "suffix"), [("python", "py"), ("toml", "toml")])
def test_the_guides_code_is_the_examples_own(language, suffix):
    sources = [path.read_text(encoding="utf-8") for path in EXAMPLE.rglob(f"*.{suffix}")]
    assert blocks(language)
    assert [block for block in blocks(language) if not any(block in s for s in sources)] == []


def test_the_guides_level_commands_work(installed, tmp_path):
    (script,) = (block for block in blocks("sh") if "level export" in block)
    installed["PATH"] = os.pathsep.join((str(Path(sys.executable).parent), installed["PATH"]))
    done = subprocess.run(["sh", "-ec", script], env=installed, cwd=tmp_path, stdout=-1, text=True)
    assert (done.returncode, "good won 3 of 3" in done.stdout) == (0, True)
