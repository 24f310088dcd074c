"""The seaside, with real keys and the mouse. See `beach.py` for the beach and its numbers."""

import pytest

from frontends.pytest_plugin.contracts.players.terminal import LARGE, SMALL, playing
from td_rules import Level
from td_rules.commands import Build
from tests.td_rules.worlds.seaside.beach import beach, burst, ground

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["glyphs", "pixels"])


def built(p):
    return [(tower["type"], tower["x"], tower["y"]) for tower in p.defense.get_towers()]


def tide_label(p):
    line = next(line for line in p.lines if "▼ tide line" in line)
    return p.app.painter.cell_at(line.index("▼"), p.box((0, 0)).y)[0]


async def test_the_first_steps_are_told_one_at_a_time():
    async with playing(Level.bundled("seaside")) as p:
        assert "press D" in p.lines[-2]
        await p.press("d", "enter", "shift+down", "shift+left", "enter")
        assert ground(p.defense.game) == ["F..........====~~"] * 7
        assert "2 puts a throw-away punch" in p.lines[-2]
        await p.press("2", "enter")
        assert built(p) == [("punch", 10, 6)], "the cursor has left the channel for its end"
        assert "Space starts." in p.lines[-2]


@both_sizes
async def test_a_dig_shows_its_sand_its_tide_and_its_victims_before_it_is_confirmed(size):
    async with playing(beach(sand=14), size) as p:
        await p.give(Build("archer", (4, 0)))
        assert (tide_label(p), "!" in p.tile_text((4, 0))) == (6, False)
        await p.press("d", "enter", "j", "shift+left")
        assert (tide_label(p), "!" in p.tile_text((4, 0))) == (4, True)
        assert "would then take 1 archer" in p.lines[-2]
        assert "+20" in p.text
        await p.press("escape")
        assert (p.state["gold"], p.state["paused"], p.controller.cursor.chosen) == (0, False, "dig")
        await p.press("enter", "k", "enter")
        assert (p.state["gold"], ground(p.defense.game)[1]) == (4, "F....=,,,~~")


@both_sizes
async def test_a_beam_shows_the_castles_that_it_would_destroy(size):
    async with playing(beach(), size) as p:
        await p.give(Build("eye", (4, 1)))
        await p.give(Build("eye", (4, 2)))
        await p.go((1, 1))
        await p.press("6")
        assert ["!" in p.tile_text((4, y)) for y in (1, 2)] == [True, False]
        assert "destroys 1 castle" in p.lines[-2]


async def test_a_line_of_walls_turns_with_the_cursor_and_has_a_running_price():
    async with playing(beach()) as p:
        await p.go((1, 0))
        await p.press("1", "enter", "l", "l", "l", "j")
        assert any("Confirm" in line and " 15 " in line for line in p.lines)
        await p.press("enter")
        assert built(p) == [*(("wall", x, 0) for x in (1, 2, 3, 4)), ("wall", 4, 1)]


async def test_t_aims_a_trebuchet_from_any_of_its_tiles_and_returns_to_it():
    async with playing(beach()) as p:
        await p.give(Build("trebuchet", (1, 0)))
        await p.press("j", "t")
        assert p.controller.cursor.cell == (8, 0)
        await p.press("h", "j", "enter")
        assert ("+" in p.tile_text((7, 1)), "+" in p.tile_text((8, 0))) == (True, False)
        assert (p.controller.cursor.cell, p.controller.cursor.tool) == ((1, 1), None)


@both_sizes
async def test_a_drag_leaves_its_rectangle_pending_until_it_is_laid_or_cancelled(size):
    async with playing(beach(), size) as p:

        async def drag(start, end):
            await p.pilot.mouse_down(offset=p.box(start)[:2])
            await p.pilot.hover(offset=p.box(end)[:2])
            await p.pilot.mouse_up(offset=p.box(end)[:2])
            await p.pilot.hover(offset=p.box((1, 0))[:2])

        await p.click_text("Dig")
        await drag((5, 0), (8, 2))
        await p.click_tile((1, 0), button=3)
        await drag((7, 0), (8, 1))
        assert "=" not in "".join(ground(p.defense.game))
        await p.click_text("Confirm")
        assert ground(p.defense.game) == ["F....,,==~~", "F....,,==~~", "F....,,,,~~"]


@both_sizes
async def test_a_hidden_sand_crab_shows_nowhere_that_a_player_looks(size):
    """Frame for frame, the screen is the same wherever it is, and whether it has come at all."""
    films = []
    for crab in (burst("sand_crab", lane=1), burst("sand_crab", lane=2, after=1)):
        async with playing(beach(burst(lane=0), crab), size) as p:
            await p.give(Build("archer", (1, 1)))
            await p.go((7, 1))
            film = [p.app.canvas_widget.canvas.rows]
            await p.press("2", "space")
            for _ in range(150):  # 100 ticks; it walks under the cursor from tick 51 to 70.
                p.wait(1 / 30)
                film.append(p.app.canvas_widget.canvas.rows)
            films.append(film)
            assert [e["kind"] for e in p.defense.step(0) if e.get("hidden")] == ["sand_crab"]
    assert films[0] == films[1]


async def test_a_beam_that_catches_a_hidden_sand_crab_does_not_show_it():
    async with playing(beach(burst(), burst("sand_crab", after=2), waves=2)) as p:
        await p.give(Build("beam", (1, 1)))
        await p.press("space")
        p.finish_wave()
        assert sum(event["type"] == "kill" for event in p.defense.step(0)) == 2
        assert [
            effect.amount for effect in p.controller.mode.effects.live if effect.kind == "bounty"
        ] == [1]
        assert not any("Sand crab" in line.text for line in p.controller.mode.log.lines)


@both_sizes
async def test_the_sea_moves_and_the_tide_sweeps_in_over_castles_that_crumble(size):
    async with playing(beach(waves=2), size) as p:
        sea = p.tile((10, 0)), p.tile((10, 1))
        p.wait(1.1)
        assert (p.tile((10, 0)), p.tile((10, 1))) != sea
        await p.give(Build("mortar", (6, 2)))
        await p.go((1, 0))
        await p.press("space")
        for _ in p.frames():
            pass
        looks = []
        for _ in range(22):
            looks.append(str(p.tile((6, 2))))
            p.wait(0.1)
        assert built(p) == []
        assert looks[0] == looks[2] != looks[-1], "it stands until the water comes"
        assert len(set(looks)) >= 4
        assert "The tide took a castle" in p.text


async def test_each_kind_of_ground_reads_in_monochrome(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(beach()) as p:
        await p.press("d", "enter", "enter", "escape", "shift+down")
        signs = [max(text := p.tile_text((x, 0)), key=text.count) for x in (2, 7, 8, 10)]
        assert signs == [" ", "·", "≈", "~"]


async def test_a_click_on_what_was_dragged_out_lays_it():
    async with playing(beach()) as p:
        await p.press("1")
        await p.pilot.mouse_down(offset=p.box((2, 0))[:2])
        await p.pilot.hover(offset=p.box((2, 2))[:2])
        await p.pilot.mouse_up(offset=p.box((2, 2))[:2])
        assert (built(p), "Not done yet" in p.lines[-2]) == ([], True)
        await p.click_tile((2, 1))
        assert built(p) == [("wall", 2, y) for y in range(3)]


async def test_the_player_is_told_when_a_critter_moves_the_tide_line():
    async with playing(beach(burst(), burst(lane=0, after=30))) as p:
        await p.press("d", "enter", "shift+down", "shift+left", "enter", "space")
        assert tide_label(p) == 4
        p.wait(10)
        assert tide_label(p) == 3
        assert "tide line has moved" in p.lines[-2]
        assert "A channel grows" in p.text
