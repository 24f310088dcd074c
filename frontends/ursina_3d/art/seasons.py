"""The four seasons. Scenery is built in summer's colours, and a season repaints it.

So the ground of any world has seasons, even without art. Scenery that wants more asks the season
for its trees, and for what lies about on the grass.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from frontends.common.presenters.colour_grading import luma, multiply
from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.nature import AMBER, AUTUMN, BLOSSOM, PETALS, SNOW
from frontends.ursina_3d.mesh import Face, Mesh, Spot, flat, group, mix

type Repaint = Callable[[Colour], Colour]

ICE = 0xC4ECF7
_SCARLET, _RUST, _LILAC, _PALE_BLOSSOM = 0xE8483A, 0xD0662E, 0xD2A8F5, 0xFFE3EE
_DARKEST_GREEN, _LIGHTEST_GREEN = 110, 210  # These are lumas, of the forest's floor and a lawn.
_THAWED_EARTH, _WET_STONE = 0xE2C8BC, 0x8088B4  # These multiply a path, and a pad.
_PROP_SNOW_LINE, _ROOF_SNOW_LINE = 0.14, 0.6


def _is_green(colour: Colour) -> bool:
    _, red, green, blue = colour.to_bytes(4)
    return green > red + 12 and green > blue + 30


def bare_in_snow(colour: Colour) -> Colour:
    """Pale ground would be lost in snow, so it darkens. Still water freezes."""
    _, red, _, blue = colour.to_bytes(4)
    if _is_green(colour):
        return colour
    if blue > red + 60:
        return mix(colour, ICE, 0.45)
    if luma(colour) < 150:
        return colour
    return multiply(colour, _THAWED_EARTH if red > blue + 35 else _WET_STONE)


@dataclass(frozen=True, eq=False)
class Season:
    """What is left out stays as it is in summer."""

    name: str
    grass: tuple[Colour, ...] = ()  # These replace the greens of the ground, from dark to light.
    leaves: tuple[Colour, ...] = ()  # Trees and bushes take these in turns.
    petals: tuple[Colour, ...] = ()  # These replace those of wild flowers.
    fallen: tuple[Colour, ...] = ()  # Leaves or petals of these colours lie on the grass.
    snowy: bool = False

    def ground_colour(self, colour: Colour, in_snow: Repaint = bare_in_snow) -> Colour:
        return _ground_colour(self, colour, in_snow)

    def ground(self, mesh: Mesh, in_snow: Repaint = bare_in_snow) -> Mesh:
        if not self.grass:
            return mesh
        return mesh.recoloured(lambda colour: _ground_colour(self, colour, in_snow))

    def turf(self, mesh: Mesh) -> Mesh:
        """Repaints only the greens, as of the grass that hangs over a cliff."""
        return self.ground(mesh, _unchanged) if self.grass else mesh

    def props(self, mesh: Mesh) -> Mesh:
        return _snowed_on(mesh, _PROP_SNOW_LINE) if self.snowy else mesh

    def roofed(self, body: Mesh) -> Mesh:
        """Snow lies only high on a tall piece, so that the colours of its kind still show."""
        return _snowy_roofs(body) if self.snowy and body.height > 1 else body

    def pine(self, seed: int) -> Mesh:
        return nature.pine(seed, snowy=self.snowy)

    def tree(self, seed: int, in_summer: Colour = nature.LEAF) -> Mesh:
        if self.snowy:
            return nature.bare_tree(seed)
        return nature.round_tree(seed, self._leaves(seed, in_summer))

    def woodland(self) -> list[Mesh]:
        """Returns the trees that a wood is made of: pines, and any that are in colour."""
        leafy = len(self.leaves)
        return [*map(self.pine, range(max(3, leafy))), *map(self.tree, range(leafy))]

    def bush(self, seed: int) -> Mesh:
        if self.snowy:
            return nature.bush(seed, nature.FIR).graded(SNOW, 0.02, 0.2)
        return nature.bush(seed, self._leaves(seed + 1, nature.MOSS))

    def litter(self, spots: Iterable[Spot]) -> Iterator[Mesh]:
        """Yields flowers, leaves or a drift near each spot. All is too low to hide anything."""
        if not self.grass:
            return
        rng = Random(7)
        kinds = [self._litter(seed).front() for seed in range(12)]
        for x, z in spots:
            yield rng.choice(kinds).at(x + rng.uniform(-0.2, 0.2), 0, z + rng.uniform(-0.2, 0.2))

    def showpiece(self, seed: int) -> Mesh | None:
        """Returns a prop that tells the season at a glance. It is under 0.7 tiles tall."""
        build = _SHOWPIECES.get(self.name)
        return build(seed).front() if build else None

    def _leaves(self, seed: int, in_summer: Colour) -> Colour:
        return self.leaves[seed % len(self.leaves)] if self.leaves else in_summer

    def _litter(self, seed: int) -> Mesh:
        if self.snowy:
            return nature.drift(seed) if seed % 3 == 0 else Mesh()
        rng = Random(seed)
        leaves = (
            flat(rng.choice(self.fallen), (-0.06, 0), (0, -0.035), (0.07, 0), (0, 0.035))
            .turned(rng.uniform(0, 180))
            .at(rng.uniform(-0.25, 0.25), 0.005 + n / 2000, rng.uniform(-0.25, 0.25))
            for n in range(rng.randint(2, 6))
        )
        blooming = not self.petals and seed % 2
        return nature.flowers(seed).sized(1.15) if blooming else group(*leaves)


_SHOWPIECES = {"spring": nature.tulips, "autumn": nature.pumpkins, "winter": nature.snowman}

SUMMER = Season("summer")
SEASONS = {
    "summer": SUMMER,
    "spring": Season(
        "spring",
        grass=(0x3FA468, 0x63C273, 0x8ADB7C, 0xB2EB8C, 0xD2F5A4),
        leaves=(BLOSSOM, _PALE_BLOSSOM, _LILAC, 0xFF8FB4, 0xB5E870),
        fallen=(BLOSSOM, _PALE_BLOSSOM),
    ),
    "autumn": Season(
        "autumn",
        grass=(0x877034, 0xA08638, 0xAD9F3E, 0xBCBC56, 0xC9D47E),
        leaves=(_SCARLET, AMBER, AUTUMN, _RUST, 0xF5B52E),
        petals=(AMBER, AUTUMN, _RUST, _SCARLET),
        fallen=(AUTUMN, _RUST, AMBER, 0xC4452F),
    ),
    "winter": Season(
        "winter",
        grass=(0xB9CCE8, 0xCDDDF2, 0xE0EBF9, 0xEEF5FD, 0xF6FAFF),
        petals=(SNOW,) * len(PETALS),
        snowy=True,
    ),
}


def _unchanged(colour: Colour) -> Colour:
    return colour


@lru_cache(maxsize=8192)
def _ground_colour(season: Season, colour: Colour, in_snow: Repaint) -> Colour:
    if season.petals and colour in PETALS:
        return season.petals[PETALS.index(colour)]
    if season.snowy and (repainted := in_snow(colour)) != colour:
        return repainted
    if not (season.grass and _is_green(colour)):
        return colour
    share = (luma(colour) - _DARKEST_GREEN) / (_LIGHTEST_GREEN - _DARKEST_GREEN)
    step = max(0, share) * (len(season.grass) - 1)
    darker = min(int(step), len(season.grass) - 2)
    return mix(season.grass[darker], season.grass[darker + 1], step - darker)


@lru_cache(maxsize=4096)
def _under_snow(colours: tuple[Colour, ...]) -> tuple[Colour, ...]:
    return tuple(mix(colour, SNOW, 0.88) for colour in colours)


def _snowed_on(mesh: Mesh, snow_line: float) -> Mesh:
    def covered(face: Face) -> Face:
        if face.glows or face.normal[1] < 0.66 or max([p[1] for p in face.points]) < snow_line:
            return face
        return Face(face.points, _under_snow(face.colours))

    return Mesh(map(covered, mesh.faces))


@lru_cache(maxsize=512)
def _snowy_roofs(body: Mesh) -> Mesh:
    return _snowed_on(body, _ROOF_SNOW_LINE)
