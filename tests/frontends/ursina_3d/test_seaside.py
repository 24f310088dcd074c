"""The seaside in the window. See `beach.py` for the beach and its numbers."""

from itertools import combinations

import pytest
from PIL import ImageGrab

from frontends.pytest_plugin.contracts.players.screen import virtual_display
from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.mesh.portrait import portrait
from td_rules import Level
from td_rules.commands import Build

ART = art_for("seaside")


def is_water(p, cell):
    red, _, blue = p.picture().getpixel(p.pixel(cell))
    return blue > red


def test_the_five_critters_differ_in_silhouette_and_in_how_they_leave():
    looks = ART.enemies.values()
    shapes = [portrait(look.walk(0), 24, -52, 26).getchannel("A").tobytes() for look in looks]
    for one, other in combinations(shapes, 2):
        assert sum(abs(a - b) > 128 for a, b in zip(one, other, strict=True)) > 20
    assert len({look.effect_drawers["retreat"] for look in looks}) == 5


@needs_a_screen
def test_the_tide_covers_the_wet_sand_takes_a_castle_and_goes_out():
    p = playing(Level.bundled("seaside"))
    p.defense.command({"do": "dig", "at": (14, 0), "to": (14, 6)})
    p.type_command(Build("wall", (12, 3)))
    p.press("space")
    while p.state["phase"] == "wave":
        p.controller.mode.effects.age(9)
        p.defense.step(1)
    p.settle()
    wall = ART.piece("wall").body
    assert (p.defense.get_towers(), len(p.shows(wall)), is_water(p, (12, 5))) == ([], 1, False)
    seen = set()
    while p.controller.mode.effects.live:
        p.wait(0.2)
        seen |= {cell for cell in ((12, 5), (8, 5)) if is_water(p, cell)}
    assert (seen, p.shows(wall), is_water(p, (12, 5))) == ({(12, 5)}, [], False)


@needs_a_screen
def test_a_dig_builds_again_only_the_ground_near_it():
    p = playing(Level.bundled("seaside"))
    still = p.app.game_scene.root.still
    before = set(still.findAllMatches("**/+GeomNode"))
    p.defense.command({"do": "dig", "at": (14, 1)})
    p.settle()
    after = set(still.findAllMatches("**/+GeomNode"))
    assert len(before) == len(after) > 16
    assert len(after - before) == 2, "one patch has its ground and its props"
    low, high = max((node.getTightBounds() for node in after - before), key=lambda b: b[1].x)
    assert (low.x, high.x, low.z, high.z) == pytest.approx((11.5, 15.5, -3.5, 0.5), abs=0.6)


@needs_a_screen
def test_a_beams_panel_keeps_off_its_lane():
    p = playing(Level.bundled("seaside"))
    p.defense.command({"do": "dig", "at": (14, 0), "to": (13, 6)})
    p.click_command(Build("beam", (5, 3)))
    p.click(p.pixel((5, 3)))
    assert p.app.layout.button("sell")
    assert [p.app.layout.hit(p.pixel((x, 3))) for x in range(7, 11)] == [None] * 4


def test_what_moves_is_on_the_screen_in_every_frame_while_the_still_picture_changes():
    p = playing(Level.bundled("seaside", "bucket-bay"))
    p.defense.command({"do": "dig", "at": [8, 0], "to": [9, 3]})
    p.picture()
    p.defense.command({"do": "build", "kind": "punch", "at": [1, 1]})
    for _ in range(12):
        p.app.frame(1 / 30)
        # A screenshot draws its frame again, so only the screen itself shows a flicker.
        screen = ImageGrab.grab(xdisplay=virtual_display()).crop((200, 200, 900, 600))
        tide_line = [
            n for n, (r, g, b) in screen.getcolors(10**6) if r < 50 and g < 110 and b > 200
        ]
        assert sum(tide_line) > 300
