"""`polyhold play` opens the right screen. A stand-in for the front end only looks at it."""

import pytest

from frontends.cli.main import main
from frontends.common.frontend import Frontend
from frontends.common.presenters.messages.progress import loading_progress
from frontends.common.presenters.screen import present
from td_rules import Level
from tests.levels import island_data, to_toml


@pytest.fixture
def play(monkeypatch):
    def run(*words, keys=()):
        seen = []

        def look(controller, _):
            seen.append((present(controller), controller.mode.game))
            for key in keys:
                controller.press(key)

        frontend = Frontend(protocol=1, check=lambda: None, run=look)
        monkeypatch.setattr("frontends.cli.launch.find_frontend", lambda _: frontend)
        status = main(["play", *map(str, words)])
        return seen[0] if seen else status

    return run


@pytest.mark.parametrize("option", [("--seed", 5), ("--difficulty", "Easy")])
def test_resume_with_another_seed_or_difficulty_is_refused(play, capsys, option):
    play("farm", "--seed", 1, keys=("enter", "space"))
    assert play("farm", "--resume", *option) == 2
    assert f"--resume and {option[0]} {str(option[1]).lower()} cannot" in capsys.readouterr().err
    assert play("farm", "--resume", "--seed", 1, "--difficulty", "normal")[1].phase == "wave"


def test_a_run_on_a_file_is_offered_by_a_bare_play(play, tmp_path):
    (path := tmp_path / "mine.toml").write_text(to_toml(island_data()))
    play("--level", path, keys=("enter", "space"))
    screen, game = play()
    assert (game.level.name, screen.dialog_buttons[0].label) == ("Test", "Resume wave 1, 20 lives")


def test_a_world_opens_on_its_first_level_at_the_difficulty_asked_for(play):
    assert play("seaside", "--difficulty", "easy")[1].level is Level.campaign("seaside")[0].at(
        "easy"
    )
    assert play("seaside", "--seed", 9)[1].seed == 9


def test_only_a_slow_resume_shows_progress(monkeypatch):
    times, shown = iter([0, 0.3, 0.5, 0.6, 0.8, 9, 9.3]), []
    monkeypatch.setattr(
        "frontends.common.presenters.messages.progress.perf_counter", lambda: next(times)
    )
    tell = loading_progress(shown.append)
    for done in (10, 20, 30, 40, 50, 10, 20):
        tell(done, 200)
    assert shown == ["Loading: 15%", "Loading: 25%"]
