"""Each bundled world, from the first screen to victory, by the mouse alone and by keys alone."""

import pytest

from frontends.common.input.actions import PICK_LEVEL
from frontends.common.storage.files import load_replay
from frontends.common.storage.run_store import Home
from frontends.pytest_plugin.contracts.games import whole_run_level
from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from td_rules import Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.commands import StartWave
from td_rules.replay.checking.verify import verify
from td_rules.replay.recording import RecordedGame
from td_rules.world import world_names

pytestmark = needs_a_screen


@pytest.mark.parametrize("by_mouse", [True, False], ids=["mouse", "keys and reduced motion"])
@pytest.mark.parametrize("world", ["island", "seaside", "farm"])
def test_9_and_11_a_whole_run_by_one_means_alone_ends_in_victory(world, by_mouse):
    expected = RecordedGame(level := whole_run_level(world))
    play_out(expected, find_bot(expected.level.world, "good", 1))
    p = playing(start=False, reduced_motion=not by_mouse)
    for _ in range(world_names().index(world)):
        p.click_button("right") if by_mouse else p.press("right")
    place = Level.campaign(world).index(level)
    p.click_button(f"{PICK_LEVEL}{place}") if by_mouse else p.press(str(place + 1))
    p.click((900, 500)) if by_mouse else p.press("enter")
    give = p.click_command if by_mouse else p.type_command
    bot = find_bot(expected.level.world, "good", 1)
    while p.state["phase"] in ("build", "wave"):
        p.prepare(give, bot)
        if p.state["phase"] == "build":
            give(StartWave())
        p.defense.step(20)
        p.controller.mode.effects.age(1)
    p.settle()
    kills = sum(account.killed.total() for account in expected.ledger.waves)
    for part in ("VICTORY", "earned", f"{kills} Kills", "built", "by wave", "Restart"):
        assert part in p.text
    p.click_button("quit") if by_mouse else p.press("q")
    assert p.controller.quitting
    verdict = verify(load_replay(Home.find().paths()[0]))
    assert (verdict.fault, verdict.game.view()) == (None, expected.view())
