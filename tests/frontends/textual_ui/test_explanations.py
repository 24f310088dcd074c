"""The almanac, the log, a wave seen again and the results, with real keys."""

import re

import pytest

from frontends.common.presenters.screen import present
from frontends.pytest_plugin.contracts.players.terminal import playing
from frontends.textual_ui.art.island.sprites import ARROW
from frontends.textual_ui.art.seaside import ART as SEASIDE
from td_rules import Level
from td_rules.almanac import almanac_of
from td_rules.commands import Build
from tests.levels import group, island

WORLDS = "island", "seaside", "farm"


async def shown(p):
    """Gives what the terminal shows, be it the canvas or Textual's own widgets."""
    await p.pilot.pause()
    return "\n".join(strip.text for strip in p.app.screen._compositor.render_strips())


def words(text):
    return re.findall(r"\w+", text)


@pytest.mark.parametrize("world", WORLDS)
async def test_help_fits_80_by_24_and_so_does_the_longest_entry_of_each_page(world):
    level = Level.bundled(world)
    async with playing(level) as p:
        await p.press("?")
        help = present(p.controller).help
        assert all(does in p.text for _, does in help.keys)
        assert all(f" {e.title} " in p.text for e in help.enemies)
        assert "Right: Pieces  Enemies  Terms  Waves  Log  Results" in p.text
        for topic in ("pieces", "enemies", "terms"):
            await p.type("right")
            entries = [row.entry for row in present(p.controller).help.page.table.rows]
            assert set(entries) == {e for e in almanac_of(level) if e.topic == topic}
            longest = max(entries, key=lambda e: len(e.rule + e.answer) + 50 * len(e.stats))
            await p.type(*["pageup"] * 3, *["down"] * entries.index(longest))
            beside = " ".join(line[22:] for line in (await shown(p)).splitlines())
            assert " ".join(words(longest.rule)) in " ".join(words(beside))
            assert " ".join(words(longest.answer)) in " ".join(words(beside))


async def test_the_almanac_opens_at_the_piece_in_hand_and_takes_clicks():
    async with playing(island(waves=3), ascii=True) as p:
        before = p.text
        await p.press("3", "?", "right")
        text = await shown(p)
        assert "50% / 80%" in text
        assert text.isascii()
        await p.pilot.click(offset=(3, 3))
        assert "lobs a shell" in await shown(p)
        await p.pilot.click(offset=(text.index("Waves"), 0))
        assert re.findall(r"(\d) +1 +Walker +100 +7 +1", await shown(p)) == ["1", "2", "3"]
        await p.pilot.click(offset=(3, 5))
        await p.pilot.pause()
        assert present(p.controller).help.page.selected == 2
        await p.press("escape", "escape")
        assert await shown(p) == before


async def test_the_log_holds_the_whole_run_and_scrolls_even_after_an_undo():
    async with playing(island(waves=12)) as p:
        for _ in range(10):
            await p.type("space")
            p.controller.mode.step(1000)
        await p.type("1", "enter", "z", "f4")
        await shown(p)
        text = await shown(p)
        assert ("Wave 10 cost 1 life" in text, "Wave 1 begins" in text) == (True, False)
        assert "Lost 1 life to 1 walker, with no tower to shoot." in text
        await p.type(*["pageup"] * 5)
        assert "Wave 1 begins" in await shown(p)
        await p.type("f4")
        assert "Wave 11 / 12" in await shown(p)


async def test_v_shows_the_wave_again_from_before_its_loss_and_comes_back(tmp_path):
    path = tmp_path / "run.jsonl"
    async with playing(island(waves=2, arrow={"damage": 30, "reload": 60}), record=path) as p:
        await p.press("space")
        p.wait(1)
        await p.give(Build("arrow", (5, 0)))
        p.finish_wave()
        assert "Lost 1 life to 1 walker with 70% HP left: too little damage. V" in p.lines[-2]
        heard, after, file = [], p.defense.game.snapshot(), path.read_bytes()
        p.controller.subscribe(heard.extend)
        await p.press("v")
        (walker,) = p.controller.view.enemies
        assert (p.controller.view.tick, walker.hp, "REPLAY" in p.lines[0]) == (140, 70, True)
        await p.press("1", "enter")
        assert "Wave 2 / 2" in p.lines[0], "Enter only leads back"
        await p.press("v")
        p.wait(3.5)
        assert ("Lives 19" in p.lines[0], "REPLAY" in p.lines[0]) == (True, True)
        p.wait(2)
        assert "REPLAY" not in p.lines[0]
        assert (p.defense.game.snapshot(), path.read_bytes(), heard) == (after, file, [])


async def test_a_defeat_gives_its_cause_its_replay_and_what_each_tower_did():
    level = island(group(count=2), lives=1, gold=90, arrow={"damage": 100, "reload": 60})
    async with playing(level) as p:
        await p.give(Build("arrow", (0, 0)))
        await p.give(Build("frost", (1, 0)))
        await p.press("space")
        p.finish_wave()
        end = p.text
        assert "Lost 1 life to 1 walker, never hit: your towers shot at others." in end
        assert "Best: Arrow, 1 kill" in end
        await p.press("f5")
        table = [line.split() for line in (await shown(p)).splitlines()[3:5]]
        assert table == [
            ["Arrow", "0,", "0", "1", "100", "100%", "1"],
            ["Frost", "1,", "0", "1", "-", "-"],
        ]
        await p.press("escape", "v")
        p.wait(4)
        assert ("REPLAY" in p.text, "D E F E A T" in p.text) == (True, False)
        p.wait(2)
        assert "D E F E A T" in p.text


async def test_quitting_in_a_replay_of_the_wave_saves_the_run_itself():
    async with playing(island(waves=2)) as p:
        await p.press("space")
        p.finish_wave()
        await p.press("v", "q")
    assert (p.controller.view.wave, p.controller.mode.session.saved) == (2, True)


@pytest.mark.parametrize("world", WORLDS)
async def test_a_beginner_sees_none_of_these_keys_before_the_second_wave(world):
    async with playing(Level.bundled(world), start=False) as p:
        screens = [p.text]
        await p.press("enter")
        screens.append(p.text)
        await p.press("space")
        while p.state["phase"] == "wave":
            screens.append(p.text)
            p.controller.mode.step(100)
            p.app.repaint()
    assert not any(re.search(r"\b(V|F4|F5)\b", screen) for screen in screens)


@pytest.mark.parametrize(
    ("world", "name"),
    [("island", "stalking-horse"), ("seaside", "rock-pools"), ("farm", "lily-pond")],
)
async def test_in_a_novices_whole_run_the_screen_explains_every_life_that_is_lost(world, name):
    level = Level.bundled(world, name)
    bot, life, explained = level.world.bots["novice"](2), "|".join(level.world.life), 0
    async with playing(level, seed=2) as p:
        game = p.controller.mode.game
        while not game.view().over:
            while (command := bot(game)) and command.verb != "start_wave":
                given = len(game.orders)
                await p.give(command)
                assert len(game.orders) > given, command
            await p.type("space")
            p.controller.mode.step(100_000)
            p.app.repaint()
            if lost := game.ledger.fought[-1].lives_lost:
                at_once = " ".join(words(p.text))
                await p.type("f4")
                await shown(p)
                log = " ".join(words(await shown(p))).rpartition("Stopped")[2]
                await p.type("f4")
                told = re.findall(rf"Lost (\d+) (?:{life}) .*?to (\w+ \w+)", log)
                assert sum(int(lives) for lives, _ in told) == lost
                assert told[0][1] in at_once
                explained += lost
    assert explained


async def test_the_farms_route_keeps_its_arrows_where_the_board_is_pixel_art():
    async with playing(Level.bundled("farm"), size=(120, 35)) as p:
        assert p.app.painter.layout.grid.pixels
        (route,) = (o for o in p.controller.view.overlays if o.role == "path")
        assert all(set(p.tile_text(cell)) & set("↑→↓←") for cell in route.cells[1:-1])


@pytest.mark.parametrize("size", ARROW)
def test_the_first_two_arrow_tiers_differ_in_their_main_colours(size):
    first, second = ([colour for *_, colour in sprite.pixels] for sprite in ARROW[size][:2])
    assert 4 * sum(colour not in second for colour in first) >= len(first)


def test_a_castle_leaves_a_gap_to_its_neighbours_on_six_pixel_tiles():
    for kind, look in SEASIDE.pieces.items():
        for sprite in look.sprites[6] if kind.isalpha() else ():
            assert sprite.height % 6 == 5, kind
            assert max(x for x, _, _ in sprite.pixels) < sprite.width - 1, kind
