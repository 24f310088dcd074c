"""Every season and light keeps the ground readable, in both front ends. None needs a window."""

from itertools import combinations, product
from math import sqrt

import pytest

from frontends.common.presenters.colour_grading import luma, multiply
from frontends.common.presenters.palette import is_light
from frontends.textual_ui.art import ambient_art_for
from frontends.textual_ui.canvas import BOLD
from frontends.textual_ui.colour_modes import ColourMode, StyleCache
from frontends.textual_ui.layout import Grid
from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.art.island.road import SAND, SLAB
from frontends.ursina_3d.art.lighting import LIGHTINGS
from frontends.ursina_3d.art.nature import GRASS
from frontends.ursina_3d.art.seasons import SEASONS as WINDOW_SEASONS
from frontends.ursina_3d.art.sky import DAY
from frontends.ursina_3d.mesh import flat
from td_rules import Game, Level
from td_rules.levels.ambience import LIGHTS, SEASONS, Ambience
from tests.frontends.ursina_3d.test_art import covers, eye_on

AMBIENCES = [Ambience(*pair) for pair in product(SEASONS, LIGHTS)]
# A player must tell these kinds of ground apart.
PAIRS = {
    "island": [("grass", "path"), ("grass", "pad")],
    "seaside": [("dry", "wet"), ("wet", "sea")],
    "farm": [("plains", "yard"), ("yard", "farmland"), ("plains", "farmland")],
}
LEAST_CONTRAST = 45  # The closest pair of a summer's day, plains and yard, is about 90 apart.


def contrast(one, other):
    """The usual weighted distance between two colours runs from 0 to 765."""
    red, green, blue = (a - b for a, b in zip(one.to_bytes(3), other.to_bytes(3), strict=True))
    return sqrt(2 * red**2 + 4 * green**2 + 3 * blue**2)


def view_of(world):
    return Game(Level.bundled(world)).view()


def tiles_named(board, *names):
    rows = enumerate(board.rows)
    return [(x, y) for y, row in rows for x, terrain in enumerate(row) if terrain.name in names]


def typical(colours):
    return sorted(colours, key=luma)[len(colours) // 2]


def as_shown(depth, ink, ground):
    """Returns an ink and a ground as a terminal of that depth shows them."""
    ((segment, _),) = StyleCache(ColourMode(depth)).runs([("x", ink, ground, BOLD)])
    colours = segment.style.color, segment.style.bgcolor
    return [int.from_bytes(bytes(colour.get_truecolor())) for colour in colours]


@pytest.mark.parametrize("world", PAIRS)
def test_the_kinds_of_ground_stay_apart_in_pixel_art(world):
    board = view_of(world).board
    grid = Grid(4 * board.width, 2 * board.height, 0, 0, 4, 2, pixels=True, fine=True)
    for ambience in AMBIENCES:
        picture = ambient_art_for(world, ambience, ColourMode()).scenery(board, grid, ambience)
        seen = {
            name: [picture.at(4 * x + 2, 4 * y + 2) for x, y in tiles_named(board, name)]
            for pair in PAIRS[world]
            for name in pair
        }
        for one, other in PAIRS[world]:
            apart = contrast(typical(seen[one]), typical(seen[other]))
            assert apart > LEAST_CONTRAST, (ambience, one, other)
        # Enemies are dark, and a range turns the path amber only where it is light.
        assert all(map(is_light, seen.get("path", ()))), ambience


@pytest.mark.parametrize("depth", ["full", "256", "sixteen"])
@pytest.mark.parametrize("world", PAIRS)
def test_the_kinds_of_ground_stay_apart_in_glyphs(world, depth):
    tints = ColourMode(depth).tints
    for ambience, (one, other) in product(AMBIENCES, PAIRS[world]):
        tiles = ambient_art_for(world, ambience, ColourMode(depth)).tiles
        first, second = tiles[one], tiles[other]
        (_, ground), (ink, other_ground) = (
            as_shown(depth, t.ink, t.ground) for t in (first, second)
        )
        if other == "pad":  # A pad is a mark on the grass.
            assert contrast(ink, other_ground) > 3 * LEAST_CONTRAST, ambience
        elif tints:
            assert contrast(ground, other_ground) > LEAST_CONTRAST, (ambience, one, other)
        else:
            marked = (first.sign, first.texture) != (second.sign, second.texture)
            assert marked, (one, other)
            assert ground != other_ground or (one, other) != ("grass", "path"), ambience


def test_the_farm_s_routes_stand_out_from_all_ground_in_glyphs():
    for ambience in AMBIENCES:
        art = ambient_art_for("farm", ambience, ColourMode())
        routes = [ground for _, _, ground, name in art.legend if name in ("Route", "Termite road")]
        assert len(routes) == 2
        for route, name in product(routes, ("plains", "yard", "farmland")):
            assert contrast(route, art.tiles[name].ground) > LEAST_CONTRAST, (ambience, name)


def ground_in_the_window(world):
    if world == "island":
        return {"grass": GRASS[1], "path": SAND, "pad": SLAB}
    board, art = view_of(world).board, art_for(world)
    names = {name for pair in PAIRS[world] for name in pair} - {"plains"}
    faces = {name: art.tile(board, tiles_named(board, name)[0]).ground.faces for name in names}
    # Water is the last face of its tile, and any other ground the first.
    colours = {name: f[-1 if name == "sea" else 0].colours[0] for name, f in faces.items()}
    return {"plains": GRASS[1], **colours}


@pytest.mark.parametrize("world", PAIRS)
def test_the_kinds_of_ground_stay_apart_in_the_window_even_far_from_a_lamp(world):
    in_summer, in_snow = ground_in_the_window(world), art_for(world).in_snow
    for ambience, pair in product(AMBIENCES, PAIRS[world]):
        season, lighting = WINDOW_SEASONS[ambience.season], LIGHTINGS[ambience.light]
        patches = (flat(in_summer[name], (0, 0), (1, 0), (0, 1)) for name in pair)
        meshes = (lighting.ground(season.ground(patch, in_snow)) for patch in patches)
        colours = (multiply(mesh.faces[0].colours[0], lighting.daylight.tint) for mesh in meshes)
        assert contrast(*colours) > LEAST_CONTRAST, (ambience, pair)


@pytest.mark.parametrize(
    ("world", "ambience"),
    [
        ("island", Ambience("winter", "night")),
        ("seaside", Ambience("winter", "night")),
        ("farm", Ambience("spring", "night")),
    ],
)
def test_no_lantern_or_prop_of_a_season_hides_ground_that_is_played_on(world, ambience):
    view = view_of(world)
    eye, props = eye_on(view.board), art_for(world).scenery(view, ambience).props
    cells = tiles_named(view.board, "pad", "path", "dry", "wet", "sea", "yard", "farmland")
    centres = {cell: eye.pixel((cell[0] + 0.003, 0.02, 0.004 - cell[1])) for cell in cells}
    for face in props.faces:
        outline, (x, _, z) = [eye.pixel(point) for point in face.points], face.points[0]
        behind = product(range(round(x) - 1, round(x) + 2), range(round(-z) - 3, round(-z) + 2))
        assert not [c for c in behind if c in centres and covers(outline, *centres[c])]


@pytest.mark.parametrize("light", LIGHTS)
def test_a_defeat_changes_the_sky_under_every_light(light):
    lighting = LIGHTINGS[light]
    bands = zip(lighting.sky or DAY, lighting.sky_at_defeat, strict=True)
    assert sum(contrast(*pair) for pair in bands) / len(DAY) > 2 * LEAST_CONTRAST


@pytest.mark.parametrize("world", PAIRS)
def test_no_two_seasons_or_lights_give_the_same_glyph_tiles(world):
    looks = [ambient_art_for(world, ambience, ColourMode()).tiles for ambience in AMBIENCES]
    assert all(one != other for one, other in combinations(looks, 2))


def test_a_world_without_art_has_seasons_and_lights_too():
    view, grid = view_of("farm"), Grid(40, 20, 0, 0, 4, 2, pixels=True, fine=True)
    summer, winter = Ambience(), Ambience("winter", "night")
    pictures = [
        ambient_art_for("no_such_world", ambience, ColourMode())
        .scenery(view.board, grid, ambience)
        .rows
        for ambience in (summer, winter)
    ]
    skies = [art_for("no_such_world").scenery(view, a).surroundings.faces for a in (summer, winter)]
    assert pictures[0] != pictures[1]
    assert skies[0] != skies[1]
