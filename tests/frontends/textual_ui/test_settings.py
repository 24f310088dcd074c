from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.presenters.palette import ALLOWED, COLOUR_BLIND
from frontends.pytest_plugin.contracts.players.terminal import SMALL, Player
from frontends.textual_ui.app import PolyholdApp
from td_rules import Level

KEYS = {"left": "a", "down": "s", "up": "w", "right": "y", "confirm": "f5", "sell": "v"}


async def test_help_hints_and_buttons_follow_rebound_keys():
    keys = {action: (key,) for action, key in KEYS.items()}
    app = PolyholdApp(Controller(Setup(Level.bundled(), bindings=keys)), clock=None)
    async with app.run_test(size=SMALL) as pilot:
        p, screens = Player(app, pilot), []
        for key in ("enter", "f5", "1", "f5", "?"):
            await p.press(key)
            screens.append(p.text)
        assert ("▸F5  Start" in screens[0], " V  Sell" in screens[3]) == (True, True)
        assert all("A S W Y" in screens[n] for n in (0, 1, 4))
        assert not any(word in "".join(screens) for word in ("Enter", "Arrows", "hjkl"))


async def test_the_colour_blind_palette_reaches_the_screen():
    grounds = []
    for colour_blind in (False, True):
        app = PolyholdApp(Controller(Setup(Level.bundled())), colour_blind=colour_blind, clock=None)
        async with app.run_test(size=SMALL) as pilot:
            await pilot.press("enter", "1")
            strips = Player(app, pilot).strips
            grounds.append({s.style.bgcolor.triplet.hex for strip in strips for s in strip})
    usual, safe = (f"#{colour:06x}" for colour in (ALLOWED, COLOUR_BLIND[ALLOWED]))
    assert [(usual in seen, safe in seen) for seen in grounds] == [(True, False), (False, True)]
