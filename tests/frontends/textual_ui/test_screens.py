"""Snapshots of whole screens, taken from the recorded runs."""

import pytest

from frontends.pytest_plugin.contracts.players.terminal import SMALL, playing
from frontends.textual_ui.colour_modes import sixteen
from tests.corpus import cut, store
from tests.snapshots import TextFile

pytestmark = pytest.mark.snapshot

# Black, red, green, yellow, blue, magenta, cyan and white; the large areas get the quiet signs.
HUES = "#R.: MCW"

# A run, a wave, the ticks into it, the keys to press and the seconds to wait.
SCREENS = {
    "island-first": ("island/flawless", 4, None, "", 0),
    "island-choosing": ("island/flawless", 4, None, "enter tab 2", 0),
    "island-upgrade": ("island/flawless", 4, None, "enter", 0),
    "island-help": ("island/flawless", 4, None, "enter ?", 0),
    "island-paused": ("island/flawless", 6, 400, "enter", 0),
    "island-crowd": ("island/defeat", 9, 500, "enter p", 1),
    "island-boss": ("island/flawless", 10, 400, "enter p", 1),
    "island-victory": ("island/win", 10, 400, "enter p + + + +", 9),
    "island-defeat": ("island/defeat", 9, 600, "enter p + + + +", 9),
    "seaside-first": ("seaside/win", 4, None, "right", 0),
    "seaside-lanes": ("seaside/win", 7, None, "right enter", 0),
    "seaside-help": ("seaside/win", 4, None, "right enter ?", 0),
    "seaside-crowd": ("seaside/win", 9, 260, "right enter p", 1),
    "seaside-victory": ("seaside/win", 10, 400, "right enter p + + + +", 9),
    "farm-first": ("farm/victory", 6, None, "left", 0),
    "farm-road": ("farm/victory", 6, None, "left enter k k 1 enter l l l l l l", 0),
    "farm-help": ("farm/victory", 6, None, "left enter ?", 0),
    "farm-crowd": ("farm/victory", 17, 300, "left enter p", 1),
}


async def reach(p, name):
    *_, keys, seconds = SCREENS[name]
    await p.press(*keys.split())
    p.wait(seconds)


def screen(p):
    return "".join(line.rstrip() + "\n" for line in p.lines)


@pytest.mark.parametrize("name", SCREENS)
async def test_without_colour(name, home, snapshot, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    store(cut(*SCREENS[name][:3]), home)
    async with playing(size=SMALL, start=False) as p:
        await reach(p, name)
        assert screen(p) == snapshot(extension_class=TextFile)


@pytest.mark.parametrize("name", [name for name in SCREENS if name.endswith("crowd")])
@pytest.mark.parametrize("size", [SMALL, (132, 30)], ids=["glyphs", "pixels"])
async def test_in_colour(name, size, home, snapshot):
    """The text, and then the board with a sign for the hue of each half cell."""
    size = (132, 36) if name == "farm-crowd" and size != SMALL else size  # Its board is taller.
    store(cut(*SCREENS[name][:3]), home)
    async with playing(size=size, start=False) as p:
        await reach(p, name)
        pixels = [
            "".join(
                HUES[sixteen(g[1 if lower and g[0] == "▄" else 2], as_ground=True)] for g in row
            )
            for row in p.board_glyphs
            for lower in (False, True)
        ]
        text = screen(p).replace("▄", " ") + "\n".join(pixels)
        assert "".join(f"{line.rstrip()}\n" for line in text.splitlines()) == snapshot(
            extension_class=TextFile
        )
