"""A run recorded under an older revision of the rules opens, reports and resumes.

Under revision 0 a walker paid 9 in wave 2 and not 7, `shot` had no `enemy`, there was no `sold`,
and there was a `cheer`.
"""

import json

import pytest

from frontends.cli.main import main
from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.files import load_replay
from frontends.common.storage.run_store import Home, StoredRun
from td_rules.replay.checking.verify import verify
from td_rules.replay.recording import RecordedGame
from tests.levels import build, island, run
from tests.td_rules.replay.runs import lines_of, swapped, text, without

LEVEL = island(waves=3, walker={"hp": 6})  # One shot kills a walker, in its wave's first tick.


def stored(home, diverges):
    game = RecordedGame(LEVEL)
    build(game, "arrow", (0, 0))
    run(game)
    build(game, "arrow", (5, 0))
    run(game)
    header, *lines = without(lines_of(game), "shot.enemy", "sold")
    header["rules"] = 0
    if diverges:
        header["events"]["cheer"] = ["tower"]
        lines = swapped(lines, [2, "bounty", 4, 7], [2, "bounty", 4, 9], [2, "cheer", 1])
    path = home / "runs" / "island-20260101-000000.jsonl"
    path.parent.mkdir(parents=True)
    path.write_text(text([header, *lines]))
    return path


@pytest.fixture
def older(home):
    return stored(home, diverges=True)


def resume(path):
    controller = Controller(Setup(LEVEL, home=Home.find()))
    controller.resume(StoredRun.load(path))
    return controller


def test_events_and_report_read_what_was_recorded(older, capsys):
    assert main(["replay", "events", str(older), "--type", "cheer"]) == 0
    assert json.loads(capsys.readouterr().out) == {"type": "cheer", "tick": 2, "tower": 1}
    assert main(["replay", "report", str(older), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert [wave["earned"]["gold"] for wave in data["waves"]] == [7, 9, 0]
    assert data["unrecorded"] == ["shot.enemy", "sold"]
    assert main(["replay", "report", str(older)]) == 0
    assert "revision 0, as recorded; today's is 1" in capsys.readouterr().out


def test_verify_names_both_revisions(older, capsys):
    assert main(["replay", "verify", str(older)]) == 1
    out = capsys.readouterr().out
    assert "amount: 9 -> 7" in out
    assert "recorded under revision 0; today's is 1" in out


def test_it_opens_for_watching_under_todays_rules(older):
    controller = Controller(Setup(LEVEL))
    controller.watch(load_replay(older), None, 2)
    assert (controller.view.tick, controller.view.meters["gold"]) == (2, 1000 - 80 + 7 + 7)


def test_it_resumes_in_a_new_file_from_the_last_build_phase_that_agrees(older):
    before, controller = older.read_bytes(), resume(older)
    view = controller.view
    assert (view.phase, view.wave, view.meters["gold"]) == ("build", 2, 1000 - 80 + 7)
    assert "rules 0 then, 1 now" in controller.mode.notice.text
    controller.close()
    (new,) = map(load_replay, set(Home.find().paths()) - {older})
    assert (older.read_bytes(), new.header.rules, verify(new).fault) == (before, 1, None)


def test_one_that_still_agrees_goes_on_in_its_own_file(home):
    path = stored(home, diverges=False)
    controller = resume(path)
    controller.command({"do": "sell", "at": [5, 0]})
    controller.close()
    verdict = verify(load_replay(path))
    assert (Home.find().paths(), verdict.fault) == ([path], None)
    assert (verdict.game.view().wave, len(verdict.game.view().pieces)) == (3, 1)
