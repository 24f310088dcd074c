from frontends.common.presenters.palette import ALLOWED, COLOUR_BLIND
from frontends.common.storage.run_store import Home
from frontends.common.storage.settings import load_settings
from frontends.pytest_plugin.contracts.players.terminal import playing


def grounds(p):
    return {int(s.style.bgcolor.triplet.hex[1:], 16) for strip in p.strips for s in strip}


async def test_each_option_holds_at_once_and_is_saved():
    async with playing() as p:
        await p.type("p")
        await p.click_text("Options")
        await p.type("enter", "down", "enter")
        await p.click_text("Colour-blind")
        assert p.text.count("[x] on") == 2
        await p.type("escape", "p", "1", "enter")
        assert (ALLOWED in grounds(p), COLOUR_BLIND[ALLOWED] in grounds(p)) == (False, True)
        assert (p.controller.muted, p.controller.mode.effects.live) == (True, ())
        await p.type("p", "home")
        assert p.controller.mode.reduced_motion
    saved = load_settings(Home.find().settings)
    assert (saved.sound, saved.reduced_motion, saved.colour_blind) == (False, True, True)


async def test_an_option_that_cannot_be_saved_says_why_and_still_holds():
    async with playing() as p:
        path = Home.find().settings
        path.parent.mkdir(exist_ok=True)
        path.write_text("sound = [")
        await p.type(",", "3")
        assert ("Not saved. The file has a mistake" in p.text, path.read_text()) == (
            True,
            "sound = [",
        )
        assert p.controller.preferences.now.colour_blind


async def test_the_windows_keys_do_nothing_here_even_to_a_question():
    async with playing() as p:
        await p.type("space", "b")
        asking = p.text
        await p.type("f11", "f7", "f8", "backspace")
        assert (p.text, "Go back" in asking) == (asking, True)
