"""The farm in the window: laying fences, its buttons, and what its looks must tell."""

from itertools import combinations

import pytest

from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.art.looks import Form
from frontends.ursina_3d.hud.drawing.theme import BAD, GOOD
from frontends.ursina_3d.mesh.portrait import portrait
from frontends.ursina_3d.scene.wall_joints import bodies
from td_rules import Game, Level
from td_rules.grid import rectangle
from td_rules.levels.ambience import Ambience
from td_rules.levels.level import read_level
from td_rules.worlds.farm.kinds import CROPS, WALLS
from tests.frontends.ursina_3d.test_art import covers, eye_on

ART = art_for("farm")
NORTH, EAST, SOUTH, WEST = (0, -1), (1, 0), (0, 1), (-1, 0)


def farm(**changes):
    return read_level({**Level.bundled("farm").data, **changes}, "test")


def lay(game, kind, at, to=None):
    result = game.apply({"do": "build", "kind": kind, "at": at, "to": to or at})
    assert isinstance(result, list), result


def fences(p):
    return [(t["x"], t["y"]) for t in p.defense.get_towers() if t["type"] == "fence"]


def check_mark(p, label="Confirm"):
    """Its card's box, and the colour of its disc on the screen."""
    box = p.app.layout.placed[[c.words[:1] for c, _, _ in p.app.layout.placed].index([label])][1]
    red, green, blue = p.picture().getpixel((round(box.x) + 17, round(box.y) + 6))
    return box, red << 16 | green << 8 | blue


@needs_a_screen
def test_a_drag_counts_its_price_shows_the_new_route_and_lays_a_fence_that_joins_up():
    p = playing(farm())
    p.click_button("choose_1")
    p.mouse("mousemove", *p.pixel((10, 5)))
    p.mouse("mousedown", 1)
    p.mouse("mousemove", *p.pixel((10, 7)))
    assert "Confirm 6" in p.text
    p.mouse("mousemove", *p.pixel((11, 9)))
    p.mouse("mouseup", 1)
    assert ("Confirm 10" in p.text, fences(p)) == (True, [])
    box, colour = check_mark(p)
    assert (colour, box.bottom < p.pixel((10, 5))[1]) == (GOOD, True)
    routes = (pose.mesh for pose in p.poses if pose.at == (0, 0.085, 0))
    inks = {mesh.faces[-1].colours[0] for mesh in routes}
    assert (0x2F5BFF in inks, 0xFFFFFF in inks) == (True, False), "the trail alone"
    p.click_button("place")
    assert (fences(p), p.state["gold"]) == (rectangle((10, 5), (10, 9)), 190)
    p.drag(p.pixel((10, 5)), p.pixel((8, 5)))  # From a fence that stands.
    p.click_button("place")
    (corner,) = p.shows(ART.piece("fence", Form(joints=(SOUTH, WEST))).body)
    assert corner.at == (10, 0, -5)
    p.click(p.pixel((10, 7)))
    assert (p.controller.cursor.tool, "Sell" in p.text) == (None, True)
    p.click(p.pixel((9, 4)))
    assert p.controller.cursor.cell == (9, 4), "a fence does not take the tile behind it"


@needs_a_screen
def test_the_check_mark_gives_way_to_a_red_sign_that_says_why_and_the_cross_cancels():
    p = playing(farm())
    for at, to in (((5, 5), (5, 10)), ((6, 5), (10, 5)), ((6, 10), (10, 10))):
        p.defense.command({"do": "build", "kind": "fence", "at": at, "to": to})
    p.click_button("choose_1")
    p.drag(p.pixel((10, 6)), p.pixel((10, 9)))
    assert "Confirm" not in p.text
    box, colour = check_mark(p, "Not here")
    (why,) = (b for card, b, _ in p.app.layout.placed if "shut the farm" in " ".join(card.words))
    assert (colour, 0 < box.y - why.bottom < 10) == (BAD, True)
    p.click_button("place")
    p.click_button("cancel")
    assert ("Not here" in p.text, len(fences(p))) == (False, 16)


@needs_a_screen
def test_the_mouse_feeds_expands_and_sends_the_farmer_to_the_frog():
    p = playing(farm(start={"coins": 999, "wheat": 4}), reduced_motion=True)
    p.defense.command({"do": "build", "kind": "hive", "at": (7, 4)})
    p.settle()
    assert p.shows(ART.piece("hive", Form(condition="hungry")).body)
    p.click_button("feed")
    assert p.shows(ART.piece("hive").body)
    red, green, _ = p.picture().getpixel(p.pixel((11, 7)))
    p.click_button("expand")
    p.wait(0.5)
    new_red, new_green, _ = p.picture().getpixel(p.pixel((11, 7)))
    assert (green > red, new_red > new_green) == (True, True), "lawn has become soil"
    p.click(frog := p.pixel((4, 14)))
    assert abs(p.app.layout.button("send").box.y - frog[1]) < 80
    p.click_button("send")
    p.click_button("start_wave")
    p.defense.step(100)
    p.settle()
    assert p.shows(ART.figure("frog", "resting"))
    assert p.shows(ART.figure("wizard"))


def test_a_wall_reaches_for_what_blocks_and_not_for_a_trap():
    game = Game(farm())
    for kind, at in (("fence", (5, 4)), ("sprayer", (6, 4)), ("glue", (5, 5))):
        lay(game, kind, at)
    (wall,) = (pose.mesh for pose in bodies(ART, game.view().pieces) if pose.at == (5, 0, -4))
    assert wall is ART.piece("fence", Form(joints=(EAST, WEST))).body, "the house is west of it"


def test_walls_that_touch_only_at_a_corner_close_it():
    game = Game(farm())
    for at in ((9, 4), (10, 5), (10, 6), (11, 6)):
        lay(game, "fence", at)
    walls = {pose.at[::2]: pose.mesh for pose in bodies(ART, game.view().pieces)}
    assert walls[10, -5] is ART.piece("fence", Form(joints=(SOUTH, (-1, -1)))).body
    assert walls[11, -6] is ART.piece("fence", Form(joints=(WEST,))).body


@pytest.mark.parametrize("kind", WALLS)
def test_a_wall_turns_its_corner_and_is_lower_for_each_harm(kind):
    looks = [
        ART.piece(kind, Form(condition=condition, joints=(NORTH, EAST))).body
        for condition in ("", "cracked", "battered")
    ]
    xs, _, zs = zip(*(point for face in looks[0].faces for point in face.points), strict=True)
    assert min(max(xs), max(zs)) >= 0.5 > 0.35 > -min(*xs, *zs)
    heights = [mesh.height for mesh in (*looks, ART.piece("rubble").body)]
    assert heights == sorted(set(heights), reverse=True)


@pytest.mark.parametrize("kind", CROPS)
def test_a_crop_grows_as_it_ripens(kind):
    stages = (Form(condition=root) for root in ("seedling", "growing", "ripe"))
    low, middling, tall = (ART.piece(kind, form).body.height for form in stages)
    assert low * 1.15 < middling < tall / 1.15


def test_the_six_bugs_differ_in_silhouette():
    shapes = [
        portrait(look.walk(0), 24, -52, 26).getchannel("A").tobytes()
        for look in ART.enemies.values()
    ]
    for one, other in combinations(shapes, 2):
        assert sum(abs(a - b) > 128 for a, b in zip(one, other, strict=True)) > 20


@pytest.mark.parametrize(
    "land", [{"farmland": 2, "yard": 4}, {"farmland": 6, "yard": 2, "expansions": [50, 100]}]
)
def test_no_tree_hides_the_plains_or_the_farm(land):
    view = Game(farm(land=land)).view()
    board, eye = view.board, eye_on(view.board)
    outlines = [
        [eye.pixel(point) for point in face.points]
        for face in ART.scenery(view, Ambience()).props.faces
    ]
    last_column, last_row = board.width - 2, board.height - 2
    for x, y in rectangle((1, 1), (last_column, last_row)):
        if x in (1, last_column) or y == last_row:
            assert not any(covers(face, *eye.pixel((x, 0.2, -y))) for face in outlines), (x, y)
