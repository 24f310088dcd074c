"""What `verify` and `accept` say about a run that has changed."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tests.corpus import CORPUS
from tests.levels import island_data, to_toml
from tests.td_rules.replay.runs import recorded, text

# With 999 hit points the first walker outlives the arrow, and leaks in tick 200.
TOUGH = to_toml(island_data(waves=3, walker={"hp": 999}))


def test_a_divergence_comes_with_its_lead_up_its_outcome_and_a_way_in(polyhold):
    Path("tough.toml").write_text(TOUGH)
    assert polyhold("replay verify good.jsonl --level tough.toml")[:2] == (
        1,
        """\
good.jsonl: diverged in wave 1, tick 1
  before    0 spend currency=gold amount=40
            0 wave_start wave=1
            1 spawn enemy=2 kind=walker
            1 shot tower=1 enemy=2
  expected  1 hit enemy=2 tower=1 damage=6 hp=24
  actual    1 hit enemy=2 tower=1 damage=6 hp=993
  differs   hp: 24 -> 993
  where     tower 1 is the arrow built at (0, 0)
            enemy 2 is the walker spawned in tick 1
  ended     in wave 2 with 20 lives, at tick 56
  now ends  in wave 2 with 19 lives, at tick 225
  open      polyhold replay watch good.jsonl --at 1 --debug --level tough.toml
""",
    )


def test_json_says_the_same_and_awkward_names_survive_a_shell(polyhold):
    Path("my $level.toml").write_text(TOUGH)
    Path("-it's mine.jsonl").write_text(text(recorded()))
    _, out, _ = polyhold("""replay verify "./-it's mine.jsonl" --level 'my $level.toml' --json""")
    (result,) = json.loads(out)["replays"]
    arguments = ["./-it's mine.jsonl", "--at", "1", "--debug", "--level", "my $level.toml"]
    assert shlex.split(result["watch"])[3:] == arguments
    assert result["before"][-1] == {"type": "shot", "tick": 1, "tower": 1, "enemy": 2}
    assert (result["recorded_end"]["lives"], result["end"]["lives"]) == (20, 19)
    summary = {"ok": 0, "diverged": 1, "refused": 0, "unreadable": 0, "outcome_changed": 1}
    assert json.loads(out)["summary"] == summary


def test_a_refusal_gets_the_same_lead(polyhold):
    Path("poor.toml").write_text(to_toml(island_data(waves=3, gold=50, walker={"hp": 30})))
    status, out, _ = polyhold("replay verify good.jsonl --level poor.toml")
    assert status == 1
    for part in ("refused at line", "11 hit enemy=2", "costs 61 and you have 10", "--at 15 "):
        assert part in out


def test_many_files_end_in_a_summary(polyhold):
    assert polyhold("replay verify .")[1].split("\n\n")[-1].splitlines() == [
        "bad.jsonl: unreadable",
        "off.jsonl: wave 1, tick 1, hit",
        "4 replays: 2 ok, 1 diverged, 1 unreadable; 0 outcomes changed",
    ]
    Path("tough.toml").write_text(TOUGH)
    out = polyhold("replay verify good.jsonl typed.jsonl --level tough.toml")[1]
    assert "\n  in wave 2 with 20 lives -> in wave 2 with 19 lives\n" in out


def test_accept_says_what_changed(polyhold):
    Path("tough.toml").write_text(TOUGH)
    assert polyhold("replay accept good.jsonl --level tough.toml")[1].splitlines() == [
        "good.jsonl: recorded again; in wave 2 with 19 lives",
        "  set-up    enemies.walker.hp: 30 -> 999",
        "  events    differ from wave 1, tick 1",
        "  was       1 hit enemy=2 tower=1 damage=6 hp=24",
        "  now       1 hit enemy=2 tower=1 damage=6 hp=993",
        "  ended     in wave 2 with 20 lives, at tick 56",
        "  now ends  in wave 2 with 19 lives, at tick 225",
    ]


def test_accept_tells_a_cut_from_a_change_and_lists_what_it_dropped(polyhold):
    out = polyhold("replay accept good.jsonl --until 10 --out cut")[1]
    assert out.splitlines()[1:] == ["  cut       at tick 10 of 56"]
    out = polyhold("replay accept good.jsonl --level poor.toml --drop-refused")[1]
    assert '"upgrade", "at": [0, 0]} Not enough gold' in out.split("dropped")[1]


def test_verify_and_help_import_nothing_that_draws(polyhold):
    program = (
        "import sys; from frontends.cli.main import main;"
        "main(['--help']); main(['replay', 'verify', '.']);"
        "print(sorted({'rich', 'textual', 'ursina', 'panda3d'} & set(sys.modules)))"
    )
    out = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert out.splitlines()[-1] == "[]"
    assert "4 replays" in out


def test_in_a_folder_another_level_is_tried_only_on_the_runs_that_it_suits(polyhold):
    Path("runs").mkdir()
    for name in ("island/win", "island/arrow-lost", "seaside/wall-line"):
        shutil.copy(CORPUS / f"{name}.jsonl", "runs")
    Path("tough.toml").write_text(TOUGH)

    def tried(level):
        _, out, err = polyhold(f"replay verify runs --level {level} --json")
        return [Path(result["file"]).stem for result in json.loads(out)["replays"]], err

    passing = "polyhold: passing over 2 runs on other levels than Skyheart\n"
    assert tried("skyheart") == (["win"], passing)
    assert tried("tough.toml")[0] == ["arrow-lost", "win"]
    status, _, err = polyhold("replay accept runs --level thorn-walk")
    assert (status, err) == (2, "polyhold: runs holds no run of the farm\n")


def test_verify_says_when_a_finished_runs_bundled_level_has_changed(polyhold):
    Path("old.toml").write_text(to_toml(island_data() | {"name": "Skyheart"}))
    polyhold("sim --level old.toml --record runs")
    status, _, err = polyhold("replay verify runs")
    assert (status, "another version of Skyheart" in err, "--level skyheart" in err) == (0, 1, 1)
    assert polyhold(f"replay verify '{CORPUS}/island/win.jsonl'")[2] == ""
