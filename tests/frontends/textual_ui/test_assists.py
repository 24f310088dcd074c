"""Undo, rewind and the outlook, with real keys. See `tests/levels.py` for the island's numbers."""

from frontends.common.storage.files import load_replay
from frontends.common.storage.run_store import Home, StoredRun
from frontends.pytest_plugin.contracts.players.terminal import playing
from td_rules.commands import Build
from td_rules.replay.checking.verify import verify
from tests.levels import group, island
from tests.td_rules.worlds.farm.plot import plot
from tests.td_rules.worlds.seaside.beach import beach, burst


def stored():
    return {path.stem.rpartition("-")[2]: StoredRun.load(path) for path in Home.find().paths()}


async def look_ahead(p):
    await p.press("o")
    assert "Looking ahead" in p.lines[-2], "the key returns before the copy is played"
    p.wait(1)
    return p.lines[-2].strip()


async def test_z_undoes_this_build_phase_s_commands_at_full_price_and_no_earlier_one():
    async with playing(island(waves=3)) as p:
        await p.give(Build("arrow", (0, 0)))
        await p.press("space", "z")
        assert "Undo is for between waves" in p.lines[-2]
        p.finish_wave()
        gold = p.state["gold"]
        await p.press("u", "x", "z")
        assert (p.state["gold"], "Undone: sell" in p.lines[-2]) == (gold - 61, True)
        await p.click_text("Undo")
        assert (p.state["gold"], p.defense.get_towers()[0]["tier"]) == (gold, 0)
        await p.press("z")
        assert "nothing to undo" in p.lines[-2]
    (run,) = stored().values()
    assert [order.command.verb for order in run.replay.orders] == ["build", "start_wave"]
    assert run.replay.header.assists == ()


async def test_undoing_the_only_command_leaves_a_file_that_has_none():
    async with playing(island()) as p:
        await p.give(Build("arrow", (0, 0)))
        await p.press("z")
    assert [run.replay.orders for run in stored().values()] == [[]]


async def test_b_asks_first_and_keeps_the_abandoned_run_which_is_never_offered_to_resume():
    level = island(waves=3)
    async with playing(level) as p:
        await p.give(Build("arrow", (0, 0)))
        before = p.defense.game.snapshot()
        await p.press("space")
        p.wait(1)
        await p.press("b")
        p.wait(1)
        assert ("before wave 1?" in p.lines[-2], p.state["tick"]) == (True, 20)
        await p.press("escape")
        assert (p.state["phase"], p.state["paused"]) == ("wave", False)
        await p.press("b", "enter")
        assert p.defense.game.snapshot() == before
    runs = stored()
    abandoned, kept = runs.pop("abandoned"), runs.popitem()[1]
    assert (verify(abandoned.replay).game.ticks, abandoned.replay.header.assists) == (20, ())
    assert (verify(kept.replay).game.ticks, kept.replay.header.assists) == (0, ("rewind",))
    abandoned.path.touch()
    assert Home.find().unfinished(None).path == kept.path


async def test_b_between_waves_goes_back_a_wave_each_time():
    async with playing(island(waves=3)) as p:
        await p.press("b")
        assert "No wave has started" in p.lines[-2]
        for _ in range(2):
            await p.press("space")
            p.finish_wave()
        await p.press("b", "enter")
        assert (p.state["wave"], p.state["lives"]) == (2, 19)
        await p.press("b", "enter")
        assert (p.state["wave"], p.state["lives"]) == (1, 20)


async def test_a_defeat_can_be_retried_and_the_end_screen_and_the_record_say_so():
    level = island(lives=1, arrow={"damage": 100})
    async with playing(level) as p:
        await p.press("space")
        p.finish_wave()
        p.wait(1)
        assert "Played without rewind, outlook or hint" in p.text
        await p.press("b", "enter", "o")
        await p.give(Build("arrow", (1, 0)))
        await p.press("space")
        p.finish_wave()
        assert "V I C T O R Y" in p.text
        assert "Played with outlook and rewind" in p.text
    async with playing(level, start=False) as p:
        assert "won with 1 life (with outlook and rewind)" in p.text


async def test_the_outlook_follows_each_command_and_is_noted_in_the_file(tmp_path):
    level, path = island(group(count=2), arrow={"damage": 100}), tmp_path / "run.jsonl"
    async with playing(level, record=path) as p:
        assert await look_ahead(p) == "! Outlook: 2 walkers in; you lose 2 lives."
        assert (p.state["tick"], load_replay(path).header.assists) == (0, ("outlook",))
        await p.give(Build("arrow", (1, 0)))
        p.wait(1)
        assert p.lines[-2].strip() == "Outlook: you lose nothing."
        await p.press("o")
        assert "Outlook:" not in p.text


async def test_the_outlook_marks_what_is_lost_and_tells_an_eaten_crop_once():
    async with playing(plot()) as p:
        assert await look_ahead(p) == "! Outlook: 1 ant in; you lose 1 crop."
        assert sum("!" in p.tile_text((x, y)) for x in (7, 8) for y in (7, 8)) == 1


async def test_the_outlook_is_the_same_wherever_a_hidden_enemy_is_and_says_that_it_is_left_out():
    screens = []
    for lane in (1, 2):
        async with playing(beach(burst(lane=0), burst("sand_crab", lane=lane))) as p:
            await p.give(Build("eye", (2, 1)))
            said = await look_ahead(p)
            await p.press("space", "p", "o")
            p.wait(1)
            screens.append((said, p.text))
    assert screens[0] == screens[1]
    assert screens[0][0] == "! Outlook without 1 hidden enemy: 1 crab in; you lose 1 flag."
    assert "without 1 hidden enemy" in screens[0][1]
