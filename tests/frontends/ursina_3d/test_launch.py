"""The window as a process of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from frontends.cli.main import main
from frontends.common.presenters.palette import COLOUR_BLIND, HEALTH
from frontends.common.storage.run_store import Home
from frontends.pytest_plugin.contracts.players.screen import virtual_display
from frontends.pytest_plugin.contracts.players.window import needs_a_screen
from frontends.ursina_3d import launch
from tests.corpus import CORPUS

POLYHOLD = Path(sys.executable).with_name("polyhold")
WATCH = ["replay", "watch", str(CORPUS / "island/win.jsonl"), "--ui", "3d"]


def on_screen(**more):
    return {**os.environ, "DISPLAY": virtual_display(), **more}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", ["", "nonsense"])
def test_with_no_display_one_sentence_points_to_the_terminal(display):
    environment = {**os.environ, "DISPLAY": display}
    done = subprocess.run(
        [POLYHOLD, "play", "--ui", "3d"], env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(
        r"polyhold: there is no display[^.\n]*`polyhold play`[^.\n]*\.\n", done.stderr
    )


@pytest.mark.parametrize("package", ["panda3d", "ursina"])
def test_without_its_libraries_one_sentence_says_what_the_window_needs(package):
    program = f"""
import sys
sys.modules[{package!r}] = None
from frontends.cli.main import main
sys.exit(main(["play", "--ui", "3d"]))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("polyhold: the 3D window needs Panda3D and Ursina, ")
    assert (done.stderr.count("\n"), ". " in done.stderr) == (1, False)
    assert "Python 3.12 to 3.14" in done.stderr


def test_frames_are_even_where_the_monotonic_clock_is_as_coarse_as_on_windows(monkeypatch):
    now, lengths = [0.0], []

    def frame(seconds):
        lengths.append(seconds)
        now[0] += 0.004
        app.controller.quitting = len(lengths) == 30

    clock = SimpleNamespace(
        perf_counter=lambda: now[0],
        monotonic=lambda: now[0] // 0.0156 * 0.0156,
        sleep=lambda seconds: now.__setitem__(0, now[0] + seconds),
    )
    monkeypatch.setattr(launch, "time", clock)
    app = SimpleNamespace(controller=SimpleNamespace(quitting=False), busy=True, frame=frame)
    launch.run_frames(app)
    assert lengths[1:] == pytest.approx([1 / 60] * 29)


def test_a_screenshot_of_another_kind_is_refused(capsys):
    assert main([*WATCH, "--screenshot", "shot.txt"]) == 2
    assert ".png" in capsys.readouterr().err


@needs_a_screen
def test_frames_and_a_screenshot_on_opengl_2_1(tmp_path):
    (tmp_path / "ursina_settings.py").write_text("raise SystemExit(9)")
    command = [POLYHOLD, *WATCH, "--at", "100", "--frames", "3", "--screenshot", "shot.png"]
    environment = on_screen(MESA_GL_VERSION_OVERRIDE="2.1")
    done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.fullmatch(r"fps: \d+\.\d\n", done.stdout)
    with Image.open(tmp_path / "shot.png") as shot:
        red, green, blue = shot.crop((500, 300, 800, 500)).reduce(300).getpixel((0, 0))
        assert (shot.size, green > max(red, blue)) == ((1280, 800), True)


@needs_a_screen
def test_it_starts_without_a_word_and_saves_when_it_is_told_to_end():
    def xdotool(*words):
        subprocess.run(["xdotool", *words], env=on_screen(), capture_output=True, timeout=30)

    command = [POLYHOLD, "play", "--ui", "3d"]
    with subprocess.Popen(command, env=on_screen(), stdout=-1, stderr=-1, text=True) as game:
        try:
            find = (
                "search",
                "--sync",
                "--all",
                "--onlyvisible",
                "--pid",
                str(game.pid),
                "--name",
                "Polyhold",
            )
            for _ in range(200):  # Keys that come before its first frame may be lost.
                xdotool(*find, "windowfocus", "sleep", "0.1")
                xdotool("key", "n", "space")
                if Home.find().paths():
                    break
        finally:
            game.terminate()
        out, err = game.communicate(timeout=60)
    assert (game.returncode, out) == (0, "")
    assert err == f"polyhold: the run is saved as {Home.find().paths()[0]}\n"


@needs_a_screen
def test_the_colour_blind_setting_reaches_the_window(tmp_path):
    home = Home.find()
    home.settings.parent.mkdir(parents=True, exist_ok=True)
    home.settings.write_text("format = 1\ncolour_blind = true\n")
    command = [POLYHOLD, *WATCH, "--at", "100", "--screenshot", "shot.png"]
    subprocess.run(command, env=on_screen(), cwd=tmp_path, check=True)
    with Image.open(tmp_path / "shot.png") as shot:
        seen = {int.from_bytes(bytes(rgb)) for _, rgb in shot.convert("RGB").getcolors(10**6)}
    bars = set(HEALTH[1:])
    assert seen & {COLOUR_BLIND[colour] for colour in bars}
    assert not seen & bars


@needs_a_screen
def test_the_window_opens_as_it_was_left():
    settings = Home.find().settings
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text("format = 1  # Mine.\nwindow_size = [900, 600]\nfull_screen = true\n")
    program = """
from frontends.cli.main import main
from frontends.ursina_3d import launch
from frontends.ursina_3d.panda_adapters.full_screen import ask_for_window

def run_frames(app):
    def settled():
        for _ in range(3):
            app.window.base.win.getPointer(0)
            app.update(0)
        return app.window.size

    print(settled())
    app.controller.press("f11")
    print(settled())
    ask_for_window((700, 500), full_screen=False)
    settled()

launch.run_frames = run_frames
main(["play", "--ui", "3d"])
"""
    done = subprocess.run(
        [sys.executable, "-c", program], env=on_screen(), capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines() == ["(1920, 1200)", "(900, 600)"]
    kept = "format = 1  # Mine.\nwindow_size = [700, 500]\nfull_screen = false\n"
    assert settings.read_text() == kept
