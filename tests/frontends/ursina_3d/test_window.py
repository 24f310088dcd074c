"""The window's size, its sound, its entities, and how Ursina is kept from the user's files."""

import ast
import os
import subprocess
import sys
import wave
from array import array
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pytest

from frontends import ursina_3d
from frontends.pytest_plugin.contracts.players.screen import virtual_display
from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.art.looks import Pose
from frontends.ursina_3d.hud.drawing.primitives import rounded_rect
from frontends.ursina_3d.mesh import box
from frontends.ursina_3d.scene.entity_pool import EntityPool
from frontends.ursina_3d.tones import TONES, wav_of
from frontends.ursina_3d.window import LEAST_SIZE

from ursina import Audio, Entity, destroy, scene

OPEN = "from frontends.ursina_3d.window import Window\nwindow = Window()\n"
REFUSE = """
import time
from frontends.ursina_3d.sound import Sound
sound = Sound(window, audible=True)
sound.refuse()
sound.play(muted=False)
time.sleep(0.4)
"""


def run_program(folder, program, **environment):
    """Returns all that it prints. A process can open only one window, so it has its own."""
    script = folder / "program.py"
    script.write_text(program)
    environment = {**os.environ, "DISPLAY": virtual_display(), **environment}
    done = subprocess.run(
        [sys.executable, script], env=environment, cwd=folder, capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().strip()


@contextmanager
def screen_of(size):
    command = ["Xvfb", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen([*command, "-displayfd", "1"], stdout=-1, stderr=-3, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@needs_a_screen
@pytest.mark.parametrize(
    ("screen", "zoom", "expected"),
    [("1366x768", 1, "1280 688 43 40"), ("3840x2160", 2, "2560 1600 640 280")],
)
def test_the_window_is_scaled_by_the_zoom_and_stays_on_the_screen(tmp_path, screen, zoom, expected):
    program = f"""
from panda3d.core import loadPrcFileData
loadPrcFileData("", "display-zoom {zoom}")
{OPEN}
import ursina
window.draw()
window.base.win.getPointer(0)
window.poll()
print(*window.size, *map(int, ursina.window.position))
"""
    with screen_of(screen) as display:
        assert run_program(tmp_path, program, DISPLAY=display) == expected


@needs_a_screen
@pytest.mark.parametrize("width", [150, 60])
def test_a_window_that_is_too_narrow_is_drawn_and_then_grows_to_its_least_size(width):
    p = playing()
    p.press("1")
    p.resize((width, 700))
    assert p.picture().size == (width, 700)
    p.wait(1)
    p.settle()
    assert p.app.window.size == (LEAST_SIZE[0], 700)


@pytest.mark.parametrize("size", [(1, 1), (2, 40), (40, 3)])
def test_an_outline_with_no_room_for_a_hole_is_solid(size):
    assert rounded_rect(*size, 0, 0xFFFFFF, rim=2).getchannel("A").getextrema() == (255, 255)


def playing_tones():
    audios = (entity for entity in scene.entities if isinstance(entity, Audio))
    return {audio.name for audio in audios if audio.time < audio.length and audio.playing}


@needs_a_screen
def test_a_tone_is_played_through_ursina_unless_it_is_muted():
    p = playing()
    for entity in scene.entities:
        if isinstance(entity, Audio):
            entity.stop(destroy=False)
    p.app.sound.refuse()
    p.app.sound.play(muted=True)
    p.app.sound.play(muted=False)
    assert playing_tones() == set()
    p.app.sound.refuse()
    p.app.sound.play(muted=False)
    assert playing_tones() == {"refusal"}


@needs_a_screen
def test_a_tone_reaches_the_sound_card_as_loud_as_it_was_made(tmp_path):
    heard, settings = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    settings.write_text(f"channels = mono\nsample-type = int16\n[wave]\nfile = {heard}\n")
    run_program(tmp_path, OPEN + REFUSE, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings))
    with wave.open(BytesIO(wav_of(TONES["refusal"]))) as made:
        peak = max(array("h", made.readframes(made.getnframes())))
    samples = array("h", heard.read_bytes().partition(b"data")[2][4:])
    assert max(samples) == pytest.approx(peak, rel=0.1)


@needs_a_screen
def test_without_a_sound_card_it_says_nothing_and_it_leaves_the_users_folder_alone(tmp_path):
    folder = tmp_path / "scripts"
    folder.mkdir()
    for name in ("ursina_settings.py", "quad.ursinamesh"):
        (folder / name).write_text("__import__('os')._exit(9)")
    program = f"""
import inspect, os, sys
before = inspect.stack, list(sys.argv)
sys.path.remove({str(folder)!r})  # Python itself lists the folders that it imports from.

def report(event, arguments):
    if event in ("os.scandir", "os.listdir") and not isinstance(arguments[0], int):
        if os.path.abspath(arguments[0] or ".").startswith({str(tmp_path)!r}):
            os.write(1, b"listed")

sys.addaudithook(report)
{OPEN}{REFUSE}
assert (inspect.stack, sys.argv) == before
"""
    assert run_program(folder, program, ALSOFT_DRIVERS="none") == ""


@needs_a_screen
def test_importing_ursina_never_walks_the_stack(tmp_path):
    program = """
import inspect
inspect.stack = lambda: 1 / 0
import frontends.ursina_3d.panda_adapters
from ursina.shaders import unlit_shader
print(unlit_shader.name)
"""
    assert run_program(tmp_path, program) == "unlit_shader"


def test_each_module_imports_the_adapters_before_ursina():
    """Otherwise it could be the first to import Ursina, with the user's folder for its assets."""
    root, users = Path(ursina_3d.__file__).parent, 0
    safe = ("panda_adapters", "ursina_3d.window", "scene.entities")
    for path in root.rglob("*.py"):
        body = ast.parse(path.read_text(encoding="utf-8")).body
        lines = [ast.unparse(s) for s in body if isinstance(s, ast.Import | ast.ImportFrom)]
        uses = [n for n, line in enumerate(lines) if line.split()[1].split(".")[0] == "ursina"]
        if uses and path.parent.name != "panda_adapters":
            users += 1
            assert any(name in line for line in lines[: uses[0]] for name in safe), path
    assert users


@needs_a_screen
def test_the_pool_uses_its_entities_again_and_destroys_those_of_meshes_long_gone():
    playing()
    parent = Entity(add_to_scene_entities=False)
    pool, cube = EntityPool(parent), box(0xFF0000, 1, 1, 1)
    for count in (3, 0, 2):
        pool.show(Pose(cube, (x, 0, count)) for x in range(count))
    places = [tuple(entity.position) for entity in parent.children if entity.enabled]
    assert (places, len(parent.children)) == ([(0, 0, 2), (1, 0, 2)], 3)
    for _ in range(400):
        pool.show([Pose(cube.up(0), (0, 0, 0))])
    assert len(parent.children) == parent.getNumChildren() + len(parent.getStashedChildren()) < 300
    destroy(parent)


@needs_a_screen
def test_a_scene_that_is_built_again_for_other_colours_has_all_that_it_had():
    p = playing()
    p.press("1", "enter")
    scene, c = p.app.game_scene, p.controller
    before, entities = p.picture(), set(scene.root.moving.children)
    scene.recolour()
    scene.begin(c.mode.game.level, c.view, p.art)
    p.settle()
    assert entities.isdisjoint(scene.root.moving.children)
    assert p.picture() == before
