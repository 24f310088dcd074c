"""Jobs that took dozens of keys, each done with real keys and counted."""

import pytest

from frontends.common.input.shapes import outline
from frontends.common.presenters.palette import GOLD, NIGHT
from frontends.pytest_plugin.contracts.players.terminal import LARGE, SMALL, playing
from td_rules import Level
from td_rules.commands import Build, Upgrade
from td_rules.replay import parse, verify
from td_rules.worlds.island import Target
from tests.levels import group, island
from tests.td_rules.worlds.farm.plot import cells_of, plot, ring, seed_for

INNER, OUTER = ((5, 5), (10, 10)), ((3, 3), (12, 12))


class Counted:
    """Presses keys and counts them. A label is read off the screen, as a player would read it."""

    def __init__(self, player):
        self.p, self.keys = player, 0

    async def press(self, *keys):
        self.keys += len(keys)
        await self.p.type(*keys)

    async def label(self, cell):
        row = self.p.tile(cell)[-1]
        gold = "".join(glyph[0] for glyph in row if glyph[1:3] == (GOLD, NIGHT))
        await self.press(*gold.strip().lower())
        assert self.p.controller.cursor.cell == cell


def farming(*groups, **changes):
    return playing(plot(*groups, **changes), seed=seed_for((7, 0)))


def given(p, *commands):
    for command in commands:
        assert isinstance(p.controller.command(command), list)


def standing(p):
    return sorted((piece.kind, piece.cell, piece.tier) for piece in p.controller.view.pieces)


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_skyhearts_farthest_pad_is_built_on_in_4_keys(size):
    async with playing(size=size) as p:
        (x, y), k = p.controller.cursor.cell, Counted(p)
        far = max(p.controller.view.board.stops, key=lambda c: abs(c[0] - x) + abs(c[1] - y))
        await k.press("1", "s")
        await k.label(far)
        await k.press("enter")
        assert (standing(p), k.keys) == ([("arrow", far, 0)], 4)


async def test_two_towers_on_caravan_are_moved_in_10_keys_in_a_paused_wave():
    async with playing(Level.bundled("island", "caravan")) as p:
        given(p, Build("arrow", (3, 2)), Build("arrow", (4, 2)), Target((4, 2), "strong"))
        await p.type("space", "p")
        k = Counted(p)
        for old, new in (((3, 2), (11, 2)), ((4, 2), (12, 2))):
            await k.press("s")
            await k.label(old)
            await k.press("w")
            await k.label(new)
            assert "it costs 4 gold" in p.lines[-2]  # A tenth of 40.
            await k.press("enter")
        assert (standing(p), k.keys) == ([("arrow", (11, 2), 0), ("arrow", (12, 2), 0)], 10)
        assert (p.state["gold"], "Target: strong" in p.text) == (120 - 80 - 8, True)
        assert verify(parse(p.defense.game.content())).ok


async def test_a_move_keeps_its_tier_is_one_undo_and_sells_nothing_if_it_cannot_be_paid():
    async with playing(island(gold=130)) as p:
        given(p, Build("arrow", (0, 0)), Upgrade((0, 0)))
        await p.go((0, 0))
        await p.type("w", "l", "enter")
        assert (standing(p), p.state["gold"]) == ([("arrow", (1, 0), 1)], 29 + 75 - 101)
        await p.type("w", "l", "enter")
        assert (standing(p), "you are short" in p.lines[-2]) == ([("arrow", (1, 0), 1)], True)
        await p.type("z")
        assert (standing(p), p.state["gold"]) == ([("arrow", (0, 0), 1)], 29)
        await p.type("y")
        assert (standing(p), "Redone: move the arrow" in p.text) == ([("arrow", (1, 0), 1)], True)
        await p.type("z", "h", "h", "t", "y")
        assert "nothing to redo" in p.lines[-2]


async def test_eight_arrows_are_upgraded_in_4_keys():
    async with playing(island()) as p:
        given(p, *(Build("arrow", (x, 0)) for x in range(3, 11)))
        k = Counted(p)
        await k.press("s")
        await k.label((9, 0))
        await k.press("*")
        assert f"Upgrade 8 arrows to tier 2? It costs {8 * 61} gold." in p.lines[-2]
        await k.press("enter")
        assert ([tier for *_, tier in standing(p)], k.keys) == ([1] * 8, 4)
        await p.type("*", "enter")  # The 192 that are left would pay for one more.
        assert [tier for *_, tier in standing(p)] == [1] * 8
        await p.type("z")
        assert (p.state["gold"], [tier for *_, tier in standing(p)]) == (1000 - 320, [0] * 8)


async def test_two_rings_with_a_gate_each_are_laid_in_35_keys():
    async with farming() as p:
        k = Counted(p)
        await k.press("1", "0", "h", "enter", *"llllljjjjj", "enter", "enter")
        await k.press(*"lljjj", "enter", "shift+left", "shift+up", "enter", "j")
        assert f"costs {32 * 4} coins" in p.lines[-2]
        await k.press("enter")
        fences = set(cells_of(p.defense.game, "fence"))
        gates, house = {(10, 9), (3, 5)}, {(3, 3), (4, 3), (3, 4)}
        assert {*outline(*INNER), *outline(*OUTER)} ^ fences == gates | house
        assert k.keys == 27


async def test_a_ring_is_repaved_in_stone_in_4_keys():
    async with farming() as p:
        ring(p.defense.game)
        given(p, Build("fence", (3, 12)))
        await p.go((1, 1))
        k, coins = Counted(p), p.state["gold"]
        await k.press("s")
        await k.label((5, 5))
        await k.press("*")
        price = 40 + 19 * (8 - 3)
        assert f"Unlock and lay cobblestone over 19 fence? It costs {price} coins" in p.lines[-2]
        await k.press("enter")
        game = p.defense.game
        assert (len(cells_of(game, "cobblestone")), cells_of(game, "fence")) == (19, [(3, 12)])
        assert (p.state["gold"], k.keys) == (coins - price, 4)


async def test_digging_and_building_are_repeated_after_a_tide_in_3_keys():
    async with playing(Level.bundled("seaside")) as p:
        await p.type("d", "enter", "shift+down", "enter", "escape")
        x = p.controller.cursor.cell[0] - 1
        given(p, Build("punch", (x, 0)), Build("punch", (x, 1)), Build("punch", (1, 0)))
        built, board = standing(p), p.defense.get_board()
        await p.type("space")
        p.finish_wave()
        assert (standing(p), "Repeat" in p.lines[-1]) == ([("punch", (1, 0), 0)], True)
        k = Counted(p)
        await k.press(";")
        assert "Repeat dig, build x2? It pays" in p.lines[-2]
        await k.press("enter")
        assert (standing(p), k.keys) == (built, 2)
        assert [row[x + 1] for row in p.defense.get_board()] == [row[x + 1] for row in board]


async def test_a_line_turns_with_the_cursor_and_straightens_when_it_comes_back():
    async with farming() as p:
        await p.type("1", "enter", *"lllljjj", *"kkk", *"ljj", "enter")
        top = [(x, 5) for x in range(6, 12)]
        assert sorted(cells_of(p.defense.game, "fence")) == [*top, (11, 6), (11, 7)]
        await p.type("z")
        assert cells_of(p.defense.game, "fence") == []


async def test_a_line_that_would_shut_the_farm_at_its_last_corner_lays_nothing():
    async with farming() as p:
        await p.type("1", "h", "enter", *"llllljjjjjhhhhhkkkk", "enter")
        assert (cells_of(p.defense.game, "fence"), "would shut" in p.lines[-2]) == ([], True)


async def test_a_drag_turns_a_corner_and_a_wobble_does_not():
    async with farming() as p:
        await p.type("1")
        await p.pilot.mouse_down(offset=p.box((7, 4))[:2])
        for cell in ((8, 4), (9, 3), (10, 4), (11, 4), (11, 5), (11, 6)):
            await p.pilot.hover(offset=p.box(cell)[:2])
        await p.pilot.mouse_up(offset=p.box((11, 6))[:2])
        await p.click_text("✓")
        top = [(x, 4) for x in range(7, 12)]
        assert sorted(cells_of(p.defense.game, "fence")) == [*top, (11, 5), (11, 6)]


async def test_a_defence_is_laid_straight_over_a_wall():
    async with farming() as p:
        given(p, Build("fence", (5, 5), (7, 5)))
        await p.type("2")
        assert f"replace the fence: it costs {20 - 3} coins" in p.lines[-2]
        await p.type("enter")
        game = p.defense.game
        assert (cells_of(game, "sprayer"), cells_of(game, "fence")) == ([(6, 5)], [(5, 5), (7, 5)])


@pytest.mark.parametrize(("presses", "phase"), [(0, "build"), (1, "wave"), (2, "build")])
async def test_space_during_a_wave_queues_the_next(presses, phase):
    async with playing(island(group(), waves=3)) as p:
        await p.type("space", "space")  # A bounce queues nothing.
        p.wait(1.1)
        await p.type(*["space"] * presses)
        assert ("Wave queued" in p.text) == (presses == 1)
        for _ in range(42):
            p.app.advance(0.25)
        assert (p.state["wave"], p.state["phase"]) == (2, phase)


async def test_the_shop_turns_both_ways_and_a_picked_tile_lists_only_what_can_stand_there():
    async with farming() as p:
        await p.type("]", "]", "[")
        assert "Build: Harvest" in p.text
        await p.click_text("‹ ›")
        await p.type("enter")
        assert ("Sprayer" in p.text, "Wheat" in p.text) == (True, False)


async def test_the_first_wave_shows_no_shortcut_and_then_each_is_a_button():
    async with playing(island(waves=2), LARGE) as p:
        given(p, Build("arrow", (0, 0)), Build("arrow", (1, 0)), Build("arrow", (2, 0)))
        await p.go((0, 0))
        await p.type("z")
        words = "Upgrade all", "W  Move", "Jump", "Redo"
        assert not any(word in p.text for word in words)
        await p.type("space")
        p.finish_wave()
        await p.click_text("Upgrade all")
        await p.click_text("Upgrade")
        await p.click_text("Undo")
        await p.click_text("Redo")
        await p.click_text("W  Move")
        await p.click_tile((4, 2))
        assert standing(p) == [("arrow", (1, 0), 1), ("arrow", (4, 2), 1)]


async def test_a_wrong_label_does_not_sell():
    async with farming() as p:
        await p.type("2", "enter", "escape", "s", "x")
        assert ("Sell" in p.text, "X  Sell" in p.text) == (True, False)
        await p.type("escape")
        assert "X  Sell" in p.text
        assert (cells_of(p.defense.game, "sprayer"), p.state["paused"]) == ([(6, 5)], False)
