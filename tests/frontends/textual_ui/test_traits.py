"""Traits, names, looks and letters, as the terminal shows them."""

import pytest

from frontends.pytest_plugin.contracts.players.terminal import playing
from frontends.textual_ui.art.island import ART
from td_rules import Game, Level
from td_rules.levels.level import read_level
from tests.levels import group, island_data

TRAITS = [
    ({"armour": 8}, "]", "Armour 8: cannon", "each hit does 8 less"),
    ({"heals": {"share": 0.1}}, "+", "Healer: frost", "heals others"),
    ({"splits": {"into": "bit"}}, "%", "Splits x2: cannon", "leaves 2"),
    ({"frostproof": True}, "!", "Frostproof: arrow", "does not slow"),
]


def level_of(kind, **enemies):
    return read_level(island_data(group(kind), **enemies) | {"format": 2}, "test")


@pytest.mark.parametrize(("trait", "sign", "preview", "panel"), TRAITS)
async def test_a_trait_shows_in_the_preview_the_board_and_the_panel_without_colour(
    trait, sign, preview, panel, monkeypatch
):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(level_of("walker", walker=trait | {"letter": "Q"}, bit={})) as p:
        assert f"{sign} {preview}" in p.text
        await p.go((2, 1))
        await p.press("space")
        p.wait(2)
        assert f"{sign}Q" in p.board_text
        assert panel in " ".join(" ".join(line[-29:] for line in p.lines).split())


async def test_the_boss_goes_by_its_name_in_the_preview_the_bar_and_on_the_board():
    async with playing(level_of("boss", boss={"name": "Old Nick", "note": "big"})) as p:
        assert "1 Old Nick" in p.text
        await p.press("space")
        p.wait(2)
        assert "OLD NICK" in p.lines[0]
        assert "boss" not in p.text.lower()


@pytest.mark.parametrize("level", Level.campaign("island"), ids=lambda level: level.slug)
def test_a_levels_kinds_differ_in_letter_and_in_outline(level):
    kinds = {a.kind: a.details for wave in Game(level).view().forecast for a in wave}
    looks = [ART.enemy(kind, details) for kind, details in kinds.items()]
    outlines = {frozenset(pixel[:2] for pixel in look.sprites[6][0].pixels) for look in looks}
    assert len({look.sign for look in looks}) == len(outlines) == len(kinds)


async def test_rows_of_traits_give_way_before_any_kind_is_left_out_of_the_preview():
    kinds = {name: {"armour": 3} for name in ("ant", "bee", "cat", "dog")}
    data = island_data(*map(group, kinds), **kinds) | {
        "format": 2,
        "map": Level.bundled().data["map"],
    }
    async with playing(read_level(data, "test")) as p:
        await p.build("2", (3, 2))
        await p.press("escape")
        assert "Splash" in p.text
        assert all(f"1 {name.title()}" in p.text for name in kinds)
        assert "Dog ]" in p.text
