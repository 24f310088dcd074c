"""`report` and `diff`."""

import io
import json
import shutil
import sys
from pathlib import Path

import pytest

from frontends.cli.main import main
from td_rules.replay.recording import RecordedGame
from tests.corpus import CORPUS
from tests.levels import build, run
from tests.td_rules.replay.runs import (
    ARROW,
    START,
    lines_of,
    recorded,
    swapped,
    text,
    typed,
    without,
)
from tests.td_rules.worlds.farm.plot import line, plot


def rows(out, title):
    (sheet,) = [part for part in out.split("\n\n") if part.startswith(title)]
    return [row.split() for row in sheet.splitlines()[1:]]


def test_a_report_gives_the_ledger_and_each_towers_worth(polyhold):
    status, out, err = polyhold("replay report good.jsonl")
    assert (status, err) == (0, "")
    # The arrow costs 40 and 61, kills a walker of 30 hit points for 7, and sells for 75.
    assert rows(out, "Ledger")[1:] == [
        ["wave", "ticks", "came", "killed", "leaked", "lives", "in", "out", "held"],
        ["1", "31", "1", "1", "0", "20", "7", "101", "906"],
        ["2", "25", "1", "0", "0", "20", "75", "0", "981"],
    ]
    assert rows(out, "Towers by damage")[2][:-1] == [
        "1",
        "arrow",
        "0,0",
        "1",
        "sold",
        "101",
        "1",
        "30",
        "29",
    ]


def test_a_bar_is_as_long_as_its_share_of_the_largest(polyhold):
    shutil.copy(CORPUS / "island" / "win.jsonl", ".")
    chart = [row[1:3] for row in rows(polyhold("replay report win.jsonl")[1], "Wave by wave")]
    (most, full), (fewer, part) = chart[1], chart[-1]
    assert int(fewer) < int(most)
    assert part.count("█") == len(full) * int(fewer) // int(most) > 0


def test_json_has_the_same_figures(polyhold):
    data = json.loads(polyhold("replay report good.jsonl --json")[1])
    assert data["end"] == {"phase": "wave", "wave": 2, "lives": 20, "tick": 56}
    assert [wave["purse"] for wave in data["waves"]] == [{"gold": 906}, {"gold": 981}]
    (tower,) = data["towers"]
    assert (tower["cost"], tower["damage"], tower["value"]) == ({"gold": 101}, 30, 29)


def test_a_typed_file_is_played_and_a_refusal_is_status_1(polyhold):
    Path("twice.jsonl").write_text(text(typed(ARROW, ARROW, START)))
    status, out, err = polyhold("replay report twice.jsonl")
    assert (status, "victory with 19 lives" in out, "refused at line 3" in err) == (1, True, True)


@pytest.mark.parametrize("name", ["island/win", "seaside/win", "farm/victory"])
def test_a_full_run_fits_80_columns_with_a_line_for_each_wave(polyhold, name):
    shutil.copy(CORPUS / f"{name}.jsonl", "a.jsonl")
    shutil.copy(CORPUS / name.split("/")[0] / "defeat.jsonl", "b.jsonl")
    report, diff = polyhold("replay report a.jsonl")[1], polyhold("replay diff a.jsonl b.jsonl")[1]
    waves = len(json.loads(polyhold("replay report a.jsonl --json")[1])["waves"])
    assert max(map(len, (report + diff[diff.index("Ledgers") :]).splitlines())) <= 80
    for sheet in (rows(report, "Ledger")[2:], rows(diff, "Ledgers")[1:]):
        assert [row[0] for row in sheet] == [str(n) for n in range(1, waves + 1)]


def test_a_hundred_walls_take_one_line(polyhold):
    game = RecordedGame(plot(start={"coins": 9999}, land={"yard": 6}))
    for y in (3, 5, 6, 7, 8, 13, 14, 15, 16, 17):
        line(game, "fence", (7, y), (16, y))
    build(game, "sprayer", (8, 9))
    run(game)
    Path("walls.jsonl").write_text(text(lines_of(game)))
    out = polyhold("replay report walls.jsonl")[1]
    (fences,) = [row.split() for row in out.splitlines() if "fence" in row]
    assert (fences[:2], "400" in fences) == (["fence", "100"], True)
    assert polyhold("replay report walls.jsonl --all")[1].count("fence") == 101


def test_charts_keep_to_ascii_where_they_must(polyhold, monkeypatch):
    monkeypatch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    assert main(["replay", "report", "good.jsonl"]) == 0
    assert b"-----" in out.buffer.getvalue()
    assert b"\\u" not in out.buffer.getvalue()


def test_diff_is_status_0_for_one_run_and_1_for_two(polyhold):
    shutil.copy("typed.jsonl", "kept.jsonl")
    polyhold("replay accept kept.jsonl")
    status, out, _ = polyhold("replay diff typed.jsonl kept.jsonl")
    assert (status, out.splitlines()[0]) == (0, "The runs agree.")
    status, out, _ = polyhold("replay diff good.jsonl typed.jsonl")
    assert status == 1
    for part in ("enemies.walker.hp: 30 -> 100", "wave 1, tick 1", "hp: 24 -> 94"):
        assert part in out
    assert rows(out, "Ledgers")[1] == ["1", "31|200", "1|0", "0|1", "20|19", "101|40", "906|960"]


def test_diff_names_the_first_different_command_by_its_typed_line(polyhold):
    Path("other.jsonl").write_text(text(typed(ARROW, ARROW | {"at": [1, 0]})))
    out = polyhold("replay diff typed.jsonl other.jsonl")[1]
    assert 'A         line 3: {"do": "start_wave"}' in out
    status, out, _ = polyhold("replay diff typed.jsonl other.jsonl --json")
    data = json.loads(out)
    assert (status, data["command"]["a"], data["event"]["b"]["type"]) == (1, START, "built")


def test_two_worlds_or_a_contradiction_is_a_bad_file(polyhold):
    shutil.copy(CORPUS / "seaside" / "wall-line.jsonl", "sea.jsonl")
    Path("odd.jsonl").write_text(text(swapped(recorded(), [1, "spawn", 2, "walker"])))
    for command, told in (
        ("diff good.jsonl sea.jsonl", "is a run of the island, and sea.jsonl of the seaside"),
        ("diff good.jsonl odd.jsonl", "names enemy 2, which never spawned"),
        ("report odd.jsonl", "odd.jsonl, line 7: the `shot` event"),
    ):
        status, out, err = polyhold(f"replay {command}")
        assert (status, out, told in err) == (2, "", True), err


@pytest.mark.parametrize(
    "command", ["report {} --all", "diff {} good.jsonl", "verify {} good.jsonl", "accept {}"]
)
def test_text_from_a_file_is_neither_markup_nor_a_control_code(polyhold, command):
    odd = "[/b]:smile:\x1b[2J\x9b\r"
    header, *lines = swapped(recorded(), [0, "built", 1, "arrow", 0, 0], [0, "built", 1, odd, 0, 0])
    header |= {"assists": [odd], "level": header["level"] | {"name": odd}}
    header["events"] |= {odd: [odd]}
    Path("odd.jsonl").write_text(text([header, *lines, [56, odd, odd]]))
    status, out, err = polyhold("replay " + command.format("odd.jsonl"))
    assert status < 2, err
    assert "[/b]:smile:[2J" in out
    assert out.replace("\n", "").isprintable()


def test_a_report_names_what_the_file_lacks(polyhold):
    Path("old.jsonl").write_text(text(without(recorded(), "hit.damage", "built")))
    out = polyhold("replay report old.jsonl")[1]
    assert "hit.damage, built: not recorded" in out
    assert "damage" not in out[out.index("Ledger") :]
