"""Meshes, looks and the camera, none of which needs a window."""

import wave
from array import array
from io import BytesIO
from itertools import combinations

import pytest

from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.art.looks import Form
from frontends.ursina_3d.mesh import ball, box, cone, gem, prism
from frontends.ursina_3d.mesh.portrait import portrait
from frontends.ursina_3d.tones import TONES, wav_of
from frontends.ursina_3d.viewpoint import PITCH, YAW, framing
from td_rules import Game, Level
from td_rules.levels.ambience import Ambience
from td_rules.world import world_names
from tests.levels import STRAIGHT, island, tiers_of

ART = art_for("island")
PONDS_AND_AN_ISLET = """
~~..o..~~~~.T
~.o.H.o.~~~..
T..o#..^~~~~~
.~~.#o...T.~~
.~..####o...~
T.oT.o.#..~..
~.T^.TT#o....
~~~.T..P^T.~~
"""


def eye_on(board):
    corners = tuple((x, 0, z) for x in (-1, board.width) for z in (1, -board.height))
    return framing((1280, 800), corners, (40, 150, 1240, 630), YAW, PITCH)


@pytest.mark.parametrize(
    "solid",
    [box(0, 1, 1), prism(0, 1, 1), cone(0, 1, 1), gem(0, 1, 1), ball(0, 1, fine=True).up(0.5)],
)
def test_a_solid_faces_outward_however_it_is_placed(solid):
    for face in solid.up(-0.5).turned(30).tipped(40).rolled(50).mirrored().faces:
        assert sum(n * p for n, p in zip(face.normal, face.points[0], strict=True)) > 0


def test_a_pixel_leads_back_to_its_spot():
    eye = eye_on(Game(Level.bundled()).view().board)
    assert eye.spot(eye.pixel((3.2, 0.5, -7.1)), 0.5) == pytest.approx((3.2, -7.1))


def test_the_nine_towers_and_eleven_enemies_differ_in_silhouette():
    towers = [[ART.piece(kind, Form(tier)).whole for tier in range(3)] for kind in ART.pieces]
    enemies = [look.walk(0) for look in ART.enemies.values()]
    assert all(a.height < b.height < c.height for a, b, c in towers)
    meshes = [*(tier for tiers in towers for tier in tiers), *enemies]
    shapes = [portrait(mesh, 24, -52, 26).getchannel("A").tobytes() for mesh in meshes]
    assert len(shapes) == 20
    for n, shape in enumerate(shapes):
        for other in shapes[:n]:
            assert sum(abs(a - b) > 128 for a, b in zip(shape, other, strict=True)) > 20
    assert len({look.colour for look in ART.enemies.values()}) == 9  # The three slimes share one.


@pytest.mark.parametrize("world", world_names())
def test_every_kind_and_tier_in_a_bundled_level_has_a_look_of_its_own(world):
    art, levels = art_for(world), Level.all_bundled(world)
    forms = {(k, tier) for level in levels for k, n in tiers_of(level).items() for tier in range(n)}
    arrivals = [a for level in levels for wave in Game(level).view().forecast for a in wave]
    kinds = {arrival.details.look or arrival.kind for arrival in arrivals}
    meshes = [art.pieces[kind](Form(tier)).whole for kind, tier in forms]
    meshes += [art.enemies[kind].walk(0) for kind in kinds]
    pictures = [portrait(mesh, 24, -52, 26).tobytes() for mesh in meshes]
    for one, other in combinations(pictures, 2):
        assert sum(abs(a - b) > 48 for a, b in zip(one, other, strict=True)) > 60


def covers(outline, x, y):
    edges = zip(outline, (*outline[1:], outline[0]), strict=True)
    return all((x2 - x1) * (y - y1) < (y2 - y1) * (x - x1) for (x1, y1), (x2, y2) in edges)


@pytest.mark.parametrize(
    "land", [None, STRAIGHT, PONDS_AND_AN_ISLET], ids=["bundled", "straight", "ponds"]
)
def test_every_pad_and_stretch_of_path_is_on_the_ground_and_hidden_by_nothing(land):
    view = Game(island(map=land) if land else Level.bundled()).view()
    scenery, eye = ART.scenery(view, Ambience()), eye_on(view.board)
    props, ground = (
        [[eye.pixel(point) for point in face.points] for face in mesh.faces]
        for mesh in (scenery.props, scenery.ground)
    )
    for y, row in enumerate(view.board.rows):
        for x in (x for x, terrain in enumerate(row) if terrain.name in ("pad", "path")):
            centre = eye.pixel((x + 0.003, 0.02, 0.004 - y))
            assert any(covers(face, *centre) for face in ground), (x, y)
            assert not any(covers(face, *centre) for face in props), (x, y)


def test_a_world_without_art_gets_plain_looks_that_fit_each_piece():
    art = art_for("no_such_world")
    wide = art.piece("catapult", Form(size=(3, 1))).body
    assert 1 < max(x for face in wide.faces for x, _, _ in face.points) < 1.5
    assert art.enemy("newt").walk(1).faces != art.enemy("newt").walk(-1).faces


@pytest.mark.parametrize("name", TONES)
def test_a_tone_is_soft_and_starts_and_ends_in_silence(name):
    with wave.open(BytesIO(wav_of(TONES[name]))) as file:
        levels = array("h", file.readframes(file.getnframes()))
    assert 1000 < max(map(abs, levels)) < 20_000
    assert (levels[0], levels[-1]) == (0, 0)
