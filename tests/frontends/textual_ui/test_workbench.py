"""Watching and debugging, with real keys. See `tests/levels.py` for the island's numbers."""

from contextlib import asynccontextmanager

import pytest

from frontends.common.storage.run_store import Home, StoredRun
from frontends.pytest_plugin.contracts.players.terminal import SMALL, Player, playing
from frontends.textual_ui.app import PolyholdApp
from td_rules.commands import Build
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.replay.recording import RecordedGame
from tests.frontends.common.watcher import watcher
from tests.levels import build, island, run
from tests.td_rules.worlds.seaside.beach import beach, burst

WIDE = (140, 42)


def recording():
    """Three waves of 200 ticks, each ending in a leak. The arrow first fires in tick 66 of each."""
    game = RecordedGame(island(waves=3, arrow={"damage": 1}))
    build(game, "arrow", (5, 0))
    for _ in range(3):
        run(game)
    return game.content()


@asynccontextmanager
async def watching(content=None, size=SMALL, **options):
    app = PolyholdApp(watcher(read_replay(content or recording()), **options), clock=None)
    async with app.run_test(size=size) as pilot:
        yield Player(app, pilot)


async def test_the_timeline_marks_waves_and_leaks_and_a_click_on_it_seeks():
    async with watching() as p:
        reel = p.lines[-1]
        assert reel.startswith(" tick   0 / 600 ")
        assert reel.count("♥") == 3
        await p.pilot.click(offset=(reel.rindex("♥") - 1, SMALL[1] - 1))
        assert (p.state["wave"], 585 < p.state["tick"] < 600) == (3, True)


async def test_keys_go_by_a_tick_an_event_or_a_wave_either_way_and_build_nothing():
    async with watching(at=210) as p:
        places = []
        for key in (",", ".", ">", "<", "]", "]", "[", "1", "space"):
            await p.press(key)
            places.append(p.state["tick"])
        assert places == [209, 210, 266, 201, 400, 600, 400, 400, 400]
        assert (p.state["phase"], p.state["paused"], len(p.defense.get_towers())) == (
            "build",
            True,
            1,
        )
    assert not Home.find().paths()


@pytest.mark.parametrize(("typed", "tick"), [("321", 321), ("w3", 400), ("601", 9), ("w0", 9)])
async def test_g_goes_to_a_tick_or_a_wave_and_names_the_range_of_each(typed, tick):
    async with watching(at=9) as p:
        await p.press("g", *typed, "x", "backspace", "enter")
        assert p.state["tick"] == tick
        assert ("ticks 0 to 600, and waves w1 to w3" in p.text) == (tick == 9)


async def test_enter_takes_over_and_plays_on_into_a_new_file():
    async with watching(at=230, home=Home.find()) as p:
        await p.press("enter")
        assert (p.state["paused"], "tick" in p.lines[-1]) == (True, False)
        await p.give(Build("cannon", (7, 0)))
        await p.press("p")
        p.wait(2)
        view = p.controller.view
    replay = StoredRun.load(*Home.find().paths()).replay
    verdict = verify(replay)
    assert (verdict.fault, verdict.game.view(), view.tick) == (None, view, 270)
    assert (replay.orders[-1].after, replay.header.assists) == (30, ("rewind", "takeover"))


@pytest.mark.parametrize("size", [SMALL, WIDE])
async def test_the_debugger_steps_filters_and_runs_to_the_next_event_of_a_type(size):
    async with playing(island(waves=2, arrow={"damage": 1}), size, debug=True) as p:
        await p.give(Build("arrow", (5, 0)))
        await p.press("space", ".")
        assert (p.state["tick"], p.state["paused"], "1 spawn enemy=2" in p.text) == (1, True, True)
        await p.press("/", *"hit", "enter", ">")
        assert (p.state["tick"], "spawn" in p.text, "66 hit" in p.text) == (66, False, True)
        assert ("#1 arrow" in p.text, "ready_at=76" in p.text) == (True, True)
        await p.go((3, 1))
        assert ("#2 walker" in p.text, "left=6700" in p.text) == (True, True)
        traced = p.board_glyphs
        await p.press("i")
        assert ("Events:" in p.text, p.board_glyphs == traced) == (False, False)


async def test_a_filter_with_a_misspelt_type_is_refused_with_a_suggestion():
    async with playing(island(), debug=True) as p:
        await p.press("/", *"leek", "enter")
        assert ("did you mean `leak`?" in p.lines[-2], "Events: all" in p.text) == (True, True)


async def test_only_the_debugger_shows_a_hidden_enemy_and_its_state():
    async with playing(beach(burst("sand_crab", lane=2)), WIDE, debug=True) as p:
        await p.press("space", ".", "/", *"#1", "enter")
        assert p.defense.get_enemies() == []
        assert all(part in p.text for part in ("hidden=True", "#1 sand_crab", "lane=2"))


async def test_the_debugger_opens_on_a_divergence_with_both_sides():
    content = recording().replace(b'[66,"hit",2,1,1,99]', b'[66,"hit",2,1,7,93]')
    async with watching(content, WIDE, at=66, debug=True) as p:
        assert (p.state["paused"], "!" in p.lines[-1]) == (True, True)
        sides = [
            line[line.index(s) :] for s in ("recorded:", "now:") for line in p.lines if s in line
        ]
        assert ["damage=7" in sides[0], "damage=1" in sides[1]] == [True, True]
