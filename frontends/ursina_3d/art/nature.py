"""Trees, rocks, flowers and the props of the seasons. The same seed gives the same one."""

from functools import lru_cache
from random import Random

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.mesh import Mesh, ball, cone, gem, group, lathe, mix, prism

GRASS = (0x62B356, 0x86C95A, 0xB0DC68)  # These run from lush to sunlit.
BARK, STONE, MOSS = 0x86583D, 0xB4B0BE, 0x4C9F52
FIR, SPRUCE = 0x2C8A62, 0x3FA065
LEAF, BLOSSOM, AUTUMN, AMBER = 0x7FC64E, 0xFFA3C0, 0xFF9447, 0xFFC84A
PETALS = (WHITE, 0xFFE066, 0xFF9EBE, 0xC7B2FF)
SNOW = 0xF4F9FF
_DEEP_SHADE, _GOURD, _COAL, _SCARF = 0x1D5560, 0xFF8A24, 0x2A2438, 0x2FA89A


@lru_cache(maxsize=32)
def pine(seed: int, snowy: bool = False) -> Mesh:
    """A pine is about 1.5 tiles tall."""
    rng = Random(seed)
    green = mix(FIR, SPRUCE, rng.random())
    boughs = (
        _bough(mix(green, 0xA6DB6E, 0.11 * n), 0.44 - 0.085 * n, 0.6 - 0.04 * n, snowy)
        .turned(rng.uniform(0, 90))
        .up(0.22 + 0.27 * n)
        for n in range(4)
    )
    return group(prism(BARK, 0.08, 0.26, 5), *boughs)


def _bough(green: Colour, radius: float, height: float, snowy: bool) -> Mesh:
    if snowy:
        hem = radius * 0.8, height * 0.2
        needles = lathe(mix(green, _DEEP_SHADE, 0.45), (radius, 0), hem, sides=7)
        return needles + lathe(SNOW, hem, (0, height), sides=7)
    return lathe(green, (radius, 0), (0, height), sides=7).graded(_DEEP_SHADE, 0.35, -0.1, 0.3)


@lru_cache(maxsize=32)
def bare_tree(seed: int) -> Mesh:
    """The tree has snow on its branches, and is about 1.1 tiles tall."""
    rng = Random(seed)
    twig = cone(BARK, 0.025, 0.26, 3).tipped(40).up(0.2)
    cap = ball(SNOW, 0.13, 0.15, seed).sized(1, 0.6, 1)
    branches = (
        ((prism(BARK, 0.04, 0.5, 4, top=0.018) + twig).tipped(-42) + cap.at(0.33, 0.38))
        .sized(1.05 - 0.1 * n)
        .turned(137 * n + rng.uniform(0, 40))
        .up(0.3 + 0.1 * n)
        for n in range(5)
    )
    trunk = lathe(BARK, (0.12, 0), (0.07, 0.1), (0.025, 1.0), sides=5)
    return group(trunk, *branches, cap.up(1.02))


@lru_cache(maxsize=32)
def round_tree(seed: int, leaves: Colour = LEAF) -> Mesh:
    """The tree is about 1.2 tiles tall."""
    crown = group(
        ball(leaves, 0.4, 0.1, seed, fine=True).up(0.8),
        ball(mix(leaves, WHITE, 0.1), 0.27, 0.12, seed + 1).at(-0.3, 0.62, -0.12),
        ball(leaves, 0.25, 0.12, seed + 2).at(0.3, 0.6, -0.08),
    )
    trunk = lathe(BARK, (0.12, 0), (0.07, 0.1), (0.055, 0.55), sides=5)
    return trunk + crown.graded(mix(leaves, 0x6A2F55, 0.4), 0.85, 0.3, 0.7)


@lru_cache(maxsize=32)
def bush(seed: int, leaves: Colour = MOSS) -> Mesh:
    big = ball(leaves, 0.19, 0.14, seed).up(0.1)
    return big + ball(mix(leaves, LEAF, 0.5), 0.13, 0.14, seed + 1).at(0.18, 0.06, -0.08)


@lru_cache(maxsize=32)
def rock(seed: int) -> Mesh:
    return group(
        ball(STONE, 0.33, 0.18, seed).sized(1, 0.95, 0.85).turned(seed * 40).up(0.13),
        ball(mix(STONE, WHITE, 0.2), 0.18, 0.2, seed + 1).at(0.3, 0.05, -0.2),
        ball(STONE, 0.1, 0.2, seed + 2).at(-0.25, 0.03, -0.3),
    ).graded(0x7D8A8F, 0.2, -0.05, 0.5)


@lru_cache(maxsize=32)
def tuft(seed: int) -> Mesh:
    blade = cone(mix(GRASS[1], 0xC4EA7A, Random(seed).random()), 0.04, 0.15, 3)
    return blade.tipped(-22).at(0.025).around(3).turned(seed * 50)


@lru_cache(maxsize=32)
def flowers(seed: int) -> Mesh:
    rng = Random(seed)
    bloom = gem(rng.choice(PETALS), 0.042, 0.05, 5, waist=0.7).up(0.05)
    return group(*(bloom.at(rng.uniform(-0.2, 0.2), 0, rng.uniform(-0.2, 0.2)) for _ in range(4)))


def toadstool() -> Mesh:
    cap = lathe(0xF2594B, (0.075, 0.07), (0.055, 0.115), (0, 0.135), sides=6)
    return prism(0xFFF4E0, 0.025, 0.08, 4) + cap


@lru_cache(maxsize=32)
def tulips(seed: int) -> Mesh:
    rng = Random(seed)
    cup = lathe(rng.choice((0xFF7FA8, 0xFFD83F, 0xC79BFF)), (0.02, 0), (0.07, 0.05), (0.05, 0.13))
    stems = (
        (cone(FIR, 0.035, tall + 0.1, 3) + cup.up(tall)).at(0.17 if n else 0).turned(72 * n)
        for n, tall in enumerate(rng.uniform(0.13, 0.24) for _ in range(6))
    )
    return group(*stems)


@lru_cache(maxsize=32)
def pumpkins(seed: int) -> Mesh:
    rind = lathe(_GOURD, (0.11, 0), (0.19, 0.08), (0.18, 0.18), (0.07, 0.24), sides=8)
    one = rind.graded(0xC2500F, 0.16, 0, 0.7) + prism(BARK, 0.025, 0.09, 4).up(0.23)
    return (one + one.sized(0.62).tinted(AMBER, 0.35).at(0.26, 0, -0.1)).turned(seed * 25 % 70)


@lru_cache(maxsize=32)
def snowman(seed: int) -> Mesh:
    eye = ball(_COAL, 0.02).at(0.045, 0.46, -0.105)
    return group(
        ball(SNOW, 0.2, fine=True).up(0.16),
        prism(_SCARF, 0.135, 0.06).up(0.31),
        ball(SNOW, 0.125, fine=True).up(0.43),
        eye + eye.at(-0.09),
        cone(_GOURD, 0.025, 0.13, 4).rolled(-90).at(0, 0.42, -0.1),
        cone(_SCARF, 0.1, 0.17).up(0.51),
        cone(BARK, 0.018, 0.24, 3).tipped(-60).at(0.15, 0.24).around(2),
    ).turned(seed * 23 % 40 - 20)


def drift(seed: int) -> Mesh:
    """A drift is part of the ground, and so is green until winter repaints that."""
    heap = lathe(GRASS[2], (0.22, 0), (0.12, 0.05), (0, 0.065), sides=6)
    return heap.sized(1.2, 1, 0.7).turned(seed * 7)
