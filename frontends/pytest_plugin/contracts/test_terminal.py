"""Acceptance checks 1, 3, 4 and 8 to 11, which every registered world passes in the terminal.

The world's `good` bot decides what to do, and real keys do it.
"""

import asyncio
import re
from collections import Counter
from functools import wraps

import pytest

from frontends.common.storage.files import load_replay
from frontends.common.storage.run_store import Home
from frontends.pytest_plugin.contracts.games import whole_run_level
from frontends.pytest_plugin.contracts.players.terminal import LARGE, SMALL, playing
from frontends.textual_ui.art import art_for
from td_rules import Game, Level, Refusal
from td_rules.bots.runner import find_bot, play_out
from td_rules.commands import Build, StartWave
from td_rules.replay.checking.verify import verify
from td_rules.replay.recording import RecordedGame
from td_rules.text import title_of
from td_rules.world import world_names

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["glyphs", "pixels"])


def in_event_loop(test):
    """With this, a project that runs these tests needs no pytest plug-in for asyncio."""
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


async def prepare(p, bot):
    while (command := bot(p.defense.game)) is not None:
        if isinstance(p.defense.game.preview(command), Refusal):
            break
        before = p.defense.game.view()
        await p.give(command)
        assert p.defense.game.view() != before, f"the keys did not give {command}"


async def start_defended(p):
    await prepare(p, find_bot(p.defense.game.level.world, "good", 1))
    await p.press("space")


@in_event_loop
async def test_1_the_first_screen_states_the_goal_and_the_stored_best_wave(level, capfd):
    level = Level.campaign(level.world.name)[0]
    turns = ["right"] * world_names().index(level.world.name)
    async with playing(start=False) as p:
        await p.press(*turns)
        assert level.rules.goal in p.text
        assert "none yet" in p.text
        await p.press("enter")
        await start_defended(p)
        p.finish_wave()
        await p.press("space", "q")
    async with playing(start=False) as p:
        await p.press(*turns)
        assert f"Best wave reached: 2 of {p.state['waves']}" in p.text
        await p.press("enter")
        assert (p.state["phase"], p.state["wave"], p.state["paused"]) == ("wave", 2, True)
    assert capfd.readouterr() == ("", "")


@in_event_loop
async def test_3_a_piece_costs_its_price_and_each_bad_tile_is_refused_with_its_reason(level):
    async with playing(level) as p:
        board, gold = p.controller.view.board, p.state["gold"]
        kind, offer = next(iter(p.controller.mode.offers.build_offers().items()))
        assert re.search(rf"{offer.label} +{offer.preview.price}\b", p.text)
        await p.give(Build(kind, board.start))
        assert p.state["gold"] == gold - offer.preview.price < gold
        cells = ((x, y) for y in range(board.height) for x in range(board.width))
        bad = {board[cell].name: cell for cell in cells if not board[cell].buildable}
        reasons, before = set(), p.defense.game.snapshot()
        for cell in (board.start, *bad.values()):
            await p.go(cell)
            await p.press("1", "enter", "enter")
            assert p.lines[-2].startswith(" × ")
            reasons.add(p.lines[-2])
        assert (len(reasons), p.defense.game.snapshot()) == (1 + len(bad), before)


@in_event_loop
async def test_4_a_wave_is_as_previewed_is_seen_on_the_board_and_draws_fire(level):
    async with playing(level) as p:
        preview = p.defense.get_wave_preview(1)
        assert all(f"{count} {title_of(kind)}" in p.text for kind, count in preview.items())
        await start_defended(p)
        board, drawn = p.controller.view.board, set()
        for _ in p.frames():
            assert all((round(e["x"]), round(e["y"])) in board for e in p.defense.get_enemies())
            drawn |= {part for row in p.board_glyphs for glyph in row for part in glyph[:3]}
        events = p.defense.step(0)
        assert Counter(e["kind"] for e in events if e["type"] == "spawn") == preview
        for kind in preview:  # A narrow board has room for sprites even at this size.
            look = art_for(level.world.name).enemy(kind)
            colours = ({c for *_, c in steps[0].pixels} for steps in look.sprites.values())
            assert look.sign in drawn or any(each <= drawn for each in colours), (
                f"no {kind} is seen"
            )
        assert any(event["type"] == "hit" for event in events)


@both_sizes
@in_event_loop
async def test_8_double_speed_doubles_the_pace_and_pause_halts_everything(level, size):
    async with playing(level, size) as p:
        await start_defended(p)
        p.wait(1)
        assert p.state["tick"] == 20
        await p.press("f")
        p.wait(1)
        assert (p.state["tick"], "2x" in p.lines[0]) == (60, True), "wave 1 must outlast 60 ticks"
        next(None for _ in p.frames() if p.controller.mode.effects.live)
        await p.press("p")
        frozen = p.defense.game.snapshot(), p.board_glyphs
        p.wait(3)
        assert (p.defense.game.snapshot(), p.board_glyphs) == frozen
        assert "PAUSED" in p.lines[0]


@in_event_loop
async def test_8_tab_enter_digits_and_space_alone_play_a_wave_and_building_works_in_a_pause(level):
    async with playing(level) as p:
        given = len(p.defense.get_towers())
        await p.press("2", "3", "1", "enter", "enter", "tab", "space", "p")
        assert (len(p.defense.get_towers()), p.state["phase"]) == (given + 1, "wave")
        free = next(tile for tile in p.defense.get_tiles() if not tile["tower"])
        await p.give(Build(p.defense.get_towers()[-1]["type"], (free["x"], free["y"])))
        assert (len(p.defense.get_towers()), p.state["paused"]) == (given + 2, True)
        await p.press("p")
        p.finish_wave()
        assert (p.state["phase"], p.state["wave"]) == ("build", 2)


@in_event_loop
async def test_9_no_lives_is_defeat_and_restart_leaves_nothing_behind(level):
    async with playing(level) as p:
        fresh = p.defense.game.snapshot(), p.state, p.app.canvas_widget.canvas.rows
        await p.press("3", "enter", "left", *"++++")
        while p.state["phase"] == "build":
            await p.press("space")
            p.finish_wave()
        assert (p.state["phase"], p.state["lives"]) == ("defeat", 0)
        await p.press("enter")
        assert "D E F E A T" in p.text, "an Enter meant for a tower does not restart"
        assert "V I C T O R Y" not in p.text
        p.wait(0.8)
        await p.press("enter")
        assert (p.defense.game.snapshot(), p.state, p.app.canvas_widget.canvas.rows) == fresh
        await p.press("x")
        assert p.state == fresh[1], "the tower built before cannot be sold"


@in_event_loop
async def test_9_and_11_a_whole_run_by_keyboard_under_reduced_motion_ends_in_victory(level):
    level = whole_run_level(level.world.name)
    expected = RecordedGame(level)
    play_out(expected, find_bot(level.world, "good", 1))
    async with playing(level, reduced_motion=True) as p:
        bot = find_bot(level.world, "good", 1)
        while p.state["phase"] in ("build", "wave"):
            await prepare(p, bot)
            if p.state["phase"] == "build":
                await p.give(StartWave())
            p.defense.step(20)
            assert not {e.kind for e in p.controller.mode.effects.live} & {
                "burst",
                "flash",
                "sparkle",
            }
            p.controller.mode.effects.age(1)
        for part in ("V I C T O R Y", " earned", "Kills", "s built", "by wave", "Restart"):
            assert part in p.text
        assert re.search(rf"\b{sum(a.killed.total() for a in expected.ledger.waves)}\b", p.text)
    verdict = verify(load_replay(Home.find().paths()[0]))
    assert (verdict.fault, verdict.game.view()) == (None, expected.view())


@pytest.mark.parametrize("size", [(80, 22), SMALL, LARGE])
@in_event_loop
async def test_10_the_meters_and_the_whole_board_are_always_right_and_readable(level, size):
    async with playing(level, size) as p:
        area, board = p.app.painter.layout.board, Game(level).view().board
        first, last = p.box((0, 0)), p.box((board.width - 1, board.height - 1))
        assert area.holds(first.x, first.y)
        assert area.holds(last.right - 1, last.bottom - 1)
        await start_defended(p)
        await p.press(*"++++")
        seen = set()
        while p.state["phase"] in ("build", "wave"):
            await p.type("space")
            for _ in p.frames():
                meters = p.state["meters"]
                meters[level.world.life[1]] = meters.pop("lives")
                assert all(f" {title_of(name)} {n} " in p.lines[0] for name, n in meters.items())
                assert f" Wave {p.state['wave']} / {p.state['waves']} " in p.lines[0]
                seen.add(tuple(meters.values()))
        assert len(seen) > 1, "the meters never changed"


@both_sizes
@in_event_loop
async def test_11_reduced_motion_has_no_bursts_or_idle_motion_and_plays_the_same_game(level, size):
    runs = []
    for calm in (False, True):
        async with playing(level, size, start=False, reduced_motion=calm) as p:
            await p.press("n")
            await start_defended(p)
            await p.press("+", "+")
            kinds = {effect.kind for _ in p.frames() for effect in p.controller.mode.effects.live}
            runs.append((kinds, p.defense.game.content()))
            p.app.advance(7)  # A tide and the banners after it have ended by then.
            still = p.board_glyphs
            p.wait(1)
            assert not calm or p.board_glyphs == still
    assert {"burst", "bounty"} <= runs[0][0]
    assert (runs[1][0] & {"burst", "flash", "bounty"}, runs[1][1]) == ({"bounty"}, runs[0][1])
