import json
import shutil
import subprocess
import sys
import tomllib
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from td_rules import Game
from tests.corpus import CORPUS, cut, store
from tests.levels import island_data, to_toml
from tests.td_rules.replay.runs import recorded, text

PROGRAM = "import sys; from frontends.cli.main import main; sys.exit(main())"


def test_verify_confirms_a_recording_and_says_when_it_checked_commands_only(polyhold):
    status, out, err = polyhold("replay verify good.jsonl typed.jsonl")
    assert (status, err) == (0, "")
    assert "good.jsonl: ok, 5 commands" in out
    assert "typed.jsonl: ok, checked commands only" in out


def test_verify_shows_a_divergence_and_both_revisions(polyhold, tmp_path):
    path = tmp_path / "off.jsonl"
    path.write_text(path.read_text().replace('"rules": 1', '"rules": 0'))
    status, out, _ = polyhold("replay verify off.jsonl")
    assert status == 1
    for part in ("wave 1, tick 1", "hp: 25 -> 24", "revision 0; today's is 1"):
        assert part in out


def test_verify_goes_through_a_folder_and_the_highest_status_wins(polyhold):
    status, out, err = polyhold("replay verify . --json")
    assert status == 2
    assert [r["status"] for r in json.loads(out)["replays"]] == [
        "unreadable",
        "ok",
        "diverged",
        "ok",
    ]
    assert "bad.jsonl, line 1" in err


def test_accept_records_again_in_place(polyhold, tmp_path):
    assert polyhold("replay accept off.jsonl typed.jsonl")[0] == 0
    assert [
        json.loads(line) for line in (tmp_path / "off.jsonl").read_text().splitlines()
    ] == recorded()
    assert "events agree" in polyhold("replay verify typed.jsonl")[1]
    assert "unchanged" in polyhold("replay accept off.jsonl")[1]


def test_accept_leaves_a_file_alone_if_a_command_is_refused(polyhold, tmp_path):
    status, out, _ = polyhold("replay accept good.jsonl --level poor.toml")
    assert (status, "Not enough gold" in out) == (1, True)
    assert polyhold("replay accept good.jsonl --level poor.toml --drop-refused --out new")[0] == 0
    assert (tmp_path / "good.jsonl").read_text() == text(recorded())
    assert '"upgrade"' not in (tmp_path / "new" / "good.jsonl").read_text()


def test_accept_never_overwrites_a_file_that_it_cannot_read(polyhold, tmp_path):
    (tmp_path / "new").mkdir()
    shutil.copy(tmp_path / "bad.jsonl", tmp_path / "new" / "good.jsonl")
    assert polyhold("replay accept bad.jsonl good.jsonl --out new")[0] == 2
    assert (tmp_path / "new" / "good.jsonl").read_text() == "{nope"


def test_events_prints_what_was_recorded(polyhold):
    status, out, _ = polyhold("replay events off.jsonl --type hit --type Bounty")
    events = [json.loads(line) for line in out.splitlines()]
    assert (status, [event["type"] for event in events]) == (0, ["hit"] * 4 + ["bounty"])
    assert events[0] == {"type": "hit", "tick": 1, "enemy": 2, "tower": 1, "damage": 6, "hp": 25}
    assert '"leak"' in polyhold("replay events typed.jsonl")[1]


def test_list_shows_each_run_and_any_damaged_one(polyhold, home):
    assert "no runs yet" in polyhold("replay list")[2]
    path = store(cut("island/flawless", 4), home)
    path.with_name("junk.jsonl").write_text("?")
    status, out, _ = polyhold("replay list")
    (row,) = [line.split() for line in out.splitlines() if str(path) in line]
    assert (status, row[2:7]) == (0, ["island", "Skyheart", "unfinished", "4/10", "20"])
    assert "unreadable" in out


def test_sim_counts_seeds_up_and_records(polyhold):
    status, out, _ = polyhold(
        "sim island --bot idle --level poor.toml --runs 2 --seed 5 --json --record r"
    )
    end = {"outcome": "victory", "wave": 3, "lives": 17, "ticks": 600}
    assert (status, json.loads(out)) == (0, {"runs": [{"seed": 5, **end}, {"seed": 6, **end}]})
    assert polyhold("replay verify r")[1].count(": ok") == 2


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("", "needs a terminal"),
        ("play --record new.jsonl", "needs a terminal"),
        ("play --sed 1", "--seed"),
        ("play --seed x", "--seed"),
        ("play moon", "unknown world `moon`"),
        ("play --ui web", "unknown front end `web`"),
        ("play --level nowhere.toml", "cannot read nowhere.toml: no such file"),
        ("play --level .", "is a directory"),
        ("play --level bad.jsonl", "bad.jsonl: not valid TOML"),
        ("sim --bot god", "did you mean `good`?"),
        ("sim --runs 0", "--runs"),
        ("sim --jobs 0", "--jobs"),
        ("sim --bot god --runs 2 --jobs 2", "did you mean `good`?"),
        ("sim --bot idle --record bad.jsonl", "cannot write"),
        ("replay verify nowhere", "cannot read nowhere"),
        ("replay events good.jsonl --type hits", "did you mean `hit`?"),
        ("replay accept bad.jsonl", "bad.jsonl, line 1"),
    ],
)
def test_bad_input_gets_one_clear_message_and_touches_nothing(polyhold, tmp_path, line, told):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, out, err = polyhold(line)
    assert (status, out) == (2, "")
    assert told in err
    assert "Traceback" not in err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_crash_is_status_3(polyhold, monkeypatch):
    monkeypatch.setattr(Game, "tick", lambda self: 1 / 0)
    status, _, err = polyhold("replay verify good.jsonl")
    assert (status, "internal error" in err) == (3, True)


def test_a_closed_pipe_is_fine():
    command = [sys.executable, "-c", PROGRAM, "replay", "events", CORPUS / "island" / "win.jsonl"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_results_that_meet_a_full_disk_are_an_error_and_no_crash(polyhold):
    with Path("/dev/full").open("w") as full, redirect_stdout(full):
        status, _, err = polyhold("level export island")
    assert (status, err) == (2, "polyhold: cannot write the results: no space left on device\n")
    with Path("/dev/full").open("w", buffering=1) as full, redirect_stderr(full):
        assert polyhold("replay verify bad.jsonl")[0] == 2


def test_no_replay_is_written_that_is_too_large_to_open(polyhold, tmp_path, monkeypatch):
    typed = (tmp_path / "typed.jsonl").read_bytes()
    for module in ("td_rules.replay.file.reader", "frontends.cli.commands.sim"):
        monkeypatch.setattr(f"{module}.MAX_REPLAY_BYTES", len(typed))
    for line in ("replay accept typed.jsonl", "sim --level poor.toml --record runs"):
        status, _, err = polyhold(line)
        assert (status, "limit of 64 MB" in err) == (2, True)
    assert (tmp_path / "typed.jsonl").read_bytes() == typed
    assert not (tmp_path / "runs").exists()


def test_a_files_name_and_a_levels_are_only_text(polyhold, tmp_path, home):
    name, odd = "[b]\x1b[2J\n", "../[/b]\x1b[2J"
    (tmp_path / f"{name}.toml").write_text(to_toml(island_data() | {"name": odd}))
    said = polyhold(f"level check '{name}.toml'")[1]
    polyhold(f"sim --level '{name}.toml' --record '{home}/runs'")
    (run,) = (home / "runs").iterdir()
    assert run.name == "island-good-1.jsonl"
    run = run.rename(run.with_stem(name))
    said += polyhold("replay list")[1] + polyhold(f"replay report '{run}'")[1]
    assert (said.count("[b][2J ."), said.count("../[/b][2J")) == (3, 3)
    assert "\x1b" not in said + polyhold(f"replay verify '{name}'")[2]


def test_version(polyhold):
    project = tomllib.loads((CORPUS.parent / "pyproject.toml").read_text())["project"]
    assert polyhold("--version") == (0, f"polyhold {project['version']}\n", "")


def test_check_warns_of_a_level_on_which_nothing_can_be_built(polyhold, tmp_path):
    (tmp_path / "penniless.toml").write_text(to_toml(island_data(gold=39)))
    status, _, err = polyhold("level check penniless.toml")
    assert (status, "nothing can be built before wave 1. Arrow: Not enough" in err) == (0, True)
    assert [polyhold(f"level check {name}")[2] for name in ("poor.toml", "shellmouth")] == ["", ""]


def test_list_tells_an_abandoned_run_from_an_unfinished_one(polyhold, home):
    path = store(cut("island/win", 2), home)
    shutil.copy(path, path.with_stem(f"{path.stem}-abandoned"))
    rows = polyhold("replay list")[1].splitlines()[1:]
    assert sorted(row.split()[4] for row in rows) == ["abandoned", "unfinished"]
