"""`replay accept` with `--wait` and `--strict`."""

import json

import pytest

from frontends.cli.main import main
from frontends.common.storage import files
from frontends.common.storage.files import load_replay
from td_rules.replay.recording import RecordedGame
from td_rules.replay.timeline import Timeline
from tests.levels import build, do, group, island, island_data, run, to_toml

WAVES = group(count=3, every=4)
WALKER = {"hp": 12, "bounty": 30}


@pytest.fixture
def folder(tmp_path):
    """In each run, two arrows stand from the start, and no life is lost."""
    game = RecordedGame(island(WAVES, gold=80, walker=WALKER))
    build(game, "arrow", (1, 0))
    build(game, "arrow", (2, 0))
    run(game, 100)
    do(game, "sell", (2, 0))
    run(game)
    (folder := tmp_path / "runs").mkdir()
    for name in "ab":
        (folder / f"{name}.jsonl").write_bytes(game.content())
    return folder


def accept(folder, *options, **changes):
    level = []
    if changes:
        data = island_data(WAVES, **{"gold": 80, "walker": WALKER} | changes)
        (path := folder.parent / "level.toml").write_text(to_toml(data))
        level = ["--level", str(path)]
    return main(["replay", "accept", str(folder), *level, *options])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_command_that_lacks_only_money_is_given_with_the_first_bounty(folder):
    assert accept(folder, gold=78) == 1
    assert accept(folder, "--wait", "--strict", gold=78) == 0
    replay = load_replay(folder / "a.jsonl")
    paid = next(row[0] for row in replay.rows if row[1] == "bounty")
    given = [(order.command.verb, order.after) for order in replay.orders]
    assert given == [("build", None), ("start_wave", None), ("build", paid), ("sell", 100)]


def test_one_that_can_never_be_paid_is_still_refused(folder, capsys):
    assert accept(folder, "--wait", gold=0) == 1
    assert "left alone" in capsys.readouterr().out


def test_strict_stops_at_a_new_outcome_and_leads_with_the_ledger(folder, capsys):
    before, tough = contents(folder), {"hp": 1000}
    assert accept(folder, "--strict", walker=tough) == 1
    out = capsys.readouterr().out
    assert "from victory with 20 lives to victory with 17 lives" in out
    assert out.index("+   leaked    3 walker") < out.index("differ from wave 1")
    assert contents(folder) == before
    assert accept(folder, "--strict", "--new-outcomes", walker=tough) == 0
    assert all(contents(folder)[name] != before[name] for name in before)


def test_strict_refuses_other_events_under_the_same_revision_and_changes_no_file(folder, capsys):
    (folder / "0-typed.jsonl").write_text('{"format": 2, "world": "island"}')
    edited = (folder / "b.jsonl").read_text().replace(",6,6]", ",5,7]")
    (folder / "b.jsonl").write_text(edited)
    before = contents(folder)
    assert accept(folder, "--strict", "--new-outcomes") == 1
    assert "other events under the same revision" in capsys.readouterr().out
    assert contents(folder) == before
    (folder / "b.jsonl").write_text(edited.replace('"rules":1', '"rules":0'))
    assert accept(folder, "--strict") == 0
    assert contents(folder)["b.jsonl"] == before["a.jsonl"]


def test_strict_stops_at_an_assertion_that_fails(folder):
    with (folder / "b.jsonl").open("a") as file:
        print(json.dumps({"expect": {"lives": 19}}), file=file)
    assert accept(folder, "--strict", "--new-outcomes", gold=81) == 1


def test_a_file_that_cannot_be_written_puts_the_others_back(folder, monkeypatch, capsys):
    before, replace = contents(folder), files.replace

    def full_disk(path, content):
        if path.name == "b.jsonl":
            raise OSError("no space left")
        replace(path, content)

    monkeypatch.setattr(files, "replace", full_disk)
    assert accept(folder, "--strict", gold=81) == 2
    assert "b.jsonl: no space left" in capsys.readouterr().err
    assert contents(folder) == before


def test_a_run_that_now_lasts_longer_is_watched_to_its_new_end(folder):
    timeline = Timeline(load_replay(folder / "a.jsonl"), island(WAVES, walker={"hp": 1000}))
    assert (timeline.ticks, timeline.events[-1].type) == (160 + 200, "victory")
