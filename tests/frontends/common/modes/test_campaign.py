"""Stars, difficulties, seeds and the way from one level to the next, by the player's keys."""

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.presenters.screen import present
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from td_rules import Level
from td_rules.levels.level_id import LevelId
from td_rules.replay.file.reader import read_replay
from td_rules.replay.recording import RecordedGame
from tests.levels import do, group, island, island_data, to_toml


def launch(level=None, **setup):
    return Controller(Setup(level or Level.bundled(), home=Home.find(), **setup))


def press(c, *keys):
    for key in keys:
        c.press(key)


def finish(c):
    """Lets every enemy through, and waits until the end screen takes keys."""
    while c.mode.playing:
        press(c, "space")
        c.mode.step(100_000)
    return present(c).end


def chosen_tile(c):
    return next(tile for tile in present(c).first.row if tile.chosen)


def give_star(level):
    Home.find().profile.improve(LevelId.of(level).key, Best(1, 1, stars=1))


def test_stars_are_kept_for_each_difficulty_with_a_mark_for_those_won_unaided():
    c = launch(island(walker={"leak": 3}))
    press(c, "enter", "o")
    end = finish(c)
    assert (end.stars, end.unaided) == (2, False)
    assert end.next_star == "Next star: lose no lives (you lost 3)."
    press(c, "home")
    assert (chosen_tile(c).stars, chosen_tile(c).unaided) == (2, False)
    press(c, "c")
    assert (c.mode.game.level.difficulty, chosen_tile(c).stars) == ("hard", 0)
    press(c, "c", "c", "enter")
    finish(c)
    press(c, "home")
    assert (chosen_tile(c).stars, chosen_tile(c).unaided) == (2, True)


def test_a_win_with_the_boss_through_has_one_star_and_no_confetti():
    c = launch(island(group("boss"), lives=100, boss={"leak": 10}))
    press(c, "enter")
    end = finish(c)
    assert (end.won, end.stars, end.celebrates) == (True, 1, False)
    assert end.next_star == "Next star: stop the boss, and lose at most 49 lives."


def test_a_recording_that_is_taken_over_earns_nothing_even_once_resumed():
    game = RecordedGame(level := island())
    do(game, "start_wave")
    c = launch(level)
    c.watch(read_replay(game.content()))
    press(c, "enter")
    c.command({"do": "build", "kind": "frost", "at": [0, 0]})
    c.show_menu()
    assert c.menu().unfinished
    press(c, "enter", "p")
    c.mode.pace.paused = False
    end = finish(c)
    assert (end.won, end.stars, end.next_star) == (True, 0, "")
    assert Home.find().profile.all_best() == ({}, "")


def test_it_opens_on_the_first_level_without_a_star_unless_a_run_is_unfinished():
    first, second, third, *_ = Level.campaign("farm")
    give_star(first)
    c = launch(Level.bundled("farm"))
    c.go_on_from_last_time("farm", None)
    assert c.mode.game.level is second
    press(c, "3", "c", "enter", "space")
    c.close()
    c = launch()
    c.go_on_from_last_time(None, None)
    assert c.mode.game.level is third.at("hard")
    assert present(c).dialog_buttons[0].label.startswith("Resume wave 1")


def test_an_unfinished_run_on_a_file_is_offered_though_the_file_is_gone():
    c = launch(island(waves=2))
    press(c, "c", "enter", "space")
    c.close()
    c = launch()
    c.go_on_from_last_time(None, None)
    assert (c.mode.game.level.name, c.mode.game.level.difficulty) == ("Test", "hard")
    press(c, "enter")
    assert c.phase == "wave"


def test_after_a_win_enter_starts_the_next_level_at_the_same_difficulty(tmp_path):
    for name in ("One", "Two"):
        (path := tmp_path / "level.toml").write_text(to_toml(island_data() | {"name": name}))
        Home.find().levels.add(path, {})
    c = launch()
    press(c, "9", "c", "enter")
    finish(c)
    assert [button.label for button in present(c).dialog_buttons][:2] == ["Next level", "Restart"]
    press(c, "enter")
    level = c.mode.game.level
    assert (c.phase, level.name, level.difficulty) == ("build", "Two", "hard")
    finish(c)
    assert present(c).dialog_buttons[0].label == "Restart"


def seeds(c, *keys):
    """Loses a run, presses each key on the end screen, and gives the seed of every run."""
    press(c, "enter")
    found = [c.mode.game.seed]
    for key in keys:
        assert f"seed {found[-1]}" in finish(c).level
        press(c, key)
        found.append(c.mode.game.seed)
    return found


def test_restart_draws_a_seed_and_another_button_keeps_it(monkeypatch):
    drawn = iter(range(100, 200))
    monkeypatch.setattr(
        "frontends.common.modes.choosing.level_picker.randrange", lambda *_: next(drawn)
    )
    c = launch(Level.bundled("seaside"), fresh_seeds=True)
    assert seeds(c, "ctrl+r", "s", "enter") == [100, 101, 101, 102]


def test_a_seed_that_was_asked_for_stays_and_the_island_has_none():
    assert seeds(launch(Level.bundled("seaside"), seed=7), "ctrl+r") == [7, 7]
    c = launch(island(), fresh_seeds=True)
    press(c, "enter")
    assert (c.mode.game.seed, finish(c).level) == (1, "Test on Normal")
    assert "same_seed" not in c.mode.button_actions()


def test_restart_reads_the_file_again_and_a_mistake_keeps_the_last_version(tmp_path):
    c = launch(island(gold=5), level_file=(path := tmp_path / "mine.toml"))
    path.write_text(to_toml(island_data(gold=6)))
    press(c, "enter")
    path.write_text(to_toml(island_data(gold=7)))
    press(c, "p", "ctrl+r")
    assert c.view.meters["gold"] == 7
    path.write_text(to_toml(island_data(gold=-1)))
    press(c, "p", "ctrl+r")
    assert c.view.meters["gold"] == 7
    assert c.mode.notice.text.startswith("Not reloaded: mine.toml")
    press(c, "p", "home")
    assert [tile.name for tile in present(c).first.row[8:]] == ["Test", "Daily", "Random"]


@pytest.mark.parametrize("key", ["enter", "n", "s", "home", "down"])
def test_a_key_that_is_held_through_a_defeat_never_leaves_the_end_screen(key):
    c = launch(island(lives=1))
    press(c, "enter", "space")
    while c.phase == "wave":
        c.advance(0.25)
    for pause in (0.66, *[0.03] * 100):  # A held key waits once, and then repeats quickly.
        c.advance(pause)
        press(c, key)
    c.click("quit")
    assert (c.phase, c.mode.focus, c.quitting) == ("defeat", "restart", False)
    c.advance(1)
    press(c, "enter")
    assert c.phase == "build"
