"""Odd levels, and a disk that cannot be written."""

from frontends.pytest_plugin.contracts.players.terminal import playing
from tests.frontends.odd_levels import SHOWN, odd_words, unannounced


async def test_a_levels_words_are_shown_as_text():
    async with playing(odd_words(), start=False) as p:
        assert SHOWN in p.text
        await p.type("enter")
        assert SHOWN in p.lines[-2]
        assert "".join(p.lines).isprintable()


async def test_a_wave_with_nothing_to_forecast():
    async with playing(unannounced()) as p:
        assert "Next: wave 1" in p.text


async def test_without_a_disk_one_notice_stays_until_the_wave_and_play_goes_on(home):
    home.write_text("a file where the folder should be")
    async with playing() as p:
        await p.type("1", "enter", "escape", "l")
        assert "Cannot save the run" in p.text
        await p.type("space")
        p.wait(1.1)
        assert ("Cannot save" in p.text, p.state["tick"] > 20) == (False, True)
